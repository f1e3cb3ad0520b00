// A call that was checked against another type than its function has, or against none. Where a GBA
// would pass the values wrongly, they are converted here, with a warning.
#include "cc/checker/messages.hpp"
#include "cc/linker/linker.hpp"
#include "cc/linker/messages.hpp"

namespace subpixel::cc {
namespace {

bool can_convert(const Type& from, const Type& to) {
  if (!from.is_scalar() || !to.is_scalar()) {
    return are_passed_alike(from, to);
  }
  const bool has_pointer = from.is_pointer() || to.is_pointer();
  return !has_pointer || (!is_floating_type(from.scalar) && !is_floating_type(to.scalar));
}

} // namespace

void Linker::fit_call(Expression& call) {
  const Function* function = callee_of(call);
  if (function == nullptr) {
    return;
  }
  Expression& callee = *call.operands[0];
  if (callee.type->inner != function->type) {
    callee.type = types_.pointer_to(function->type);
    if (!fit_arguments(call, *function)) {
      return;
    }
  }
  // printf and its kin are the machine's own, and take only numbers and pointers.
  const bool takes_values = !function->is_defined && function->type->is_variadic;
  for (const Expression* argument : call.operands) {
    if (takes_values && argument->type->record != nullptr) {
      errors_.report(argument->location, message::bad_extra_argument, {argument->type->spelling()});
    }
  }
  fit_result(call, *function);
}

bool Linker::fit_arguments(Expression& call, const Function& function) {
  const std::vector<const Type*>& parameters = function.type->parameters;
  const size_t given = call.operands.size() - 1;
  const MessageArguments counts{function.name, std::to_string(parameters.size()),
                                std::to_string(given)};
  if (given < parameters.size() || (given > parameters.size() && !function.type->is_variadic)) {
    errors_.warn(call.location, message::argument_count, counts);
  }
  for (size_t i = 0; i < std::max(given, parameters.size()); i++) {
    if (i >= given) {
      call.operands.push_back(make_constant(Scalar::i32, 0, call.location));
    }
    Expression*& argument = call.operands[i + 1];
    const Type& type = *argument->type;
    const Type* wanted = i < parameters.size() ? parameters[i] : types_.promoted_argument(&type);
    if (!can_convert(type, *wanted)) {
      errors_.report(argument->location,
                     i < given ? message::cannot_convert : message::argument_count,
                     i < given ? MessageArguments{type.spelling(), wanted->spelling()} : counts);
      return false;
    }
    if (i < given && !are_passed_alike(type, *wanted)) {
      errors_.warn(argument->location, message::passed_wrongly,
                   {function.name, type.spelling(), wanted->spelling()});
    }
    if (wanted->is_scalar() && type.scalar != wanted->scalar) {
      argument = converted(argument, wanted);
    }
  }
  return true;
}

// The node keeps the type that its own expression expects, and the call moves into it.
void Linker::fit_result(Expression& call, const Function& function) {
  const Type& expected = *call.type;
  const Type& result = *function.type->inner;
  if (expected.kind == result.kind && expected.scalar == result.scalar &&
      expected.size() == result.size()) {
    return;
  }
  const bool is_dropped = expected.is(Type::Kind::void_type);
  const bool is_absent = result.is(Type::Kind::void_type) && expected.is_scalar();
  const MessageArguments details{function.name, expected.spelling(), result.spelling()};
  if (!is_dropped && !is_absent && !can_convert(result, expected)) {
    errors_.report(call.location, message::returned_wrongly, details);
    return;
  }
  if (!is_dropped && !is_absent && !are_passed_alike(result, expected)) {
    errors_.warn(call.location, message::returned_wrongly, details);
  }
  Expression* inner =
      make(Expression::Kind::call, &result, call.location, std::move(call.operands));
  call.kind = is_absent ? Expression::Kind::comma : Expression::Kind::conversion;
  call.operands = {inner};
  if (is_absent) {
    call.operands.push_back(make(Expression::Kind::constant, &expected, call.location));
  }
}

} // namespace subpixel::cc

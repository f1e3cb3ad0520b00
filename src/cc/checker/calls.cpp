// Calls, with prototypes and without.
#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {
namespace {

bool takes_count(const Type& function, size_t count) {
  const size_t wanted = function.parameters.size();
  return count == wanted || (count > wanted && function.is_variadic);
}

bool wants_function(const Expression& callee, size_t index) {
  const Type* type = callee.type->inner;
  if (type == nullptr || !type->is(Type::Kind::function) || index >= type->parameters.size()) {
    return false;
  }
  const Type* parameter = type->parameters[index];
  return parameter->is(Type::Kind::pointer) && parameter->inner->is(Type::Kind::function);
}

} // namespace

// Such a call has no value to pass, so the function itself must have been meant.
bool Checker::calls_void_function(const syntax::Expression& parsed) {
  if (parsed.kind != syntax::Expression::Kind::call ||
      parsed.operands[0]->kind != syntax::Expression::Kind::name) {
    return false;
  }
  const Symbol* symbol = find(parsed.operands[0]->token.text);
  return symbol != nullptr && symbol->function != nullptr &&
         symbol->function->type->inner->is(Type::Kind::void_type);
}

Expression* Checker::call(const syntax::Expression& parsed) {
  if (Expression* result = builtin_call(parsed)) {
    return result;
  }
  Expression* function = callee(parsed);
  std::vector<Expression*> arguments;
  arguments.reserve(parsed.operands.size());
  for (const syntax::Expression* argument : std::span(parsed.operands).subspan(1)) {
    if (wants_function(*function, arguments.size()) && calls_void_function(*argument)) {
      const Token& name = argument->operands[0]->token;
      return report_error(name.location, message::called_not_passed, {name.text});
    }
    arguments.push_back(rvalue(*argument));
  }
  return make_call(function, std::move(arguments), parsed.token);
}

// Old C takes a function that has not been declared for one that returns an int.
Expression* Checker::callee(const syntax::Expression& call) {
  const syntax::Expression& parsed = *call.operands[0];
  const Token& name = parsed.token;
  if (parsed.kind != syntax::Expression::Kind::name || find(name.text) != nullptr ||
      name.text.starts_with("__builtin_") || is_library() || errors_.any()) {
    return rvalue(parsed);
  }
  if (const Symbol* provided = find_in_library(name.text)) {
    // The project's own div or random need have nothing in common with the library's.
    const Type* type = provided->function != nullptr ? provided->function->type : nullptr;
    const bool may_fit = type != nullptr && takes_count(*type, call.operands.size() - 1) &&
                         type->inner->record == nullptr;
    if (may_fit || !context_.own_functions.contains(name.text)) {
      return rvalue(parsed);
    }
  }
  if (!linked_.contains(name.text)) {
    warn(name.location, message::implicit_declaration, {excerpt(name.text)});
  }
  const Type* guess = types_.add(
      {.kind = Type::Kind::function, .has_prototype = false, .inner = types_.number(Scalar::i32)});
  return decayed(function_node(undeclared_function(name, guess), name.location));
}

// A later declaration in the unit, or else the linker, says what it really is.
Function& Checker::undeclared_function(const Token& name, const Type* type) {
  Symbol& symbol = linked_[name.text];
  if (symbol.function != nullptr) {
    return *symbol.function;
  }
  Function& function = new_function(name, type, Linkage::external);
  function.is_implicit = true;
  if (symbol.variable == nullptr) {
    symbol = {.location = name.location, .function = &function};
  }
  return function;
}

Expression* Checker::make_call(Expression* callee, std::vector<Expression*> arguments,
                               const Token& name) {
  const SourceLocation location = name.location;
  const Type* type = callee->type->inner;
  if (type == nullptr || !type->is(Type::Kind::function)) {
    return report_error(location, message::not_a_function, {callee->type->spelling()});
  }
  if (type->has_prototype && !takes_count(*type, arguments.size())) {
    return report_error(
        location, message::argument_count,
        {name.text, std::to_string(type->parameters.size()), std::to_string(arguments.size())});
  }
  const size_t typed_count = type->has_prototype ? type->parameters.size() : 0;
  for (size_t i = 0; i < arguments.size(); i++) {
    Expression*& argument = arguments[i];
    argument = as_if_assigned(argument, i < typed_count ? type->parameters[i]
                                                        : types_.promoted_argument(argument->type));
  }
  // The back end and the linker go by what is passed.
  if (!type->has_prototype) {
    Type passed = *type;
    passed.parameters.clear();
    for (const Expression* argument : arguments) {
      passed.parameters.push_back(argument->type);
    }
    callee->type = types_.pointer_to(types_.add(std::move(passed)));
  }

  const Type* result =
      type->inner->is(Type::Kind::void_type) ? type->inner : sized(type->inner, location);
  arguments.insert(arguments.begin(), callee);
  Expression* node = make(Expression::Kind::call, result, location, std::move(arguments));
  if (callee_of(*node) != nullptr) {
    callee->operands[0]->is_called = true;
    note_use(node);
  }
  return node;
}

} // namespace subpixel::cc

// va_start, va_arg and their kin.
#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

// A va_list points to the next of the extra arguments.
Expression* Checker::argument_list_call(const Token& name,
                                        const std::vector<Expression*>& arguments) {
  Expression* list = arguments[0];
  if (!is_lvalue(list) || !list->type->is_pointer()) {
    return report_error(list->location, message::cannot_convert,
                        {list->type->spelling(), "va_list"});
  }
  if (name.is("va_end")) {
    return converted(make_constant(Scalar::i32, 0, name.location), types_.void_type());
  }
  Variable* extra = open_ != nullptr ? open_->function->extra_arguments : nullptr;
  const bool is_copy = name.is("va_copy");
  if (!is_copy && extra == nullptr) {
    return report_error(name.location, message::not_variadic);
  }
  Expression* from = is_copy ? arguments[1] : variable_node(*extra, name.location);
  return converted(make_assignment(list, as_if_assigned(from, list->type)), types_.void_type());
}

// Each argument takes whole words, and one of 8 bytes starts at a multiple of 8.
Expression* Checker::next_argument(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  Expression* list = rvalue(*parsed.operands[0]);
  const Type* type = sized(type_of(*parsed.type), location);
  if (!is_lvalue(list) || !list->type->is_pointer() || list->type->inner->size() != 1) {
    return report_error(list->location, message::cannot_convert,
                        {list->type->spelling(), "va_list"});
  }
  const Type* passed = types_.promoted_argument(type);
  // GCC lets it pass, and stops the program if it is reached.
  if (passed->size() != type->size()) {
    warn(location, message::argument_is_promoted, {type->spelling(), passed->spelling()});
    return make_comma(call_library("abort", location, {}),
                      make_constant(type->scalar, 0, location));
  }
  if (type->is(Type::Kind::array) || open_ == nullptr) {
    return report_error(location, message::bad_operand, {"va_arg", type->spelling()});
  }
  const Token plus{Token::Kind::symbol, "+", location};
  const auto number = [&](int value) {
    return make_constant(Scalar::u32, static_cast<Word>(value), location);
  };
  // The list is named once, since finding it may have effects.
  Expression* place =
      variable_node(new_temporary(types_.pointer_to(list->type), location), location);
  Expression* first = make_assignment(place, address_of(list, place->type));
  Expression* next = dereferenced(place, plus);
  if (type->alignment() >= 8) {
    Expression* spare = operate(Operator::bit_and, converted(next, types_.number(Scalar::u32)),
                                number(4), location);
    first = make_comma(first, update({Token::Kind::symbol, "+=", location}, next, spare));
  }
  Expression* start =
      update({Token::Kind::symbol, "+=", location}, next, number(aligned(type->size(), 4)), true);
  Expression* value = dereferenced(converted(start, types_.pointer_to(type)), plus);
  return make_comma(first, value);
}

} // namespace subpixel::cc

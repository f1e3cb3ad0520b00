// Those of GCC's __builtin_ functions that cannot be written in C.
#include <bit>
#include <limits>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view builtin_prefix = "__builtin_";

// Each list has those that take as many arguments as its index.
constexpr std::array<std::string_view, 4> special_builtins{
    " unreachable trap inf inff huge_val huge_valf ", " constant_p alloca va_end nan nanf ",
    " expect assume_aligned va_start va_copy ",
    " choose_expr add_overflow sub_overflow mul_overflow "};

// So that these can be an array's length or a static variable's value.
std::optional<Word> folded(std::string_view name, const std::vector<Expression*>& arguments) {
  if (arguments.size() != 1 || !arguments[0]->is(Expression::Kind::constant) ||
      !arguments[0]->type->is_integer() || static_cast<uint32_t>(arguments[0]->value) == 0) {
    return std::nullopt;
  }
  const auto value = static_cast<uint32_t>(arguments[0]->value);
  if (name == "clz" || name == "ctz") {
    return name == "clz" ? std::countl_zero(value) : std::countr_zero(value);
  }
  return name == "popcount" ? std::optional<Word>(std::popcount(value)) : std::nullopt;
}

} // namespace

Expression* Checker::builtin_call(const syntax::Expression& parsed) {
  const Token& token = parsed.token;
  const bool has_prefix = token.text.starts_with(builtin_prefix);
  const bool is_built_in = has_prefix
                               ? find(token.text) == nullptr
                               : token.is("alloca") && !context_.own_functions.contains("alloca");
  if (parsed.operands[0]->kind != syntax::Expression::Kind::name || !is_built_in) {
    return nullptr;
  }
  const SourceLocation location = token.location;
  const std::string name = token.text.substr(has_prefix ? builtin_prefix.size() : 0);
  const auto written = std::span(parsed.operands).subspan(1);
  for (size_t count = 0; count < special_builtins.size(); count++) {
    if (count != written.size() && is_among(name, special_builtins[count])) {
      return report_error(location, message::argument_count,
                          {token.text, std::to_string(count), std::to_string(written.size())});
    }
  }
  if (name == "choose_expr") {
    return expression(*written[constant(*written[0])->value != 0 ? 1 : 2]);
  }
  if (name == "constant_p") {
    const bool is_constant = unevaluated(*written[0])->is(Expression::Kind::constant);
    return make_constant(Scalar::i32, is_constant ? 1 : 0, location);
  }
  std::vector<Expression*> arguments;
  for (const syntax::Expression* argument : written) {
    arguments.push_back(rvalue(*argument));
  }
  return builtin_with_values({Token::Kind::name, name, location}, std::move(arguments));
}

// `name` is without its prefix.
Expression* Checker::builtin_with_values(const Token& name, std::vector<Expression*> arguments) {
  const SourceLocation location = name.location;
  if (is_among(name.text, " va_start va_copy va_end ")) {
    return argument_list_call(name, arguments);
  }
  if (is_among(name.text, " add_overflow sub_overflow mul_overflow ")) {
    return overflow_test(name, arguments);
  }
  if (name.is("expect")) {
    return as_if_assigned(arguments[0], types_.number(Scalar::i32));
  }
  if (name.is("assume_aligned")) {
    return as_if_assigned(arguments[0], types_.pointer_to(types_.void_type()));
  }
  if (name.is("alloca")) {
    return call_library("__stack_allocate", location,
                        {arguments[0], decayed(string_constant("alloca", location))});
  }
  if (name.is("unreachable") || name.is("trap")) {
    return call_library("abort", location, {});
  }
  if (is_among(name.text, " inf inff huge_val huge_valf nan nanf ")) {
    using Real = std::numeric_limits<double>;
    const bool is_float = is_among(name.text, " inff huge_valf nanf ");
    const double value = name.text.starts_with("nan") ? Real::quiet_NaN() : Real::infinity();
    return make_constant(is_float ? Scalar::f32 : Scalar::f64, word_of_double(value), location);
  }
  if (const std::optional<Word> value = folded(name.text, arguments)) {
    return make_constant(Scalar::i32, *value, location);
  }
  // Most are the library's function of the same name.
  const bool is_in_library = find_in_library(name.text) != nullptr;
  return call_library(is_in_library ? name.text : std::string(builtin_prefix) + name.text, location,
                      std::move(arguments));
}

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
  if (passed->size() != type->size()) {
    return report_error(location, message::argument_is_promoted,
                        {type->spelling(), passed->spelling()});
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

// The exact result is stored, and then compared with what is left of it.
Expression* Checker::overflow_test(const Token& name, const std::vector<Expression*>& arguments) {
  const SourceLocation location = name.location;
  Expression* target = dereferenced(arguments[2], name);
  for (const Expression* part : {arguments[0], arguments[1], target}) {
    if (!part->type->is_integer() || part->type->size() > 4 || open_ == nullptr) {
      return report_error(location, message::bad_operand,
                          {std::string(builtin_prefix) + name.text, part->type->spelling()});
    }
  }
  const Type* wide = types_.number(Scalar::u64);
  const Operator additive = name.is("add_overflow") ? Operator::add : Operator::subtract;
  Expression* exact = variable_node(new_temporary(wide, location), location);
  Expression* result =
      operate(name.is("mul_overflow") ? Operator::multiply : additive,
              converted(arguments[0], wide), converted(arguments[1], wide), location);
  Expression* differs =
      operate(Operator::not_equal, make_assignment(target, exact), exact, location);
  return make_comma(make_assignment(exact, result),
                    converted(differs, types_.number(Scalar::boolean)));
}

} // namespace subpixel::cc

// Those of GCC's __builtin_ functions that cannot be written in C.
#include <limits>

#include "cc/checker/checker.hpp"
#include "cc/checker/constant_folder.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view builtin_prefix = "__builtin_";

// Each list has those that take as many arguments as its index.
constexpr std::array<std::string_view, 4> special_builtins{
    " unreachable trap inf inff huge_val huge_valf LINE FILE FUNCTION ",
    " constant_p alloca va_end nan nanf ", " expect va_start va_copy ",
    " choose_expr expect_with_probability add_overflow sub_overflow mul_overflow "};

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
  if (name.is("LINE")) {
    return make_constant(Scalar::i32, static_cast<Word>(location.line), location);
  }
  if (name.is("FILE") && !context_.files.empty()) {
    return string_constant(context_.files[static_cast<size_t>(location.file)], location);
  }
  if (name.is("FUNCTION")) {
    return string_constant(open_ != nullptr ? open_->function->name : "", location);
  }
  if (name.is("expect") || name.is("expect_with_probability")) {
    return as_if_assigned(arguments[0], types_.number(Scalar::i32));
  }
  if (name.is("assume_aligned") && !arguments.empty()) {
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
  // So that these can be an array's length or a case.
  if (arguments.size() == 1 && arguments[0]->is(Expression::Kind::constant) &&
      arguments[0]->type->is_integer()) {
    if (const std::optional<int> count = counted_bits(name.text, arguments[0]->value)) {
      return make_constant(Scalar::i32, static_cast<Word>(*count), location);
    }
  }
  // Most are the library's function of the same name.
  const bool is_in_library = find_in_library(name.text) != nullptr;
  return call_library(is_in_library ? name.text : std::string(builtin_prefix) + name.text, location,
                      std::move(arguments));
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

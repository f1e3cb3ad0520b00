// Slips that show in how the code is written, whatever its types.
#include <algorithm>
#include <set>
#include <span>

#include "cc/diagnostics/messages.hpp"
#include "cc/diagnostics/warnings.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view orderings = " < <= > >= ";
constexpr std::string_view comparisons = " < <= > >= == != ";

// Brackets are how a programmer says that it is meant.
bool is_bare(const syntax::Expression* expression, std::string_view operators) {
  return expression != nullptr && !expression->is_parenthesized &&
         is_among(expression->token.text, operators);
}

// x =+ 1 and x =- 1, but not x=-1.
std::optional<Diagnostic> swapped_sign(const Token& equals, const LexedFiles& files) {
  const auto file = files.find(equals.location.file);
  if (equals.location.is_hidden() || file == files.end()) {
    return std::nullopt;
  }
  const Tokens& source_tokens = file->second->tokens;
  const auto position = [](const Token& token) { return position_of(token.location); };
  const std::span<const Token> rest(
      std::ranges::lower_bound(source_tokens, position(equals), {}, position), source_tokens.end());
  if (rest.size() < 3 || !rest[0].is("=") || rest[1].follows_space || rest[1].starts_line) {
    return std::nullopt;
  }
  const Token& sign = rest[1];
  const Token& next = rest[2];
  const bool is_sign_of_next = !next.follows_space && (sign.is("-") || !next.is_name());
  if (!is_among(sign.text, " + - ") || is_sign_of_next) {
    return std::nullopt;
  }
  return Diagnostic{{equals.location.line, equals.location.column, 2, equals.location.file},
                    &message::swapped_sign,
                    {sign.text}};
}

std::optional<Diagnostic> warning_for(const syntax::Expression& expression,
                                      const LexedFiles& files) {
  if (expression.kind == syntax::Expression::Kind::assignment) {
    return swapped_sign(expression.token, files);
  }
  if (expression.kind != syntax::Expression::Kind::binary) {
    return std::nullopt;
  }
  const Token& sign = expression.token;
  const syntax::Expression* left = expression.operands[0];
  const syntax::Expression* right = expression.operands[1];
  if (is_among(sign.text, " & | ^ ") && is_bare(left, comparisons) != is_bare(right, comparisons)) {
    const syntax::Expression* comparison = is_bare(left, comparisons) ? left : right;
    return Diagnostic{
        sign.location, &message::comparison_comes_first, {sign.text, comparison->token.text}};
  }
  if (is_among(sign.text, orderings) && is_bare(left, orderings)) {
    return Diagnostic{sign.location, &message::chained_comparison};
  }
  const bool is_mask = right->kind == syntax::Expression::Kind::literal &&
                       right->token.text.starts_with("0x") &&
                       left->kind != syntax::Expression::Kind::literal;
  if (sign.is("&&") && is_mask) {
    return Diagnostic{sign.location, &message::bits_in_logical_and};
  }
  const bool has_string = left->kind == syntax::Expression::Kind::strings ||
                          right->kind == syntax::Expression::Kind::strings;
  if (is_among(sign.text, comparisons) && has_string) {
    return Diagnostic{sign.location, &message::compares_addresses, {sign.text}};
  }
  return std::nullopt;
}

std::optional<Diagnostic> warning_for(const syntax::Statement& statement) {
  using Kind = syntax::Statement::Kind;
  const syntax::Expression* value = statement.value;
  if (value == nullptr) {
    return std::nullopt;
  }
  const bool has_test = statement.kind == Kind::if_statement ||
                        statement.kind == Kind::while_or_for || statement.kind == Kind::do_while;
  if (has_test && is_bare(value, " = ")) {
    return Diagnostic{value->token.location, &message::assigns_in_test};
  }
  if (statement.kind == Kind::expression && is_bare(value, " == ")) {
    return Diagnostic{value->token.location, &message::compares_for_nothing};
  }
  if (statement.kind == Kind::expression && value->kind == syntax::Expression::Kind::name) {
    return Diagnostic{value->token.location, &message::lone_name, {value->token.text}};
  }
  return std::nullopt;
}

std::optional<Diagnostic> empty_branch(const syntax::Statement& statement) {
  if (statement.kind != syntax::Statement::Kind::if_statement ||
      !statement.parts[0]->token.is(";")) {
    return std::nullopt;
  }
  return Diagnostic{statement.parts[0]->token.location, &message::empty_branch};
}

// A loop that ends in ; is often meant, but not when the next statement is laid out as its body.
std::optional<Diagnostic> stray_body(const syntax::Statement& block, size_t index) {
  const syntax::Statement& loop = *block.parts[index];
  const syntax::Statement& next = *block.parts[index + 1];
  if (loop.kind != syntax::Statement::Kind::while_or_for || !loop.parts[0]->token.is(";")) {
    return std::nullopt;
  }
  const Token& semicolon = loop.parts[0]->token;
  const int column = next.token.location.column;
  // Where tabs and spaces are mixed, all the lines that follow may seem indented.
  const bool stands_alone =
      index + 2 == block.parts.size() || block.parts[index + 2]->token.location.column < column;
  const bool is_indented = loop.token.starts_line && next.token.starts_line &&
                           column > loop.token.location.column && stands_alone;
  if (semicolon.starts_line || !(next.token.is("{") || is_indented)) {
    return std::nullopt;
  }
  return Diagnostic{semicolon.location, &message::empty_loop};
}

} // namespace

void warn_of_syntax(const syntax::Tree& tree, const LexedFiles& files, Diagnostics& diagnostics) {
  const auto add = [&diagnostics](const std::optional<Diagnostic>& warning) {
    if (warning) {
      diagnostics.warn(warning->location, *warning->message, warning->details);
    }
  };
  // The last statement of ({ … }) is its value.
  std::set<const syntax::Statement*> values;
  for (const syntax::Expression& expression : tree.expressions) {
    if (expression.body != nullptr && !expression.body->parts.empty()) {
      values.insert(expression.body->parts.back());
    }
    add(warning_for(expression, files));
  }
  for (const syntax::Statement& statement : tree.statements) {
    add(values.contains(&statement) ? std::nullopt : warning_for(statement));
    add(empty_branch(statement));
    for (size_t i = 0;
         statement.kind == syntax::Statement::Kind::block && i + 1 < statement.parts.size(); i++) {
      add(stray_body(statement, i));
    }
  }
}

} // namespace subpixel::cc

// Slips of the pen and habits from other languages, which one line gives away.
#include <algorithm>

#include "cc/causes/finders.hpp"
#include "cc/checker/messages.hpp"
#include "cc/lexer/characters.hpp"
#include "cc/lexer/spelling.hpp"
#include "cc/parser/messages.hpp"

namespace subpixel::cc {
namespace {

bool has(Line line, std::string_view spelling) {
  return std::ranges::find(line, spelling, &Token::text) != line.end();
}

// Words of another script may be a name, but are more likely a comment that has lost its //.
std::optional<Diagnostic> foreign_script(Line line, const Diagnostic& error) {
  for (const Token& token : line) {
    const Character first = first_character(token.text);
    const bool is_blamed = token.location == error.location ||
                           token.location.after() == error.location ||
                           excerpt(token.text) == error.details[1];
    if (token.is_name() && first.code >= 0x80 && is_blamed) {
      return Diagnostic{token.location, &message::foreign_script, {excerpt(token.text)}};
    }
  }
  return std::nullopt;
}

bool is_operand(const Token& token) {
  using Kind = Token::Kind;
  return token.kind == Kind::name || token.kind == Kind::number || token.kind == Kind::string ||
         token.kind == Kind::character;
}

// A misspelling, or a habit from another language, at the start of `rest`.
std::optional<Diagnostic> foreign_words(Line rest, const Diagnostic& error) {
  const Token& word = rest[0];
  const bool is_unknown = error.message == &message::undeclared && word.is(error.details[0]);
  const bool is_suspect = is_unknown || is_syntax_error(error);
  if (rest.size() > 2 && word.is("&") && is_among(rest[1].text, " lt gt amp quot ") &&
      rest[2].is(";")) {
    return Diagnostic{error.location, &message::web_escapes};
  }
  const bool opens_test = rest.size() > 1 && rest[1].is("(");
  if (is_suspect && opens_test && is_among(word.text, " else elseif elsif elif ")) {
    return Diagnostic{word.location, &message::else_with_test};
  }
  for (const auto& [spelled, symbol] : {std::pair{"and", "&&"}, {"or", "||"}, {"not", "!"}}) {
    if (is_suspect && word.is(spelled)) {
      return Diagnostic{word.location, &message::word_for_operator, {spelled, symbol}};
    }
  }
  const bool is_no_type = error.message == &message::unknown_type && word.is(error.details[0]);
  const bool runs_into_value = is_syntax_error(error) && rest.size() > 1 && is_operand(rest[1]);
  if ((is_unknown || is_no_type || runs_into_value) && !word.is("return") &&
      is_near(word.text, "return")) {
    return Diagnostic{word.location, &message::misspelled, {word.text, "return"}};
  }
  return std::nullopt;
}

// Two values stand side by side on one line, and the parser has asked for what would end the first.
const Text* missing_between_values(Line line, const Diagnostic& error) {
  const auto is_next = [&error](const Token& token) {
    return token.location.column >= error.location.column && token.is(error.details[1]);
  };
  const auto next = std::ranges::find_if(line, is_next);
  if (error.message != &message::expected_symbol || next == line.end() || !is_operand(*next)) {
    return error.message;
  }
  const bool is_balanced =
      std::ranges::count(line, "(", &Token::text) == std::ranges::count(line, ")", &Token::text);
  if (error.details[0] == ")" && is_balanced) {
    return &message::missing_comma;
  }
  return error.details[0] == ";" ? &message::missing_operator : error.message;
}

// `rest` starts at the token before the one that the parser could not take.
const Text* misplaced_form(Line rest, const Diagnostic& error) {
  const bool wants_symbol = error.message == &message::expected_symbol;
  const bool wants_value = error.message == &message::expected_value;
  const bool is_blamed = rest.size() > 1 && (wants_symbol ? rest[0].location.after()
                                                          : rest[1].location) == error.location;
  if (!is_blamed) {
    return nullptr;
  }
  if (wants_symbol && rest[1].is("=") && is_among(error.details[0], " ; ) ")) {
    return &message::default_value;
  }
  if (wants_value && rest[0].is("=") && rest[1].is("{")) {
    return &message::assigns_list;
  }
  const bool is_typed = rest.size() > 2 && (rest[2].is_name() || rest[2].is("*"));
  if (wants_value && is_among(rest[0].text, " ( , ") && rest[1].is_name() && is_typed) {
    return &message::type_in_call;
  }
  return nullptr;
}

std::optional<Diagnostic> cpp_at_start_of(Line line, const Diagnostic& error) {
  const bool is_class = error.message == &message::unknown_type &&
                        is_among(error.details[0], " class namespace using template ");
  if (is_class) {
    return Diagnostic{error.location, &message::is_cpp, error.details};
  }
  if (line.size() > 1 && line[0].is("extern") && line[1].location == error.location &&
      line[1].is("\"C\"")) {
    return Diagnostic{error.location, &message::is_cpp, {"extern \"C\""}};
  }
  return std::nullopt;
}

// With no ; above it, *p = 3 is read as the end of a multiplication.
bool runs_into_store(Line above, Line line) {
  const bool ends_in_value = is_operand(above.back()) || is_among(above.back().text, " ) ] ");
  const bool is_header = is_among(above.front().text, " # if else for while do ");
  return ends_in_value && !is_header && line.front().is("*") && has(line, "=");
}

} // namespace

Diagnostic cause_in_line(const Diagnostic& error, Line above, Line line) {
  if (!above.empty() && runs_into_store(above, line)) {
    SourceLocation end = above.back().location.after();
    end.length = 1;
    return {end, &message::expected_symbol, {";", "*"}};
  }
  if (const std::optional<Diagnostic> cause = cpp_at_start_of(line, error)) {
    return *cause;
  }
  if (const std::optional<Diagnostic> cause = foreign_script(line, error)) {
    return *cause;
  }
  for (size_t i = 0; i < line.size(); i++) {
    if (const std::optional<Diagnostic> cause = foreign_words(line.subspan(i), error)) {
      return *cause;
    }
    if (const Text* message = misplaced_form(line.subspan(i), error)) {
      return {error.location, message, error.details};
    }
  }
  const auto loop = std::ranges::find(line, "for", &Token::text);
  const Line header(loop, std::ranges::find(loop, line.end(), ";", &Token::text));
  if (is_syntax_error(error) && std::ranges::count(header, ",", &Token::text) >= 2) {
    return {error.location, &message::commas_in_for};
  }
  return {error.location, missing_between_values(line, error), error.details};
}

} // namespace subpixel::cc

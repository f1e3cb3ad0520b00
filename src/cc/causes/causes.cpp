#include "cc/causes/causes.hpp"

#include <algorithm>
#include <cstdlib>

#include "cc/causes/finders.hpp"
#include "cc/checker/messages.hpp"
#include "cc/lexer/messages.hpp"
#include "cc/parser/messages.hpp"

namespace subpixel::cc {
namespace {

// Whether this line and the one before or after it begin with consecutive numbers.
bool has_line_number(const Tokens& tokens, int line) {
  long previous_number = 0;
  int previous_line = -1;
  for (size_t i = 0; i < tokens.size(); i++) {
    const Token& token = tokens[i];
    const bool is_in_list = i + 1 < tokens.size() && tokens[i + 1].is(",");
    if (!token.starts_line || token.kind != Token::Kind::number || is_in_list) {
      continue;
    }
    const long number = std::strtol(token.text.c_str(), nullptr, 10);
    const bool counts_up =
        token.location.line <= previous_line + 2 && number - 1 == previous_number;
    if (counts_up && line >= previous_line - 1 && line <= token.location.line) {
      return true;
    }
    previous_number = number;
    previous_line = token.location.line;
  }
  return false;
}

// With no ; after it, a value is called by a bracket that begins the next line, as a register's
// macro does.
bool runs_into_bracket(const Diagnostic& error, Line line) {
  return error.message == &message::not_a_function && !is_among(line.back().text, " ; { } , ") &&
         (line.back().location == error.location || line.back().is(")"));
}

} // namespace

std::vector<Line> lines_of(TokenSpan tokens) {
  std::vector<Line> lines;
  while (!tokens.empty()) {
    lines.push_back(first_line_of(tokens));
    tokens = tokens.subspan(lines.back().size());
  }
  return lines;
}

bool is_syntax_error(const Diagnostic& error) {
  return error.message == &message::expected_symbol || error.message == &message::expected_value ||
         error.message == &message::else_without_if;
}

Diagnostic likely_cause(const Diagnostic& error, SourceFiles& sources, const Unit& unit) {
  // This is where an error of the whole program is put.
  if (error.location == SourceLocation{1, 1, 0, error.location.file}) {
    return error;
  }
  const Tokens& source_tokens = sources.lexed(error.location.file)->tokens;
  if (has_line_number(source_tokens, error.location.line)) {
    return {error.location, &message::line_numbers};
  }
  const std::vector<Line> lines = lines_of(source_tokens);
  if (const std::optional<Diagnostic> cause = cause_in_braces(error, lines, unit)) {
    return *cause;
  }
  const auto use = std::ranges::find(lines, error.location.line,
                                     [](Line line) { return line.front().location.line; });
  const Line line = use != lines.end() ? *use : Line{};
  std::optional<Diagnostic> cause = cause_in_macros(error, line, sources, unit);
  cause = cause ? cause : cause_in_other_files(error, sources, unit);
  if (cause || line.empty()) {
    return cause.value_or(error);
  }
  if (use + 1 != lines.end() && runs_into_bracket(error, line)) {
    SourceLocation end = line.back().location.after();
    end.length = 1;
    return {end, &message::expected_symbol, {";", use[1].front().text}};
  }
  return cause_in_line(error, use != lines.begin() ? use[-1] : Line{}, line);
}

} // namespace subpixel::cc

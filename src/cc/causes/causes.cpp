#include "cc/causes/causes.hpp"

#include <algorithm>

#include "cc/causes/finders.hpp"
#include "cc/lexer/messages.hpp"
#include "cc/parser/messages.hpp"

namespace subpixel::cc {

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
  return cause_in_line(error, use != lines.begin() ? use[-1] : Line{}, line);
}

} // namespace subpixel::cc

// A missing }, which shows only far below its place.
#include <algorithm>

#include "cc/causes/finders.hpp"
#include "cc/parser/messages.hpp"

namespace subpixel::cc {
namespace {

struct Brace {
  const Token* token = nullptr;
  // Of its line, or of the one that began the test or the call that its line goes on with.
  int indent = 0;
};

std::vector<Brace> braces_above(const std::vector<Line>& lines, int last) {
  std::vector<Brace> braces;
  int brackets = 0;
  int indent = 0;
  for (const Line line : lines) {
    if (line.front().location.line >= last || line.front().is("#")) {
      continue;
    }
    indent = brackets == 0 ? line.front().location.column : indent;
    for (const Token& token : line) {
      brackets += (token.is("(") ? 1 : 0) - (token.is(")") ? 1 : 0);
      if (is_among(token.text, " { } ")) {
        braces.push_back({&token, indent});
      }
    }
  }
  return braces;
}

// When an inner } is missing, its { takes one that is indented less.
std::optional<SourceLocation> misclosed_brace(const std::vector<Brace>& braces) {
  std::vector<Brace> open;
  std::optional<SourceLocation> first;
  for (const Brace& brace : braces) {
    if (brace.token->is("{")) {
      open.push_back(brace);
    } else if (!open.empty()) {
      if (!first && brace.token->starts_line && brace.indent < open.back().indent) {
        first = open.back().token->location;
      }
      open.pop_back();
      // What is closed in the end was only untidy.
      first = open.empty() ? std::nullopt : first;
    }
  }
  return first;
}

// The branches of an #if may each open a brace, so such a file cannot be judged.
std::optional<SourceLocation> brace_left_open(const Tokens& tokens) {
  const std::vector<Line> lines = lines_of(tokens);
  const auto is_branch = [](Line line) {
    return line.size() > 1 && line[0].is("#") && is_among(line[1].text, " else elif ");
  };
  if (std::ranges::any_of(lines, is_branch)) {
    return std::nullopt;
  }
  const std::vector<Brace> braces = braces_above(lines, INT32_MAX);
  std::vector<SourceLocation> open;
  for (const Brace& brace : braces) {
    if (brace.token->is("{")) {
      open.push_back(brace.token->location);
    } else if (!open.empty()) {
      open.pop_back();
    }
  }
  return open.empty() ? std::nullopt : std::optional(misclosed_brace(braces).value_or(open.back()));
}

} // namespace

std::optional<Diagnostic> cause_in_braces(const Diagnostic& error, const std::vector<Line>& lines,
                                          const Unit& unit) {
  const bool is_nested = error.message == &message::nested_function;
  const bool lacks_brace = is_nested || error.message == &message::unclosed_brace;
  // What follows an open struct reads as its members, up to a body or a value.
  const bool is_no_member = error.message == &message::expected_symbol && error.details[0] == ";" &&
                            is_among(error.details[1], " { = ");
  for (const auto& [file, lexed] : unit.files) {
    const bool is_suspect =
        (lacks_brace || is_no_member) && file != unit.file && file != error.location.file;
    if (const auto location = is_suspect ? brace_left_open(lexed->tokens) : std::nullopt) {
      return Diagnostic{*location, &message::unclosed_brace};
    }
  }
  const int last = is_nested ? error.location.line : INT32_MAX;
  if (const auto location =
          lacks_brace ? misclosed_brace(braces_above(lines, last)) : std::nullopt) {
    return Diagnostic{*location, &message::unclosed_brace};
  }
  return std::nullopt;
}

} // namespace subpixel::cc

#include "cc/diagnostics/causes.hpp"

#include <algorithm>
#include <span>

#include "cc/checker/messages.hpp"
#include "cc/diagnostics/messages.hpp"
#include "cc/diagnostics/warnings.hpp"
#include "cc/lexer/characters.hpp"
#include "cc/lexer/messages.hpp"
#include "cc/lexer/spelling.hpp"
#include "cc/parser/messages.hpp"
#include "cc/preprocessor/messages.hpp"

namespace subpixel::cc {
namespace {

using Line = std::span<const Token>;

std::vector<Line> lines_of(Line rest) {
  std::vector<Line> lines;
  while (!rest.empty()) {
    lines.push_back(first_line_of(rest));
    rest = rest.subspan(lines.back().size());
  }
  return lines;
}

bool has(Line line, std::string_view spelling) {
  return std::ranges::find(line, spelling, &Token::text) != line.end();
}

bool is_syntax_error(const Diagnostic& error) {
  return error.message == &message::expected_symbol || error.message == &message::expected_value ||
         error.message == &message::else_without_if;
}

// `use` has the names on the error's line, and `place` is how to tell of that line.
std::optional<Diagnostic> faulty_macro(const Diagnostic& error, Line definition,
                                       const std::set<std::string_view>& use,
                                       const std::string& place) {
  if (definition.size() < 4 || !definition[1].is("define") || !use.contains(definition[2].text)) {
    return std::nullopt;
  }
  const MessageArguments details{definition[2].text, place};
  if (definition.back().is(";") && is_syntax_error(error)) {
    const bool is_same_file = definition[0].location.file == error.location.file;
    return Diagnostic{definition.back().location,
                      is_same_file ? &message::macro_ends_in_semicolon
                                   : &message::macro_elsewhere_ends_in_semicolon,
                      details};
  }
  if (definition.size() > 4 && definition[3].is("=")) {
    return Diagnostic{definition[3].location, &message::macro_with_equals, details};
  }
  const bool has_loose_parameter = definition.size() > 6 && definition[3].is("(") &&
                                   definition[3].follows_space &&
                                   (definition[5].is(")") || definition[5].is(","));
  if (has_loose_parameter && error.message == &message::undeclared &&
      definition[4].is(error.details[0])) {
    return Diagnostic{definition[3].location, &message::macro_with_space, details};
  }
  return std::nullopt;
}

// Among the macros above the error, and those of the files that were read along with its own.
std::optional<Diagnostic> faulty_macro(const Diagnostic& error, Line use, SourceFiles& sources,
                                       const Units& units) {
  std::set<std::string_view> names;
  for (const Token& token : use) {
    names.insert(token.text);
  }
  const SourceLocation at = error.location;
  const auto unit =
      std::ranges::find_if(units, [at](const auto& each) { return each->files.contains(at.file); });
  for (const auto& [file, lexed] : unit != units.end() ? (*unit)->files : LexedFiles{}) {
    const std::string place =
        file == at.file ? std::to_string(at.line) : place_of(at, sources.paths());
    for (const Line line : lines_of(lexed->tokens)) {
      const bool is_above = file != at.file || line[0].location.line < at.line;
      if (auto cause = is_above ? faulty_macro(error, line, names, place) : std::nullopt) {
        return cause;
      }
    }
  }
  return std::nullopt;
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

Diagnostic mistake_in(Line line, const Diagnostic& error) {
  if (const std::optional<Diagnostic> cause = foreign_script(line, error)) {
    return *cause;
  }
  for (size_t i = 0; i < line.size(); i++) {
    if (const std::optional<Diagnostic> cause = foreign_words(line.subspan(i), error)) {
      return *cause;
    }
  }
  const auto loop = std::ranges::find(line, "for", &Token::text);
  const Line header(loop, std::ranges::find(loop, line.end(), ";", &Token::text));
  if (is_syntax_error(error) && std::ranges::count(header, ",", &Token::text) >= 2) {
    return {error.location, &message::commas_in_for};
  }
  return {error.location, missing_between_values(line, error), error.details};
}

// With no ; above it, *p = 3 is read as the end of a multiplication.
bool runs_into_store(Line above, Line line) {
  const bool ends_in_value = is_operand(above.back()) || is_among(above.back().text, " ) ] ");
  const bool is_header = is_among(above.front().text, " # if else for while do ");
  return ends_in_value && !is_header && line.front().is("*") && has(line, "=");
}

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

} // namespace

Diagnostic wrong_signature(const Diagnostic& error, const Tokens& source_tokens,
                           const Harness& harness) {
  std::optional<SourceLocation> record;
  std::optional<SourceLocation> function;
  SourceLocation last_function{1, 1};
  int depth = 0;
  for (const Line line : lines_of(source_tokens)) {
    for (size_t i = 0; i < line.size() && !line.front().is("#"); i++) {
      const Token& token = line[i];
      const Token& next = &token == &source_tokens.back() ? token : (&token)[1];
      if (depth == 0 && token.is_name() && next.is("(")) {
        last_function = token.location;
        function = token.is(harness.function) ? token.location : function;
      } else if (next.is("{") && error.details[0] == "struct " + token.text) {
        record = token.location;
      }
      depth += (is_among(token.text, " { ( ") ? 1 : 0) - (is_among(token.text, " } ) ") ? 1 : 0);
    }
  }
  return {record.value_or(function.value_or(last_function)),
          &message::wrong_signature,
          {harness.prototype}};
}

Diagnostic likely_cause(const Diagnostic& error, SourceFiles& sources, const Units& units) {
  // This is where an error of the whole program is put.
  if (error.location == SourceLocation{1, 1, 0, error.location.file}) {
    return error;
  }
  const Tokens& source_tokens = sources.lexed(error.location.file)->tokens;
  if (has_line_number(source_tokens, error.location.line)) {
    return {error.location, &message::line_numbers};
  }
  const std::vector<Line> lines = lines_of(source_tokens);
  const bool is_nested = error.message == &message::nested_function;
  if (is_nested || error.message == &message::unclosed_brace) {
    const int last = is_nested ? error.location.line : INT32_MAX;
    if (const auto location = misclosed_brace(braces_above(lines, last))) {
      return {*location, &message::unclosed_brace};
    }
  }
  const auto use = std::ranges::find(lines, error.location.line,
                                     [](Line line) { return line.front().location.line; });
  if (use == lines.end()) {
    return error;
  }
  if (const std::optional<Diagnostic> cause = faulty_macro(error, *use, sources, units)) {
    return *cause;
  }
  if (use != lines.begin() && runs_into_store(use[-1], *use)) {
    SourceLocation end = use[-1].back().location.after();
    end.length = 1;
    return {end, &message::expected_symbol, {";", "*"}};
  }
  return mistake_in(*use, error);
}

} // namespace subpixel::cc

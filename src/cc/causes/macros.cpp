// A mistake in a #define, or a macro that has taken over a name.
#include <algorithm>

#include "cc/causes/finders.hpp"
#include "cc/checker/messages.hpp"
#include "cc/parser/messages.hpp"
#include "cc/preprocessor/messages.hpp"
#include "cc/sources/provided.hpp"

namespace subpixel::cc {
namespace {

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

// As in `int SIZE;` below `#define SIZE 8`.
std::optional<Diagnostic> macro_as_name(const Diagnostic& error, Line line,
                                        const SourceFiles& sources, const Unit& unit) {
  const auto name = std::ranges::find_if(line, [&error](const Token& token) {
    return token.location.column >= error.location.column;
  });
  if (name == line.end() || !name->is_name()) {
    return std::nullopt;
  }
  const bool is_parameter = error.message == &message::expected_symbol && error.details[0] == ")" &&
                            name != line.begin() &&
                            is_among(name[-1].text, " char short int long unsigned float double ");
  const std::string& found = error.details[is_parameter ? 1 : 0];
  if ((error.message != &message::expected_name && !is_parameter) || name->is(found)) {
    return std::nullopt;
  }
  for (const Definition& macro : unit.definitions) {
    if (macro.kind == Definition::Kind::macro && name->is(macro.name)) {
      const std::string place = macro.location.is_hidden()
                                    ? std::string(header_for(macro.name))
                                    : place_of(macro.location, sources.paths());
      return Diagnostic{name->location, &message::macro_as_name, {excerpt(macro.name), place}};
    }
  }
  return std::nullopt;
}

} // namespace

// Among the macros above the error, and those of the files that were read along with its own.
std::optional<Diagnostic> cause_in_macros(const Diagnostic& error, Line line,
                                          const SourceFiles& sources, const Unit& unit) {
  std::set<std::string_view> names;
  for (const Token& token : line) {
    names.insert(token.text);
  }
  const SourceLocation at = error.location;
  for (const auto& [file, lexed] : unit.files) {
    const std::string place =
        file == at.file ? std::to_string(at.line) : place_of(at, sources.paths());
    for (const Line definition : lines_of(lexed->tokens)) {
      const bool is_above = file != at.file || definition[0].location.line < at.line;
      if (auto cause = is_above ? faulty_macro(error, definition, names, place) : std::nullopt) {
        return cause;
      }
    }
  }
  return macro_as_name(error, line, sources, unit);
}

} // namespace subpixel::cc

#include "cc/causes/name_search.hpp"

#include "cc/causes/finders.hpp"

namespace subpixel::cc {
namespace {

using Code = std::vector<const Token*>;

std::optional<SourceLocation> search_for_tag(const Code& code, std::string_view name) {
  const size_t space = name.find(' ');
  for (size_t i = 1; i + 1 < code.size(); i++) {
    if (code[i + 1]->is("{") && code[i - 1]->is(name.substr(0, space)) &&
        code[i]->is(name.substr(space + 1))) {
      return code[i]->location;
    }
  }
  return std::nullopt;
}

std::optional<SourceLocation> search_for_global(const Code& code, std::string_view name) {
  int depth = 0;
  bool is_in_enum = false;
  bool is_in_value = false;
  for (size_t i = 1; i + 1 < code.size(); i++) {
    const Token& before = *code[i - 1];
    const Token& token = *code[i];
    if (token.kind == Token::Kind::symbol) {
      depth +=
          (is_among(token.text, " { ( [ ") ? 1 : 0) - (is_among(token.text, " } ) ] ") ? 1 : 0);
      const bool opens_enum =
          token.is("{") && depth == 1 && (before.is("enum") || (i > 1 && code[i - 2]->is("enum")));
      is_in_enum = opens_enum || (is_in_enum && depth > 0);
      is_in_value = depth == 0 && is_among(token.text, " = , ; ") ? token.is("=") : is_in_value;
    } else if (token.is(name)) {
      const bool is_enumerator = is_in_enum && depth == 1 && is_among(before.text, " { , ");
      const bool is_declared = depth == 0 && !is_in_value &&
                               !is_among(before.text, " struct union enum ") &&
                               is_among(code[i + 1]->text, " ; , = [ ( __attribute__ ");
      if (is_enumerator || is_declared) {
        return token.location;
      }
    }
  }
  return std::nullopt;
}

} // namespace

std::optional<SourceLocation> search_for_name(TokenSpan tokens, std::string_view name) {
  Code code;
  for (const Line line : lines_of(tokens)) {
    if (!line[0].is("#")) {
      for (const Token& token : line) {
        code.push_back(&token);
      }
    } else if (line.size() > 2 && line[1].is("define") && line[2].is(name)) {
      return line[2].location;
    }
  }
  const bool is_tag = name.find(' ') != std::string_view::npos;
  return is_tag ? search_for_tag(code, name) : search_for_global(code, name);
}

} // namespace subpixel::cc

#include "cc/sources/provided.hpp"

#include <map>

#include "cc/lexer/spelling.hpp"
#include "runtime/builtins.hpp"
#include "runtime/headers.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view gba_header =
#include "embedded/gba.h.inc"
    ;

constexpr std::string_view library_files =
#include "embedded/library.inc"
    ;

constexpr std::string_view compiler_macros =
#include "embedded/predefined.h.inc"
    ;

std::optional<std::string_view> text_of_header(std::string_view name) {
  for (const Header& header : standard_headers()) {
    if (header.name == name) {
      return header.text;
    }
  }
  return name == "gba.h" ? std::optional(gba_header) : std::nullopt;
}

// A macro, a function or a typedef.
bool is_in_gba_header(const std::string& name) {
  const Tokens& tokens = provided_header("gba.h")->tokens;
  int depth = 0;
  for (size_t i = 1; i + 1 < tokens.size(); i++) {
    depth += (tokens[i].is("{") ? 1 : 0) - (tokens[i].is("}") ? 1 : 0);
    const bool is_declared = depth == 0 && is_among(tokens[i + 1].text, " ( ; ");
    if (tokens[i].is(name) && (tokens[i - 1].is("define") || is_declared)) {
      return true;
    }
  }
  return false;
}

} // namespace

std::string_view gba_header_text() {
  return gba_header;
}

const LexedFile* provided_header(std::string_view name) {
  static std::map<std::string, LexedFile> headers;
  const std::string folded = lower_case(std::string(name));
  auto found = headers.find(folded);
  if (found == headers.end()) {
    const std::optional<std::string_view> text = text_of_header(folded);
    if (!text) {
      return nullptr;
    }
    found = headers.emplace(folded, lex_hidden(*text)).first;
  }
  return &found->second;
}

std::string provided_header_names() {
  std::string names = "gba.h";
  for (const Header& header : standard_headers()) {
    append_to_list(names, header.name);
  }
  return names;
}

std::string_view header_for(const std::string& name) {
  const std::string_view standard = header_defining(name);
  return standard.empty() && is_in_gba_header(name) ? "gba.h" : standard;
}

const LexedFile& predefined() {
  static const LexedFile lexed =
      lex_hidden(std::string(predefined_macros()).append(compiler_macros));
  return lexed;
}

std::string library_source() {
  return builtin_prototypes().append("\n").append(library_files);
}

} // namespace subpixel::cc

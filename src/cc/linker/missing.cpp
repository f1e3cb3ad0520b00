// What to say of a name that has no definition, or one of another type.
#include <cctype>

#include "cc/checker/messages.hpp"
#include "cc/lexer/lexer.hpp"
#include "cc/linker/linker.hpp"
#include "cc/linker/messages.hpp"
#include "cc/sources/absent_libraries.hpp"

namespace subpixel::cc {
namespace {

// Whether a body or a value follows the name, outside all brackets.
bool defines_in_c(std::string_view text, const std::string& name) {
  if (text.find(name) == std::string_view::npos || text.find('\0') != std::string_view::npos) {
    return false;
  }
  int depth = 0;
  bool follows_name = false;
  const LexedFile lexed = lex_hidden(text);
  for (const Token& token : lexed.tokens) {
    if (depth == 0 && follows_name && (token.is("{") || token.is("="))) {
      return true;
    }
    if (depth == 0 && !token.is("(") && !token.is("[")) {
      follows_name = token.is(name);
    }
    depth += is_among(token.text, " { ( [ ") ? 1 : 0;
    depth -= depth > 0 && is_among(token.text, " } ) ] ") ? 1 : 0;
  }
  return false;
}

// In assembly a label ends in a colon. In C++ anything may follow.
bool seems_to_define(const ForeignFile& file, const std::string& name) {
  const std::string_view text = file.text;
  const auto is_in_name = [text](size_t at) {
    return at < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  for (size_t at = text.find(name); at != std::string_view::npos;
       at = text.find(name, at + name.size())) {
    const size_t end = at + name.size();
    const bool is_whole = !is_in_name(at - 1) && !is_in_name(end);
    if (is_whole && (file.kind == ForeignFile::Kind::cpp || text.substr(end).starts_with(':'))) {
      return true;
    }
  }
  return false;
}

// One that only its own file can use.
std::optional<SourceLocation> static_named(const auto& all, const std::string& name) {
  for (const auto& each : all) {
    if (each.linkage == Linkage::internal && each.is_defined && each.name == name &&
        !each.location.is_hidden()) {
      return each.location;
    }
  }
  return std::nullopt;
}

} // namespace

void Linker::warn_if_different(const Token& name, const Type& type,
                               const SymbolTable::Entry& defined) {
  if (are_compatible(type, defined.type())) {
    return;
  }
  const MessageArguments details{name.text, place_of(defined.location(), context_.files),
                                 type.spelling(), defined.type().spelling()};
  if (type.is(Type::Kind::function) != (defined.function != nullptr)) {
    errors_.report(name.location, message::declared_differently_elsewhere, details);
  } else {
    errors_.warn(name.location,
                 details[2] == details[3] ? message::structs_differ : message::types_differ,
                 details);
  }
}

void Linker::report_missing(const Token& use, bool is_implicit) {
  if (!is_reachable_) {
    errors_.warn(use.location, message::missing_but_unreached, {excerpt(use.text)});
    return;
  }
  if (errors_.any() || report_if_elsewhere(use, is_implicit)) {
    return;
  }
  const std::string nearest = symbols_.nearest(use.text);
  if (is_implicit || !library_with_name(use.text).empty()) {
    context_.library->report_undeclared(use, nearest);
  } else {
    errors_.report(use.location, nearest.empty() ? message::never_defined : message::nearly_defined,
                   {use.text, nearest});
  }
}

bool Linker::report_if_elsewhere(const Token& use, bool is_implicit) {
  std::optional<SourceLocation> place = static_named(program_.functions, use.text);
  place = place ? place : static_named(program_.variables, use.text);
  if (place) {
    errors_.report(use.location, message::is_static, {use.text, place_of(*place, context_.files)});
  }
  for (const ForeignFile& file : foreign_files_) {
    const MessageArguments details{use.text, std::string(file.path)};
    if (file.kind == ForeignFile::Kind::unread) {
      // With no declaration either, what is missing is the header's #include.
      if (!(is_implicit && file.path.ends_with(".h")) && defines_in_c(file.text, use.text)) {
        errors_.report(use.location, message::not_compiled, details);
      }
    } else if (seems_to_define(file, use.text)) {
      const bool is_cpp = file.kind == ForeignFile::Kind::cpp;
      errors_.report(use.location, is_cpp ? message::defined_in_cpp : message::defined_in_assembly,
                     details);
    }
  }
  return errors_.any();
}

} // namespace subpixel::cc

// What to say of a name that has no definition, or one of another type.
#include <cctype>

#include "cc/checker/messages.hpp"
#include "cc/linker/linker.hpp"
#include "cc/linker/messages.hpp"
#include "cc/sources/absent_libraries.hpp"

namespace subpixel::cc {
namespace {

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
    if (is_whole && (!file.is_assembly || text.substr(end).starts_with(':'))) {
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
  if (errors_.any() || report_if_elsewhere(use)) {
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

bool Linker::report_if_elsewhere(const Token& use) {
  std::optional<SourceLocation> place = static_named(program_.functions, use.text);
  place = place ? place : static_named(program_.variables, use.text);
  if (place) {
    errors_.report(use.location, message::is_static, {use.text, place_of(*place, context_.files)});
  }
  for (const ForeignFile& file : foreign_files_) {
    if (seems_to_define(file, use.text)) {
      errors_.report(use.location,
                     file.is_assembly ? message::defined_in_assembly : message::defined_in_cpp,
                     {use.text, std::string(file.path)});
    }
  }
  return errors_.any();
}

} // namespace subpixel::cc

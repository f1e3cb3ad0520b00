// What attributes ask for.
#include <bit>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {
namespace {

// The names are those of devkitARM's link scripts, in which .sbss is external RAM.
Section section_named(std::string_view name) {
  if (name.find("ewram") != std::string_view::npos || name.starts_with(".sbss")) {
    return Section::ewram;
  }
  const bool is_fast = name.find("iwram") != std::string_view::npos || name.starts_with(".data") ||
                       name.starts_with(".bss");
  return is_fast ? Section::iwram : Section::usual;
}

} // namespace

Checker::Attributes Checker::attributes_of(const syntax::Attributes& parsed) {
  Attributes result;
  for (const syntax::Attribute& attribute : parsed) {
    const Token& name = attribute.name;
    result.is_packed = result.is_packed || name.is("packed");
    result.is_weak = result.is_weak || name.is("weak");
    result.is_constructor = result.is_constructor || name.is("constructor");
    if (name.is("aligned")) {
      result.alignment = std::max(result.alignment, alignment_of(attribute));
    } else if (name.is("section")) {
      result.section = section_named(text_of(attribute.argument, name.location));
    } else if (name.is("asm")) {
      result.assembly_name = text_of(attribute.argument, name.location);
    } else if (name.is("cleanup")) {
      result.cleanup = attribute.argument;
    }
  }
  return result;
}

int Checker::alignment_of(const syntax::Attribute& aligned) {
  constexpr int biggest_alignment = 8;
  if (aligned.argument == nullptr) {
    return biggest_alignment;
  }
  const Word bytes = constant(*aligned.argument)->value;
  if (bytes > limits::alignment || (bytes != 0 && !std::has_single_bit(bytes))) {
    report_error(aligned.name.location, message::bad_alignment,
                 {std::to_string(limits::alignment)});
    return 0;
  }
  return static_cast<int>(bytes);
}

std::string Checker::text_of(const syntax::Expression* strings, SourceLocation location) {
  if (strings == nullptr || strings->kind != syntax::Expression::Kind::strings) {
    report_error(location, message::needs_string);
    return "";
  }
  const Variable* variable = unevaluated(*strings)->variable;
  return variable != nullptr ? variable->bytes.substr(0, variable->bytes.find('\0')) : "";
}

} // namespace subpixel::cc

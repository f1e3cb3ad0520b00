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

std::optional<Scalar> scalar_of_mode(std::string_view mode, bool has_sign) {
  if (is_among(mode, " QI byte ")) {
    return has_sign ? Scalar::i8 : Scalar::u8;
  }
  if (mode == "HI") {
    return has_sign ? Scalar::i16 : Scalar::u16;
  }
  if (is_among(mode, " SI word pointer ")) {
    return has_sign ? Scalar::i32 : Scalar::u32;
  }
  return mode == "DI" ? std::optional(has_sign ? Scalar::i64 : Scalar::u64) : std::nullopt;
}

const syntax::Attribute* attribute_named(const syntax::Declaration& parsed, const char* name) {
  const auto found = std::ranges::find_if(
      parsed.attributes, [name](const syntax::Attribute& each) { return each.name.is(name); });
  return found != parsed.attributes.end() ? &*found : nullptr;
}

} // namespace

Checker::Attributes Checker::attributes_of(const syntax::Attributes& parsed) {
  Attributes result;
  for (const syntax::Attribute& attribute : parsed) {
    const Token& name = attribute.name;
    result.is_packed = result.is_packed || name.is("packed");
    result.is_weak = result.is_weak || name.is("weak");
    result.is_constructor = result.is_constructor || name.is("constructor");
    result.is_never_inlined = result.is_never_inlined || name.is("noinline");
    if (name.is("aligned")) {
      result.alignment = std::max(result.alignment, alignment_of(attribute));
    } else if (name.is("section")) {
      result.section = section_named(text_of(attribute.argument, name.location));
    } else if (name.is("target")) {
      const bool is_thumb = text_of(attribute.argument, name.location).starts_with("thumb");
      result.mode = is_thumb ? Mode::thumb : Mode::arm;
    } else if (name.is("asm")) {
      result.assembly_name = text_of(attribute.argument, name.location);
    } else if (name.is("cleanup")) {
      result.cleanup = attribute.argument;
    }
  }
  return result;
}

const Type* Checker::with_mode(const Type* type, const Declaration& parsed) {
  const syntax::Attribute* mode = attribute_named(parsed, "mode");
  if (mode == nullptr) {
    return type;
  }
  const auto scalar = scalar_of_mode(mode->argument->token.text, is_signed(type->scalar));
  if (!scalar || !type->is_integer()) {
    return report_error(mode->name.location, message::bad_mode, {type->spelling()})->type;
  }
  return types_.qualified(types_.number(*scalar), type->is_const, type->is_volatile);
}

// Once the whole file is read, since an alias may stand above what it names.
void Checker::add_aliases() {
  for (const syntax::Statement* item : *items_) {
    for (const Declaration& parsed : item->declarations) {
      const syntax::Attribute* alias = attribute_named(parsed, "alias");
      const auto own = alias != nullptr ? linked_.find(parsed.name.text) : linked_.end();
      if (own == linked_.end()) {
        continue;
      }
      const std::string name = text_of(alias->argument, alias->name.location);
      const Symbol target = linked_.contains(name) ? linked_[name] : Symbol{};
      const bool fits = own->second.function != nullptr
                            ? target.function != nullptr && target.function->is_defined
                            : target.variable != nullptr && target.variable->is_defined;
      if (!fits) {
        report_error(alias->name.location, message::bad_alias, {excerpt(name)});
        return;
      }
      program_.aliases.push_back({parsed.name.text, parsed.name.location, target.function,
                                  target.variable, attribute_named(parsed, "weak") != nullptr});
    }
  }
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

#include "cc/linker/symbol_table.hpp"

#include "cc/lexer/spelling.hpp"
#include "cc/linker/messages.hpp"
#include "cc/sources/paths.hpp"

namespace subpixel::cc {
namespace {

// The strongest is chosen, and only two that are strong clash. Whether an inline function is also
// an external one differs between C99 and GNU C, so it is taken to be one if none other is.
enum class Strength : uint8_t { weak, is_inline, common, strong };

Strength strength_of(const SymbolTable::Entry& entry) {
  if (const Function* function = entry.function) {
    const Strength own = function->is_inline ? Strength::is_inline : Strength::strong;
    return function->is_weak ? Strength::weak : own;
  }
  const Strength own = entry.variable->has_initializer ? Strength::strong : Strength::common;
  return entry.variable->is_weak ? Strength::weak : own;
}

} // namespace

SymbolTable::SymbolTable(CheckedProgram& program, const std::vector<std::string>& files,
                         Diagnostics& errors, bool allows_common)
    : files_(files), errors_(errors), allows_common_(allows_common) {
  for (Function& function : program.functions) {
    if (function.is_defined && function.linkage == Linkage::external && !function.is_library) {
      add(link_name_of(function), {.function = &function});
    }
  }
  for (Variable& variable : program.variables) {
    if (variable.is_defined && variable.linkage == Linkage::external && !variable.is_library) {
      add(link_name_of(variable), {.variable = &variable});
    }
  }
  for (const Alias& alias : program.aliases) {
    add_alias(alias);
  }
}

void SymbolTable::add_alias(const Alias& alias) {
  Entry entry{alias.function, alias.variable};
  // A common variable may have given way to another file's.
  if (alias.variable != nullptr && !alias.variable->is_defined) {
    entry = entries_[link_name_of(*alias.variable)];
  }
  const auto [found, is_new] = entries_.emplace(alias.name, entry);
  if (is_new || alias.is_weak) {
    return;
  }
  if (strength_of(found->second) == Strength::strong) {
    errors_.report(
        alias.location, message::defined_twice,
        {alias.name, place_of(alias.location, files_), place_of(found->second.location(), files_)});
  }
  found->second = entry;
}

void SymbolTable::add(const std::string& name, Entry entry) {
  const auto [found, is_new] = entries_.emplace(name, entry);
  if (is_new) {
    return;
  }
  Entry& known = found->second;
  const Strength strength = strength_of(entry);
  const bool are_of_two_kinds = (known.function == nullptr) != (entry.function == nullptr);
  if (are_of_two_kinds || (strength == Strength::strong && strength_of(known) == strength)) {
    report_clash(name, known, entry);
    return;
  }
  if (!allows_common_ && std::min(strength, strength_of(known)) == Strength::common) {
    warn_of_common(name, known, entry);
  }
  const bool is_larger = strength == Strength::common && entry.type().size() > known.type().size();
  if (strength > strength_of(known) || (strength == strength_of(known) && is_larger)) {
    std::swap(known, entry);
  }
  if (Variable* other = entry.variable) {
    other->is_defined = false;
    Variable& chosen = *known.variable;
    chosen.least_alignment = std::max(chosen.least_alignment, other->least_alignment);
    chosen.section = chosen.section == Section::usual ? other->section : chosen.section;
  }
}

const std::string& SymbolTable::unit_of(const Entry& entry) const {
  const int file =
      entry.function != nullptr ? entry.function->unit_file : entry.variable->unit_file;
  return files_[static_cast<size_t>(file)];
}

void SymbolTable::report_clash(const std::string& name, Entry known, Entry entry) {
  if (entry.location() == known.location()) {
    errors_.report(entry.location(),
                   entry.function != nullptr ? message::function_in_header
                                             : message::value_in_header,
                   {name, unit_of(known), unit_of(entry), place_of(entry.location(), files_)});
    return;
  }
  const bool has_backup = looks_like_backup(unit_of(known)) != looks_like_backup(unit_of(entry));
  if (has_backup && looks_like_backup(unit_of(known))) {
    std::swap(known, entry);
  }
  errors_.report(entry.location(), has_backup ? message::defined_in_backup : message::defined_twice,
                 {name, place_of(entry.location(), files_), place_of(known.location(), files_),
                  unit_of(entry)});
}

void SymbolTable::warn_of_common(const std::string& name, const Entry& known, const Entry& entry) {
  // The place to write extern has no value, and is in a header if either is.
  const auto is_in_header = [](const Entry& each) {
    return each.location().file != each.variable->unit_file;
  };
  const bool blames_known =
      entry.variable->has_initializer || (!known.variable->has_initializer && is_in_header(known));
  if (warned_.insert(name).second) {
    errors_.warn((blames_known ? known : entry).location(), message::common_symbol,
                 {name, unit_of(known), unit_of(entry)});
  }
}

const SymbolTable::Entry* SymbolTable::find(const std::string& name) const {
  const auto found = entries_.find(name);
  return found == entries_.end() ? nullptr : &found->second;
}

std::string SymbolTable::nearest(const std::string& name) const {
  for (const auto& [known, entry] : entries_) {
    if (is_near(known, name)) {
      return known;
    }
  }
  return "";
}

} // namespace subpixel::cc

#include "cc/arm/lowering/entities.hpp"

#include <utility>

#include "cc/arm/lowering/lowering.hpp"

namespace subpixel::cc::arm {
namespace {

Region region_at(uint32_t at) {
  if (at >= address::rom) {
    return Region::rom;
  }
  return at >= address::iwram ? Region::iwram : Region::ewram;
}

} // namespace

Entities::Entities(const Program& program, const CodeOptions& options, Module& given)
    : module(given), program_(program), options_(options) {
  for (const Global& global : program.globals) {
    globals_[global.variable] = &global;
    if (global.variable->is_string) {
      strings_[global.variable->bytes] = global.variable;
    }
  }
}

std::string Entities::symbol_for(const std::string& name, bool is_exported) const {
  const char* mark = options_.exports_names ? "@" : "#";
  return is_exported ? name : name + mark + std::to_string(module.count());
}

int Entities::of(const Function& function) {
  const auto [entry, is_new] = numbers_.try_emplace(&function, 0);
  if (!is_new) {
    return entry->second;
  }
  const bool is_linkers =
      function.body == nullptr || (function.is_library && function.linkage == Linkage::external &&
                                   options_.is_provided(function.name));
  const bool is_exported =
      options_.exports_names && function.linkage == Linkage::external && !function.is_library;
  entry->second = module.named(symbol_for(function.name, is_linkers || is_exported));
  if (!is_linkers) {
    module[entry->second].is_exported = is_exported;
    waiting_functions_.push_back(&function);
  }
  return entry->second;
}

int Entities::of(const Variable& named) {
  const Variable& variable = named.is_string ? *strings_[named.bytes] : named;
  const auto [entry, is_new] = numbers_.try_emplace(&variable, 0);
  if (is_new) {
    const bool is_exported =
        options_.exports_names && variable.linkage == Linkage::external && !variable.is_library;
    entry->second = module.named(symbol_for(variable.name, is_exported));
    module[entry->second].is_exported = is_exported;
    waiting_variables_.push_back(&variable);
  }
  return entry->second;
}

const Entity& Entities::filled(const Variable& named) {
  const Variable& variable = named.is_string ? *strings_[named.bytes] : named;
  Entity& entity = module[of(variable)];
  if (std::exchange(entity.is_defined, true)) {
    return entity;
  }
  // It lies in the same memory as it does in the checked machine.
  const Global& global = *globals_[&variable];
  const int alignment = std::max({4, variable.type->alignment(), variable.least_alignment});
  entity.is_written = !global.is_constant || entity.is_exported;
  entity.section = {.name = variable.name,
                    .region = region_at(global.address),
                    .alignment = static_cast<uint32_t>(alignment),
                    .zeros = global.size,
                    .symbols = {{entity.symbol}},
                    .location = variable.location};
  fill_in_first_values(variable, entity, *this);
  return entity;
}

std::vector<const Variable*> Entities::left_for(const Function& function) const {
  return &function == program_.checked->entry ? late_variables_ : std::vector<const Variable*>{};
}

void Entities::define(const Function& function, Entity& entity) {
  Region region = options_.code_region;
  if (function.section != cc::Section::usual) {
    region = function.section == cc::Section::iwram ? Region::iwram : Region::ewram;
  }
  entity.is_defined = true;
  entity.section.name = function.name;
  entity.section.region = region;
  entity.section.location = function.location;
  Routine& routine = entity.routine.emplace(Lowering(function, *this).run());
  routine.has_own_mode = function.mode != Mode::any || function.section != cc::Section::usual;
  routine.is_arm =
      function.mode == Mode::any ? region == Region::iwram : function.mode == Mode::arm;
  routine.is_never_inlined = function.is_never_inlined || function.is_harness;
  routine.is_marked_inline = function.is_inline;
  routine.is_harness = function.is_harness;
}

void Entities::export_as(std::string_view symbol, int entity) {
  module[entity].is_exported = true;
  module[entity].section.symbols.push_back({std::string(symbol)});
}

void Entities::start_from_functions() {
  const bool is_runtime = options_.exports_names;
  for (const Function* function : program_.checked->linked_functions) {
    if (is_runtime && function->linkage == Linkage::external && !function->is_library) {
      of(*function);
    } else if (!is_runtime && function == program_.checked->entry) {
      export_as(entry_symbol, of(*function));
    } else if (!is_runtime && function->is_library && function->name == "__call_exit_handlers") {
      export_as(exit_handlers_symbol, of(*function));
    }
  }
}

void Entities::start_from_variables() {
  const bool is_runtime = options_.exports_names;
  for (const Global& global : program_.globals) {
    const Variable& variable = *global.variable;
    if (!variable.initial_values.empty() && filled(variable).is_filled_late) {
      late_variables_.push_back(&variable);
    }
    const bool is_external = variable.linkage == Linkage::external;
    const bool is_table = !is_runtime && is_external && variable.name == "IntrTable";
    const bool is_errno = !is_runtime && variable.is_library && variable.name == "__errno";
    if (is_table || is_errno || (is_runtime && is_external && !variable.is_library)) {
      filled(variable);
    }
    if (is_table || is_errno) {
      export_as(is_table ? handler_table_symbol : errno_symbol, of(variable));
    }
    module.has_interrupts = module.has_interrupts || is_table;
  }
}

void Entities::lower_program() {
  start_from_functions();
  start_from_variables();
  while (!waiting_functions_.empty() || !waiting_variables_.empty()) {
    for (const Function* function : std::exchange(waiting_functions_, {})) {
      define(*function, module[of(*function)]);
    }
    for (const Variable* variable : std::exchange(waiting_variables_, {})) {
      filled(*variable);
    }
  }
}

} // namespace subpixel::cc::arm

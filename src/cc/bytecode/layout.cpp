// Gives each global its address, as the usual linker scripts do: constants in the ROM, and the rest
// in IWRAM. A multiboot image has both in EWRAM.
#include <algorithm>
#include <map>

#include "base/sorting.hpp"
#include "cc/bytecode/generator.hpp"

namespace subpixel::cc {
namespace {

constexpr Text moved_to_ewram = tr("vm.movedToEwram", "name", "total", "limit");
constexpr Text too_large_for = tr("vm.tooLargeFor", "name", "memory", "total", "limit");
constexpr Text too_many_globals = tr("vm.tooManyGlobals", "limit");

// No program does with less stack than this.
constexpr uint32_t least_stack = 1024;
constexpr uint32_t iwram_for_globals = address::stack_top - address::iwram - least_stack;

struct Bank {
  std::string_view name;
  uint32_t start = 0;
  uint32_t limit = 0;
  std::vector<Global*> globals;
};

// A word apart at least, so that a char array can be read a word at a time.
uint64_t aligned_for(const Global& global, uint64_t at) {
  const Variable& variable = *global.variable;
  const auto alignment =
      static_cast<uint64_t>(std::max({4, variable.type->alignment(), variable.least_alignment}));
  return (at + alignment - 1) / alignment * alignment;
}

// Returns how many bytes they take.
uint64_t place(const Bank& bank) {
  uint64_t at = bank.start;
  for (Global* global : bank.globals) {
    at = aligned_for(*global, at);
    global->address = static_cast<uint32_t>(at);
    at += global->size;
  }
  return at - bank.start;
}

Global global_for(const Variable& variable) {
  const Type& element = element_of(*variable.type);
  // A flexible array's values make a struct larger than its type.
  size_t size = std::max(static_cast<size_t>(variable.type->size()), variable.bytes.size());
  for (const InitialValue& initial : variable.initial_values) {
    size = std::max(size, static_cast<size_t>(initial.offset) + static_cast<size_t>(initial.size));
  }
  return {.variable = &variable,
          .size = static_cast<uint32_t>(size),
          .is_constant = variable.is_string || (element.is_const && !element.is_volatile)};
}

std::string name_of(const Global& global) {
  const Variable& variable = *global.variable;
  return variable.name.empty() ? variable.type->spelling() : variable.name;
}

// The largest go first, so that the fewest have to. Returns the largest, if any went.
const Global* make_room(Bank& iwram, Bank& ewram) {
  uint64_t total = place(iwram);
  std::vector<Global*> by_size = iwram.globals;
  sort_by(by_size, [](const Global* global) { return -int64_t{global->size}; });
  const size_t count_before = ewram.globals.size();
  for (Global* global : by_size) {
    if (total > iwram.limit && global->variable->section == Section::usual) {
      total -= global->size;
      global->address = address::ewram;
      ewram.globals.push_back(global);
    }
  }
  std::erase_if(iwram.globals, [](const Global* one) { return one->address == address::ewram; });
  return ewram.globals.size() > count_before ? ewram.globals[count_before] : nullptr;
}

// Returns where they end.
uint32_t place_or_report(const Bank& bank, FirstError& errors) {
  const uint64_t total = place(bank);
  if (total > bank.limit) {
    const Global& largest = **std::ranges::max_element(bank.globals, {}, &Global::size);
    errors.report(largest.variable->location, too_large_for,
                  {name_of(largest), std::string(bank.name), std::to_string(total),
                   std::to_string(bank.limit)});
  }
  return bank.start + static_cast<uint32_t>(total);
}

} // namespace

void Generator::lay_out_globals() {
  // As with GCC, equal strings are kept once, and so their addresses are equal too.
  std::map<std::string_view, const Variable*> strings;
  for (const Variable& variable : program_.checked->variables) {
    if (variable.is_static && variable.is_defined &&
        (!variable.is_string || strings.emplace(variable.bytes, &variable).second)) {
      program_.globals.push_back(global_for(variable));
    }
  }
  if (constexpr size_t most = most_objects / 2; program_.globals.size() > most) {
    errors_.report(program_.globals[most].variable->location, too_many_globals,
                   {std::to_string(most)});
  }

  const auto code_bytes =
      static_cast<uint32_t>(4 * (program_.checked->linked_functions.size() + 1));
  Bank rom{"ROM", address::rom + code_bytes, rom_bytes - code_bytes};
  Bank iwram{"IWRAM", address::iwram, iwram_for_globals};
  Bank ewram{"EWRAM", address::ewram, ewram_bytes};
  for (Global& global : program_.globals) {
    const Section section = global.variable->section;
    Bank* bank = section == Section::iwram ? &iwram : &ewram;
    if (section == Section::usual && !program_.is_multiboot) {
      bank = global.is_constant ? &rom : &iwram;
    }
    bank->globals.push_back(&global);
  }

  const uint64_t wanted_in_iwram = place(iwram);
  if (const Global* largest = make_room(iwram, ewram)) {
    program_.warnings.push_back(
        {largest->variable->location,
         &moved_to_ewram,
         {name_of(*largest), std::to_string(wanted_in_iwram), std::to_string(iwram.limit)}});
  }
  program_.rom_end = place_or_report(rom, errors_);
  program_.iwram_end = place_or_report(iwram, errors_);
  program_.ewram_end = place_or_report(ewram, errors_);

  size_t object = first_global_object;
  for (const Global& global : program_.globals) {
    globals_[global.variable] = pointer_to(global.address, object++);
  }
  for (const Variable& variable : program_.checked->variables) {
    if (variable.is_string && variable.is_defined) {
      globals_[&variable] = globals_[strings[variable.bytes]];
    }
  }
}

} // namespace subpixel::cc

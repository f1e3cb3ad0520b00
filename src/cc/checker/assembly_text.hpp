// Reads the little assembly that course programs have: a BIOS call, and what sets up its registers.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cc/arithmetic.hpp"

namespace subpixel::cc {

struct AssemblyValue {
  enum class Kind : uint8_t { number, machine_register, operand };

  Kind kind = Kind::number;
  // Or which register, or which of the statement's operands.
  uint32_t number = 0;
  // As in `swi %0 << 16`.
  uint32_t shift = 0;

  bool operator==(const AssemblyValue&) const = default;
};

struct AssemblyStep {
  enum class Kind : uint8_t { bios_call, move, compute, return_to_caller };

  Kind kind = Kind::move;
  Operator operation = Operator::add;
  // The target comes first.
  std::vector<AssemblyValue> values;
};

struct AssemblyText {
  std::vector<AssemblyStep> steps;
  // The first instruction that is of any other kind.
  std::string unsupported;
};

// `operand_names` has an entry for each operand, which is empty unless %[name] can mean it.
[[nodiscard]] AssemblyText read_assembly(std::string_view text,
                                         std::span<const std::string> operand_names);

// From 0 to 12, or -1.
[[nodiscard]] int register_named(const std::string& name);

} // namespace subpixel::cc

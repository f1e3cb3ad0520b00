// One fixed-point operation, with the values on the way to its result.
#pragma once

#include <cstdint>

#include "engine/code_runner.hpp"
#include "kernels/fixed_formats.hpp"

namespace subpixel::fixed {

enum class Operation : uint8_t {
  add,
  subtract,
  multiply_rounded,
  multiply_wide,
  divide,
  multiply_raw
};

struct Operand {
  double typed = 0;
  fix raw = 0;
  bool has_wrapped = false; // the typed number is too large for the format
};

[[nodiscard]] Operand operand_of(double typed, int bits);

struct Working {
  Operation operation = Operation::add;
  int bits = fix_bits;
  Operand a;
  Operand b;

  // The two steps of the calculation, in 64 bits. An operation of one step has them equal.
  int64_t first = 0;
  int64_t second = 0;

  bool divides_by_zero = false;
  bool overflows = false;
  // The steps are still the kernel's, so a result that differs from them has not wrapped.
  bool is_result_written = false;
  // The student's function gave nothing back.
  bool has_stopped = false;
  fix result = 0;   // from the kernel
  double exact = 0; // from the typed numbers

  [[nodiscard]] bool has_result() const {
    return !divides_by_zero && !has_stopped;
  }
  [[nodiscard]] double value() const {
    return fix_to_decimal(result, bits);
  }
  [[nodiscard]] double error() const {
    return value() - exact;
  }
};

[[nodiscard]] Working work_out(Operation operation, double a, double b, int bits);

// Redoes a multiplication with a student's rounding, or with their whole wide multiply.
void use_written(Working& work, const WrittenFunction& written);

} // namespace subpixel::fixed

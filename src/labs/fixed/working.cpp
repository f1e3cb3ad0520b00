#include "labs/fixed/working.hpp"

#include <cmath>

namespace subpixel::fixed {

Operand operand_of(double typed, int bits) {
  const fix raw = fix_from_decimal(typed, bits);
  return {typed, raw, raw != std::llround(std::ldexp(typed, bits))};
}

Working work_out(Operation operation, double a, double b, int bits) {
  Working work{operation, bits, operand_of(a, bits), operand_of(b, bits)};
  const int64_t wide_a = work.a.raw;
  const int64_t wide_b = work.b.raw;
  work.exact = a * b;

  switch (operation) {
  case Operation::add:
    work.first = work.second = wide_a + wide_b;
    work.result = add_fix(work.a.raw, work.b.raw);
    work.exact = a + b;
    break;
  case Operation::subtract:
    work.first = work.second = wide_a - wide_b;
    work.result = subtract_fix(work.a.raw, work.b.raw);
    work.exact = a - b;
    break;
  case Operation::multiply_rounded:
    work.first = round_fix(work.a.raw, bits);
    work.second = work.first * wide_b;
    work.result = multiply_rounded(work.a.raw, work.b.raw, bits);
    // Adding the half can itself wrap.
    work.overflows = wide_a > 0 && work.first < 0;
    break;
  case Operation::multiply_wide:
    work.first = wide_a * wide_b;
    work.second = work.first >> bits;
    work.result = multiply_wide(work.a.raw, work.b.raw, bits);
    break;
  case Operation::multiply_raw:
    work.first = work.second = wide_a * wide_b;
    work.result = multiply_raw(work.a.raw, work.b.raw);
    break;
  case Operation::divide:
    work.first = wide_a << bits;
    work.divides_by_zero = wide_b == 0;
    work.exact = b == 0 ? std::nan("") : a / b;
    if (!work.divides_by_zero) {
      work.second = work.first / wide_b;
      work.result = divide_fix(work.a.raw, work.b.raw, bits);
    }
    break;
  }
  work.overflows =
      work.overflows || work.a.has_wrapped || work.b.has_wrapped || work.second != work.result;
  return work;
}

void use_written(Working& work, const WrittenFunction& written) {
  const std::vector<double> results = written({1.0 * work.a.raw, 1.0 * work.b.raw});
  work.has_stopped = results.empty();
  if (work.has_stopped) {
    return;
  }
  const auto result = static_cast<fix>(results[0]);
  if (work.operation == Operation::multiply_wide) {
    work.result = result;
    work.is_result_written = true;
    return;
  }
  work.first = result;
  work.second = work.first * work.b.raw;
  work.result = multiply_raw(result, work.b.raw);
}

} // namespace subpixel::fixed

// What a GBA gives where C gives no result. These are for a program that goes on after a fault.
#pragma once

#include "vm/names.hpp"

namespace subpixel::vm {

[[nodiscard]] Word compute_as_hardware(Operator operation, Scalar type, Word left, Word right);
// From floating point.
[[nodiscard]] Word convert_as_hardware(Word value, Scalar to);
// `bits` were read from the address with its low bits cleared.
[[nodiscard]] Word misaligned_as_hardware(Word bits, uint32_t at, int size);

} // namespace subpixel::vm

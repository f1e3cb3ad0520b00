#pragma once

#include "base/text.hpp"

namespace subpixel::vm::message {

inline constexpr Text overflow = tr("vm.overflow", "operation", "type", "min", "max");
inline constexpr Text division_by_zero = tr("vm.divisionByZero", "operation");
inline constexpr Text shift_count = tr("vm.shiftCount", "operation", "type", "max");
inline constexpr Text does_not_fit = tr("vm.doesNotFit", "value", "type");
inline constexpr Text unset = tr("vm.unset", "name");
inline constexpr Text outside_array = tr("vm.outsideArray", "name", "index", "last");
inline constexpr Text outside_object = tr("vm.outsideObject", "name", "offset", "size");
inline constexpr Text outside_screen = tr("vm.outsideScreen", "pixel", "x", "y");
inline constexpr Text null_pointer = tr("vm.nullPointer");
inline constexpr Text wild_pointer = tr("vm.wildPointer", "address");
inline constexpr Text dangling_pointer = tr("vm.danglingPointer");
inline constexpr Text misaligned = tr("vm.misaligned", "address", "size");
inline constexpr Text read_only = tr("vm.readOnly", "name");
inline constexpr Text pointer_too_far = tr("vm.pointerTooFar", "count");
inline constexpr Text unrelated_pointers = tr("vm.unrelatedPointers");
inline constexpr Text unsupported_hardware = tr("vm.unsupportedHardware", "address");
inline constexpr Text unsupported_display = tr("vm.unsupportedDisplay", "value");
inline constexpr Text runaway_recursion = tr("vm.runawayRecursion", "function", "depth");
inline constexpr Text stack_full = tr("vm.stackFull", "function", "limit");
inline constexpr Text no_result = tr("vm.noResult", "function");
inline constexpr Text wrong_function = tr("vm.wrongFunction", "type");
inline constexpr Text assertion_failed = tr("vm.assertionFailed", "test");
inline constexpr Text aborted = tr("vm.aborted");
inline constexpr Text copies_over_itself = tr("vm.copiesOverItself", "function");
inline constexpr Text prints_over_itself = tr("vm.printsOverItself", "function");
inline constexpr Text too_much_output = tr("vm.tooMuchOutput", "limit");
inline constexpr Text format_mismatch = tr("vm.formatMismatch", "conversion", "type", "wanted");
inline constexpr Text format_needs_argument = tr("vm.formatNeedsArgument", "conversion");
inline constexpr Text format_unsupported = tr("vm.formatUnsupported", "conversion");

} // namespace subpixel::vm::message

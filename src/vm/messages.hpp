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
inline constexpr Text misaligned_register = tr("vm.misalignedRegister", "address");
inline constexpr Text read_only = tr("vm.readOnly", "name");
inline constexpr Text pointer_too_far = tr("vm.pointerTooFar", "count");
inline constexpr Text unrelated_pointers = tr("vm.unrelatedPointers");
inline constexpr Text runaway_recursion = tr("vm.runawayRecursion", "function", "depth");
inline constexpr Text stack_full = tr("vm.stackFull", "function");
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
inline constexpr Text unset_byte = tr("vm.unsetByte", "name", "offset");
inline constexpr Text the_palette = tr("vm.thePalette");
inline constexpr Text the_registers = tr("vm.theRegisters");
inline constexpr Text used_after_free = tr("vm.usedAfterFree", "allocated", "freed");
inline constexpr Text freed_long_ago = tr("vm.freedLongAgo");
inline constexpr Text freed_twice = tr("vm.freedTwice", "freed");
inline constexpr Text not_from_malloc = tr("vm.notFromMalloc", "address");
inline constexpr Text not_start_of_block = tr("vm.notStartOfBlock", "name", "offset");
inline constexpr Text array_too_long = tr("vm.arrayTooLong", "size");
inline constexpr Text stack_leaves_iwram = tr("vm.stackLeavesIwram", "function", "limit");
inline constexpr Text byte_is_doubled = tr("vm.byteIsDoubled");
inline constexpr Text byte_is_ignored = tr("vm.byteIsIgnored");
inline constexpr Text write_only = tr("vm.writeOnly", "address");
inline constexpr Text dma_reads_outside = tr("vm.dmaReadsOutside", "name", "size");
inline constexpr Text dma_writes_outside = tr("vm.dmaWritesOutside", "name", "size");
inline constexpr Text dma_runs_on = tr("vm.dmaRunsOn", "name");
inline constexpr Text dma_cannot_read = tr("vm.dmaCannotRead", "channel");
inline constexpr Text no_handler = tr("vm.noHandler");
inline constexpr Text not_acknowledged = tr("vm.notAcknowledged");
inline constexpr Text bios_not_told = tr("vm.biosNotTold");
inline constexpr Text interrupt_never_comes = tr("vm.interruptNeverComes");
inline constexpr Text bios_divides_by_zero = tr("vm.biosDividesByZero");
inline constexpr Text bios_never_ends = tr("vm.biosNeverEnds");
inline constexpr Text unsupported_bios_call = tr("vm.unsupportedBiosCall", "number");
inline constexpr Text dma_told_units = tr("vm.dmaToldUnits", "fault", "channel", "count", "unit");
inline constexpr Text told_units = tr("vm.toldUnits", "fault", "function", "count", "unit");
inline constexpr Text told_bytes = tr("vm.toldBytes", "fault", "function", "count");

} // namespace subpixel::vm::message

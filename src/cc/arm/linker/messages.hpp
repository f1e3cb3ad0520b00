// What the ARM linker can say.
#pragma once

#include "base/text.hpp"

namespace subpixel::cc::arm::link_message {

constexpr Text no_library = tr("linker.noArmLibrary");
constexpr Text bad_library = tr("linker.badArmLibrary");
constexpr Text no_routine = tr("linker.noRoutine", "name");
constexpr Text stays_in_rom = tr("linker.staysOutOfIwram", "name", "total", "limit");
constexpr Text stack_in_ewram = tr("linker.stackInEwram", "total", "limit");
constexpr Text too_large_for = tr("vm.tooLargeFor", "name", "memory", "total", "limit");

} // namespace subpixel::cc::arm::link_message

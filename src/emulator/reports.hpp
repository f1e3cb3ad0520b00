// What the lab, the editor and the profiler are told of a ROM that is running. None of it disturbs
// the run.
#pragma once

#include "emulator/playback.hpp"

namespace subpixel::emulator {

// With no warnings or notes, which come from compiling.
[[nodiscard]] bridge::CodeReport report_of(const Playback& playback);

// None before the first frame.
[[nodiscard]] std::optional<bridge::Profile> profile_of(const Playback& playback);

[[nodiscard]] bridge::List<bridge::AssemblyRow> assembly_of(const Playback& playback,
                                                            std::string_view file, int line);

[[nodiscard]] std::string peek(const hardware::Processor& processor, uint32_t at, size_t count);

[[nodiscard]] std::optional<bridge::PixelOrigin> origin_of_pixel(const hardware::Gba& gba, int x,
                                                                 int y);

} // namespace subpixel::emulator

// What every image has besides the program: the header, and the run-time.
#pragma once

#include "cc/arm/image.hpp"
#include "cc/arm/linker/layout.hpp"
#include "cc/arm/linker/symbols.hpp"

namespace subpixel::cc::arm {

inline constexpr std::string_view header_symbol = "__header";

// src/runtime/cartridge, which is compiled on first use.
[[nodiscard]] std::vector<Section> run_time_sections(FirstError& errors);

// Those that cannot be written in C. The resolver must have been offered the program.
[[nodiscard]] std::vector<Section> linker_sections(ImageKind kind, const SymbolResolver& symbols);

// Tells the start-up code where everything has been put.
void record_layout(Pieces& pieces, const Layout& layout);

} // namespace subpixel::cc::arm

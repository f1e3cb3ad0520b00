#pragma once

namespace subpixel::rom {

// Times every workload in every placement, into the report. The figures are in hundredths of a
// cycle, and in the order of Costs in src/engine/costs.hpp.
void measure_everything();

} // namespace subpixel::rom

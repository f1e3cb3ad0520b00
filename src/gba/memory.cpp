#include "gba/memory.hpp"

#include <cstddef>

#include "gba/hardware.hpp"

namespace subpixel::gba {

static_assert(offsetof(Report, ball) == 20 && offsetof(Report, measured_count) == 112);

[[gnu::section(".bss.report")]] Report report{.ball = {{}, {}, {}, {}, 0}};
[[gnu::section(".bss.ewram")]] Swarm swarm;

const Workloads& use_placement(Placement placement) {
  set_wait_states(placement);
  return placement == Placement::iwram ? workloads_in_iwram : workloads_in_rom;
}

} // namespace subpixel::gba

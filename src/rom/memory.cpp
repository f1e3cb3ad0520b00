#include "rom/memory.hpp"

#include <cstddef>

#include "rom/hardware.hpp"

namespace subpixel::rom {

static_assert(offsetof(Report, ball) == 20 && offsetof(Report, measured_count) == 112);

[[gnu::section(".bss.report")]] Report report{.ball = {{}, {}, {}, {}, 0}};
[[gnu::section(".bss.ewram")]] Swarm swarm;

const Workloads& use_placement(Placement placement) {
  set_wait_states(placement);
  return placement == Placement::iwram ? workloads_in_iwram : workloads_in_rom;
}

} // namespace subpixel::rom

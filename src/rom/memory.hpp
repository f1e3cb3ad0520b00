// What the ROM keeps in its 256 KB of external work RAM.
#pragma once

#include "rom/workloads.hpp"

namespace subpixel::rom {

// At 0x02000000, for an emulator to read (tools/gba/rom.ts).
struct Report {
  uint32_t frames; // of this scene. A measurement sets it to 1 when it is done
  Scene scene;
  int32_t number;
  Placement placement;
  int32_t balls;
  RomBall ball;
  uint32_t measured_count;
  uint32_t measured[256];
};

struct Swarm {
  Ball balls[most_balls];
  // This frame's and the last one's, by turns.
  uint16_t places[2][most_balls];
};

extern Report report;
extern Swarm swarm;

} // namespace subpixel::rom

// Where things are on the GBA screen, for the picture and the panel.
#pragma once

#include <optional>

#include "labs/spawn/round.hpp"

namespace subpixel::spawn {

// In pixels from the middle of the screen.
constexpr Plane view_plane{120, 80, 1};
constexpr Plane radar_plane{212, 132, 25.0 / spawn_distance};

// The map at the end of a round.
constexpr int map_left = 20;
constexpr int map_top = 24;
constexpr int map_width = 200;
constexpr int map_height = 100;

// How long an explosion, or the flash of being hit, lasts.
constexpr int effect_frames = 28;

// Where a place in the world is seen. Empty if it is not ahead.
[[nodiscard]] std::optional<Point> in_view(const Axes& axes, const Point3& place);

[[nodiscard]] Bgr555 ink_of(const Foe& foe);

void draw_play(Screen& screen, const Round& round);
void draw_map(Screen& screen, const Round& round);

} // namespace subpixel::spawn

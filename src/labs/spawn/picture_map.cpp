// The end of a round: where its enemies came from, on an equal-area map.
#include "labs/common/shading.hpp"
#include "labs/spawn/picture.hpp"

namespace subpixel::spawn {

void draw_map(Screen& screen, const Round& round) {
  const auto cap_rows = static_cast<int>(std::lround(map_height * cap_area_share / 2));
  screen.clear(ink::background);
  screen.fill(map_left, map_top, map_width, map_height, rgb5(9, 7, 4));
  screen.fill(map_left, map_top + cap_rows, map_width, map_height - 2 * cap_rows, ground_color);

  constexpr Plane corner{map_left, map_top + map_height - 1, 1};
  for (const Foe& foe : round.foes()) {
    const auto [east, north] = on_equal_area_map(foe.direction);
    const Point place{east * (map_width - 1), north * (map_height - 1)};
    if (foe.fate != Fate::arrived) {
      corner.dot(screen, place, 3, ink_of(foe));
      continue;
    }
    for (const Point arm : {Point{3, 3}, Point{3, -3}}) {
      corner.join(screen, place - arm, place + arm, ink::pink);
    }
  }
}

} // namespace subpixel::spawn

// Pictures of how a sampler works, and not only of what it gives.
#pragma once

#include "labs/sphere/picture.hpp"

namespace subpixel::sphere {

// The shell method's cube, and the first of the tries that it threw away.
void draw_rejects(Screen& screen, const Globe& globe, const Sampled& set);

// Try number `pick`, as far as `steps` of its four, among the points that came before it.
void draw_working(Screen& screen, const Globe& globe, const Sampled& set, const Attempt& attempt,
                  int pick, int steps);

} // namespace subpixel::sphere

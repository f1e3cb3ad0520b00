// Counts of a cloud's points, which are all that the statistics and the density pictures need.
#pragma once

#include "labs/common/camera.hpp"
#include "labs/sphere/cloud.hpp"

namespace subpixel::sphere {

// Row by row.
using Counts = std::vector<int32_t>;

// Of the points whose y is at most `height`.
[[nodiscard]] int count_up_to(const Cloud& cloud, float height);

// Cells of the equal-area map, from the south. Points off the sphere go to the nearest.
[[nodiscard]] Counts count_on_map(const Cloud& cloud, int columns, int rows);

// Pixels of a square `2 * half_side` wide, from the top: first of the near half of the cloud, and
// then of the far half. No point may be further than `half_side / scale` from the centre.
[[nodiscard]] Counts count_in_view(const Cloud& cloud, const Axes& axes, float scale,
                                   int half_side);

// The least and the greatest distance from the centre, in a cloud that is not empty.
[[nodiscard]] Range radii_of(const Cloud& cloud);

} // namespace subpixel::sphere

#include <algorithm>

#include "labs/sphere/counting.hpp"
#include "labs/sphere/lanes.hpp"

namespace subpixel::sphere {
namespace {

using namespace lanes;

// `cell_of` takes four x, y and z, and gives their four places in the counts.
template <typename CellOf> Counts tally(const Cloud& cloud, int cell_count, CellOf cell_of) {
  Counts counts(static_cast<size_t>(cell_count));
  int32_t* const cells = counts.data();
  const float* const x = cloud.x.data();
  const float* const y = cloud.y.data();
  const float* const z = cloud.z.data();
  const size_t whole = cloud.size - cloud.size % width;
  for (size_t first = 0; first < whole; first += width) {
    const Ints found = cell_of(load(x + first), load(y + first), load(z + first));
    cells[found[0]]++;
    cells[found[1]]++;
    cells[found[2]]++;
    cells[found[3]]++;
  }
  for (size_t index = whole; index < cloud.size; index++) {
    cells[cell_of(all(x[index]), all(y[index]), all(z[index]))[0]]++;
  }
  return counts;
}

// The whole part of share × bins, kept among the bins.
Ints bin_of(Floats share, int bins) {
  const Floats place = share * static_cast<float>(bins);
  Ints bin = nearest(place);
  bin += to_floats(bin) > place;
  bin = bin < 0 ? 0 : bin;
  return bin < bins ? bin : bins - 1;
}

} // namespace

int count_up_to(const Cloud& cloud, float height) {
  const size_t whole = cloud.size - cloud.size % width;
  Ints counts{};
  for (size_t first = 0; first < whole; first += width) {
    counts -= load(cloud.y.data() + first) <= height;
  }
  int count = counts[0] + counts[1] + counts[2] + counts[3];
  for (size_t index = whole; index < cloud.size; index++) {
    count += cloud.y[index] <= height ? 1 : 0;
  }
  return count;
}

Counts count_on_map(const Cloud& cloud, int columns, int rows) {
  return tally(cloud, columns * rows, [=](Floats x, Floats y, Floats z) {
    return bin_of((y + 1) * 0.5F, rows) * columns + bin_of(turns_of(x, z), columns);
  });
}

Counts count_in_view(const Cloud& cloud, const Axes& axes, float scale, int half_side) {
  const int side = 2 * half_side;
  const Point3 right{axes.right.x * scale, 0, axes.right.z * scale};
  const Point3 down{-axes.up.x * scale, -axes.up.y * scale, -axes.up.z * scale};
  const Point3 out = axes.out;
  // Half a pixel less, so that rounding to the nearest gives the pixel that a point is in.
  const float middle = static_cast<float>(half_side) - 0.5F;

  // The far half is counted too, which is quicker than deciding for each point.
  return tally(cloud, 2 * side * side, [=](Floats x, Floats y, Floats z) {
    const Ints column = nearest(x * right.x + z * right.z + middle);
    const Ints row = nearest(x * down.x + y * down.y + z * down.z + middle);
    const Ints is_far = x * out.x + y * out.y + z * out.z <= 0;
    return row * side + column + (is_far & (side * side));
  });
}

Range radii_of(const Cloud& cloud) {
  const auto square_at = [&cloud](size_t first) {
    const Floats x = load(cloud.x.data() + first);
    const Floats y = load(cloud.y.data() + first);
    const Floats z = load(cloud.z.data() + first);
    return x * x + y * y + z * z;
  };
  Floats least = all(square_at(0)[0]);
  Floats most = least;
  for (size_t first = 0; first < cloud.size; first += width) {
    const Ints is_point = Ints{0, 1, 2, 3} < static_cast<int32_t>(cloud.size - first);
    const Floats square = square_at(first);
    least = (is_point & (square < least)) ? square : least;
    most = (is_point & (square > most)) ? square : most;
  }
  return {std::sqrt(std::min({least[0], least[1], least[2], least[3]})),
          std::sqrt(std::max({most[0], most[1], most[2], most[3]}))};
}

} // namespace subpixel::sphere

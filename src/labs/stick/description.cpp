#include "base/number_text.hpp"
#include "kernels/angle.hpp"
#include "labs/stick/model.hpp"

namespace subpixel::stick {

void Model::describe(Description& words) const {
  const Point input = setup_.input_of(value());
  words.add(tr("stick.screen.values", "raw", "input"),
            {format_pair(value().x, value().y), format_pair(input.x, input.y, 3)});
  if (input != Point{}) {
    words.add(tr("stick.screen.angle", "angle"), {format_number(to_degrees(input.angle()), 1)});
  }
}

} // namespace subpixel::stick

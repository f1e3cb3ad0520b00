#include "labs/deadzone/model.hpp"

namespace subpixel::deadzone {

void Model::describe(Description& words) const {
  const auto [offset, push, ball] = sample();
  const Point to_ring = course_.ring() - ball;
  words.add(tr("deadzone.screen.stick", "raw", "deadzone", "output"),
            {format_pair(axes_of(offset).x, axes_of(offset).y), words.chosen("method"),
             format_pair(push.x, -push.y)});
  words.add(tr("deadzone.screen.ring", "distance", "parked"),
            {format_pair(to_ring.x, -to_ring.y, 0), std::to_string(course_.parked())});
}

} // namespace subpixel::deadzone

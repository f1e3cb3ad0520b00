#include "labs/common/shading.hpp"

namespace subpixel {

Shading::Shading(Bgr555 color) {
  for (size_t step = 0; step < colors_.size(); step++) {
    const float density = static_cast<float>(step) / steps_a_unit;
    colors_[step] = density <= 2 ? blend(ground_color, color, density / 2)
                                 : blend(color, ink::white, (density - 2) / 4);
  }
}

} // namespace subpixel

#include "base/number_text.hpp"
#include "labs/motion/model.hpp"

namespace subpixel::motion {

void Model::describe(Description& words) const {
  const Sample& now = sample(0);
  if (is_race_) {
    const auto x_in = [&now](size_t lane) { return format_number(now.rival_x[lane], 4); };
    words.add(tr("motion.screen.race", "exact", "int", "fixed", "float", "dda"),
              {format_number(now.exact_x, 4), x_in(0), x_in(1), x_in(2), x_in(3)});
    return;
  }
  words.add(tr("motion.screen.ball", "type", "pixel", "velocity", "error"),
            {words.chosen("number"), format_pair(now.px, now.py),
             format_pair(x_.velocity(), y_.velocity(), 3), format_number(now.error(), 3)});
}

} // namespace subpixel::motion

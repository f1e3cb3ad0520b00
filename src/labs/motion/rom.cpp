#include "labs/motion/rom.hpp"

#include "labs/motion/model.hpp"

namespace subpixel::motion {

void fill_rom(const Values& values, RomSettings& rom) {
  const Aim aim(values);
  const std::array<Launch, 2> launches{{{values.fraction("x0"), aim.dx(), right_wall},
                                        {values.fraction("y0"), aim.dy(), bottom_wall}}};
  const int bits = values.whole("bits");

  // In every number type, because the GBA's keys switch between them.
  for (size_t axis = 0; axis < launches.size(); axis++) {
    const auto stored_as = [&](NumberType type) {
      return StoredAxis({.type = type, .fraction_bits = bits}, launches[axis]);
    };
    const StoredAxis floating = stored_as(NumberType::floating);
    rom.ball.whole[axis] = stored_as(NumberType::whole).raw();
    rom.ball.fixed[axis] = stored_as(NumberType::fixed).raw();
    rom.ball.floating[axis] = {static_cast<float>(floating.position()),
                               static_cast<float>(floating.velocity())};
    rom.ball.dda[axis] = stored_as(NumberType::dda).dda();
  }
  rom.ball.fraction_bits = bits;
  rom.ball.truncates = values.whole("rounding");
  rom.ball.stores_rounded = values.whole("storeRounded");
  rom.scene = Scene::ball;
  rom.number = values.whole("number");
}

} // namespace subpixel::motion

// One coordinate of the ball: as a number type stores it, and as it would be with no rounding.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/fraction.hpp"
#include "engine/code_runner.hpp"
#include "kernels/ball.hpp"

namespace subpixel::motion {

enum class NumberType : uint8_t { whole, fixed, floating, dda };
enum class Rounding : uint8_t { nearest, truncate };

constexpr size_t number_type_count = 4;

// How a coordinate is kept, and how it becomes a pixel.
struct Storage {
  NumberType type = NumberType::whole;
  Rounding rounding = Rounding::nearest;
  int fraction_bits = 0;
  // A mistake, in fixed point: the pixel is written back over the position.
  bool stores_rounded = false;
  // In place of next_position for a float, and of dda_step for a DDA.
  WrittenFunction written;
};

struct Launch {
  Fraction position;
  Fraction velocity;
  int wall = 0;
};

[[nodiscard]] constexpr bool has_stray_remainder(const Dda& x) {
  return x.r < 0 || x.r >= x.b;
}

class StoredAxis {
public:
  StoredAxis() = default;
  StoredAxis(const Storage& storage, const Launch& launch);

  void step();

  [[nodiscard]] double position() const;
  [[nodiscard]] double velocity() const;
  [[nodiscard]] int pixel() const;

  // The variables themselves, for the types that keep them.
  [[nodiscard]] const Axis& raw() const {
    return integer_;
  }
  [[nodiscard]] const Dda& dda() const {
    return dda_;
  }

private:
  Storage storage_;
  int wall_ = 0;
  Axis integer_{};
  FloatAxis floating_{};
  Dda dda_{};
};

// x0 + n·dx, folded between the walls. Nothing is added up, so no error builds up.
class ExactAxis {
public:
  ExactAxis() = default;
  explicit ExactAxis(const Launch& launch) : launch_(launch) {}

  void step() {
    steps_++;
  }

  [[nodiscard]] double position(double frames_ahead = 0) const;

private:
  Launch launch_;
  int steps_ = 0;
};

} // namespace subpixel::motion

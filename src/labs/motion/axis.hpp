// One coordinate of the ball: as a number type stores it, and as it would be with no rounding.
#pragma once

#include <cstdint>

#include "engine/fraction.hpp"
#include "kernels/ball.hpp"

namespace subpixel::motion {

enum class NumberType : uint8_t { whole, fixed, floating, dda };
enum class Rounding : uint8_t { nearest, truncate };

struct Launch {
  Fraction position;
  Fraction velocity;
  int wall = 0;
};

class StoredAxis {
public:
  StoredAxis() = default;
  StoredAxis(NumberType type, const Launch& launch);

  void step();

  [[nodiscard]] double position() const;
  [[nodiscard]] double velocity() const;
  [[nodiscard]] int pixel(Rounding rounding) const;

  // The variables themselves, for the types that keep them.
  [[nodiscard]] const Axis& raw() const {
    return integer_;
  }
  [[nodiscard]] const Dda& dda() const {
    return dda_;
  }

private:
  NumberType type_ = NumberType::whole;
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

// One snapshot of a controller, numbered as the browser numbers it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernels/buttons.hpp"

#include "bridge/shapes.hpp"

namespace subpixel {

// Buttons of the W3C standard gamepad that are not buttons in the raw model.
namespace standard {
constexpr int left_trigger = 6;
constexpr int right_trigger = 7;
constexpr int up = 12;
constexpr int down = 13;
constexpr int left = 14;
constexpr int right = 15;
} // namespace standard

using bridge::SwitchKind;

struct ButtonReading {
  bool is_down = false;
  double pressure = 0; // from 0 to 1

  bool operator==(const ButtonReading&) const = default;
};

// A browser has no switches, and sends a hat as an axis.
struct AxisReading {
  double tilt = 0; // from -1 to 1, and 0 for a hat
  bool is_hat = false;
  SwitchKind kind = SwitchKind::eight_way;
  Position position = Center;

  bool operator==(const AxisReading&) const = default;
};

struct PadReading {
  std::vector<ButtonReading> buttons;
  std::vector<AxisReading> axes;
  double timestamp = 0;

  // One that the pad does not have is at rest.
  [[nodiscard]] ButtonReading button(int number) const {
    const auto index = static_cast<size_t>(number);
    return index < buttons.size() ? buttons[index] : ButtonReading{};
  }
  [[nodiscard]] AxisReading axis(int number) const {
    const auto index = static_cast<size_t>(number);
    return index < axes.size() ? axes[index] : AxisReading{};
  }

  bool operator==(const PadReading&) const = default;
};

} // namespace subpixel

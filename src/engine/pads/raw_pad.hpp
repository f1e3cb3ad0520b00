// Any controller as three unnamed arrays: buttons, axes and switches.
#pragma once

#include <string_view>
#include <vector>

#include "engine/pads/identity.hpp"
#include "engine/pads/reading.hpp"
#include "engine/parameter.hpp"

namespace subpixel {

// In the order of Position.
inline constexpr auto positions = std::to_array<Option>({
    {"center", tr("engine.positions.center")},
    {"up", tr("engine.positions.up")},
    {"up-right", tr("engine.positions.upRight")},
    {"right", tr("engine.positions.right")},
    {"down-right", tr("engine.positions.downRight")},
    {"down", tr("engine.positions.down")},
    {"down-left", tr("engine.positions.downLeft")},
    {"left", tr("engine.positions.left")},
    {"up-left", tr("engine.positions.upLeft")},
});

// Each input keeps the browser's number for it, which stays the same when an axis turns out to be
// a hat. Profiles hold those.
struct RawButton {
  bool is_down = false;
  std::string_view label;
  int source = 0;
};

struct RawAxis {
  double value = 0.5; // from 0 to 1
  int source = 0;
  bool is_from_button = false;
};

struct RawSwitch {
  SwitchKind kind = SwitchKind::eight_way;
  Position position = Center;
  int source = -1; // none, where it is made of four buttons
  // It is two of the browser's axes: `source` across, and the next one down.
  bool is_axis_pair = false;
};

struct RawPad {
  std::vector<RawButton> buttons;
  std::vector<RawAxis> axes;
  std::vector<RawSwitch> switches;
  // Switch 0 is made of four of the browser's buttons.
  bool has_standard_dpad = false;

  // The first 32 buttons.
  [[nodiscard]] uint32_t button_mask() const;
  // Of the first switch that is pressed.
  [[nodiscard]] Position position() const;
};

// `pairs` has the first axis of each hat that comes as two.
[[nodiscard]] RawPad raw_pad_of(const PadIdentity& identity, const PadReading& reading,
                                const std::vector<int>& pairs = {});

[[nodiscard]] std::string_view name_of(Position position);
[[nodiscard]] std::string_view name_of(SwitchKind kind);

} // namespace subpixel

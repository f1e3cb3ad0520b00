// The controllers of the stick and launch labs, in stick values from -127 to 127.
#pragma once

#include "engine/input.hpp"
#include "labs/common/flaws.hpp"

namespace subpixel {

// With `none`, sx and sy are the stick's value as they stand. Its gate is drawn as `round`'s.
enum class StickKind : uint8_t { none, round, pro, classic, gamecube, gamepad, nunchuk, remote };

inline constexpr auto stick_kinds = std::to_array<Option>({
    {"none", tr("common.stickKinds.none")},
    {"round", tr("common.stickKinds.round")},
    {"pro", {"U Pro"}},
    {"classic", tr("common.stickKinds.classic")},
    {"gamecube", {"GC"}},
    {"gamepad", {"GamePad"}},
    {"nunchuk", tr("common.stickKinds.nunchuk")},
    {"remote", tr("common.stickKinds.remote")},
});

[[nodiscard]] constexpr Parameter controller_parameter() {
  return {.name = "controller",
          .kind = ParameterKind::choice,
          .label = tr("common.parameters.controller"),
          .initial = "none",
          .options = stick_kinds};
}

[[nodiscard]] constexpr Parameter stick_parameter(std::string_view name, Text label,
                                                  std::string_view initial) {
  return {.name = name,
          .kind = ParameterKind::whole,
          .label = label,
          .initial = initial,
          .range = {-InputFrame::stick_limit, InputFrame::stick_limit},
          .compact = true};
}

// Measured by players, and published on a Japanese community wiki in 2018. Units vary.
struct MeasuredStick {
  Text name;
  StickKind kind;
  int diagonal;   // the stick value at 45°, or 0 where it was not measured
  int ko_percent; // likewise
  bool is_octagonal = false;
  bool is_coarse = false; // it reports in jumps of 2 or 3
  int lean = 0;           // 1 toward the horizontal, -1 toward the vertical
};

inline constexpr auto measured_sticks = std::to_array<MeasuredStick>({
    {{"Wii U Pro"}, StickKind::pro, 89, 154},
    {tr("common.measuredSticks.classicPro"), StickKind::classic, 89, 0, true, true, 1},
    {tr("common.measuredSticks.gameCube"), StickKind::gamecube, 92, 155, true, true, 1},
    {{"3DS"}, StickKind::none, 0, 156},
    {{"Wii U GamePad"}, StickKind::gamepad, 97, 157},
    {tr("common.measuredSticks.nunchuk"), StickKind::nunchuk, 102, 158, true, false, -1},
    {tr("common.measuredSticks.wiiRemote"), StickKind::remote, 127, 165},
});

struct StickValue {
  int x = 0;
  int y = 0;

  [[nodiscard]] Point point() const {
    return {static_cast<double>(x), static_cast<double>(y)};
  }
};

// Only the point at 45° is measured. The outline through it is our own model.
struct GameStick {
  // How far filing can go is not measured either, only that it is short of the corner.
  static constexpr double mechanism_limit = 112;

  StickKind kind = StickKind::none;
  double radius = 128; // of the round gate
  Flaws flaws;
  bool has_steps = false;  // where the controller is coarse
  bool has_wobble = false; // notch error and lean, where it is octagonal
  double shift = 0;        // of neutral, upward
  double notch = 0;        // filed off each axis at the diagonals

  // From the middle of the gate, which need not be neutral.
  [[nodiscard]] double reach(double angle) const;
  // What it would report against the gate, before rounding and the limit of 127.
  [[nodiscard]] Point rim(double angle) const;

  // `landing` counts the times that the thumb has pushed it there, and `n` the readings.
  [[nodiscard]] StickValue read(Point thumb, int landing = 0, int n = 0) const;
  // Pushed as far as the gate allows, with no drift or noise.
  [[nodiscard]] StickValue pushed(double angle) const;

  // The nearest value that it can report.
  [[nodiscard]] int reported(double value) const;

  bool operator==(const GameStick&) const = default;
};

// The edits that move sx and sy with the direction keys.
[[nodiscard]] Edits nudged_stick(const Values& values, Direction direction, int frames_held);

} // namespace subpixel

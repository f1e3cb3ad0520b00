// The stick of the virtual pad in the labs that take a raw one. An offset is a reading less 0.5,
// with y turned upward. A thumb is 1 long where it pushes a round gate.
#pragma once

#include <optional>

#include "engine/input.hpp"
#include "labs/common/flaws.hpp"

namespace subpixel {

enum class GateShape : uint8_t { round, octagon, square };

inline constexpr auto gate_shapes = std::to_array<Option>({
    {"round", tr("common.gateShapes.round")},
    {"octagon", tr("common.gateShapes.octagon")},
    {"square", tr("common.gateShapes.square")},
});

[[nodiscard]] constexpr Parameter gate_parameter(Condition shown_if) {
  return {.name = "gate",
          .kind = ParameterKind::choice,
          .label = tr("common.parameters.gate"),
          .initial = "round",
          .options = gate_shapes,
          .shown_if = shown_if};
}

class VirtualStick {
public:
  VirtualStick() = default;
  // `reach` is the offset at the gate, along an axis. A key leans it `lean` of the way in a frame.
  VirtualStick(const Values& values, double reach, double lean = 0.025);

  // The offset in this frame: a real pad's if the input has one, and otherwise this stick's.
  // `automatic` is where the thumb is when the pointer and the direction keys are idle.
  [[nodiscard]] Point read(const InputFrame& input, Point automatic, int frame);

  [[nodiscard]] Point rim(double angle) const;

private:
  [[nodiscard]] double gate_at(double angle) const;
  void follow_keys(Direction keys);

  GateShape gate_ = GateShape::round;
  double reach_ = 0;
  double lean_ = 0;
  Flaws flaws_;
  Point key_thumb_;
};

// From 0 to 1 with y downward, as a controller reports it.
[[nodiscard]] constexpr Direction axes_of(Point offset) {
  return {0.5 + offset.x, 0.5 - offset.y};
}

} // namespace subpixel

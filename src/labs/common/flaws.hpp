// What every virtual pad has: the choice between it and a real one, and a sensor that is a little
// wrong.
#pragma once

#include "engine/values.hpp"
#include "labs/common/plane.hpp"

namespace subpixel {

inline constexpr auto pad_sources = std::to_array<Option>({
    {"auto", tr("common.padSources.auto")},
    {"virtual", tr("common.padSources.virtual")},
});

// With "auto", a real pad is read whenever there is one. InputMixer acts on it.
[[nodiscard]] constexpr Parameter source_parameter(Condition shown_if) {
  return {.name = "source",
          .kind = ParameterKind::choice,
          .label = tr("common.parameters.source"),
          .initial = "auto",
          .options = pad_sources,
          .compact = true,
          .shown_if = shown_if};
}

// `most` and `step` are in the lab's own unit of tilt.
[[nodiscard]] constexpr Parameter drift_parameter(std::string_view initial, double most,
                                                  double step, Condition shown_if) {
  return {.name = "drift",
          .label = tr("common.parameters.drift"),
          .initial = initial,
          .range = {0, most},
          .step = step,
          .shown_if = shown_if};
}

[[nodiscard]] constexpr Parameter noise_parameter(std::string_view initial, double most,
                                                  double step, Condition shown_if) {
  return {.name = "noise",
          .label = tr("common.parameters.noise"),
          .initial = initial,
          .range = {0, most},
          .step = step,
          .shown_if = shown_if};
}

struct Flaws {
  double drift = 0; // a steady error, 0.8 of it to the right and 0.6 upward
  double noise = 0; // the radius of a random one

  [[nodiscard]] static Flaws from(const Values& values) {
    return {values.number("drift"), values.number("noise")};
  }

  // The error in the n-th reading.
  [[nodiscard]] Point error(int n) const;

  bool operator==(const Flaws&) const = default;
};

// How far it is to an octagon whose corners are at (side, 0) and (diagonal, diagonal).
[[nodiscard]] double octagon_reach(double angle, double side, double diagonal);

// The angle to the nearest axis, from 0 to 45°, in radians.
[[nodiscard]] double off_axis(double angle);

} // namespace subpixel

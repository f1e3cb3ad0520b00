// A deadzone with its settings: from a stick's offset to what the game acts on.
#pragma once

#include "engine/code_runner.hpp"
#include "engine/values.hpp"
#include "labs/common/plane.hpp"

namespace subpixel {

enum class DeadzoneMethod : uint8_t { none, axial, radial, scaled, hybrid };

inline constexpr auto deadzone_methods = std::to_array<Option>({
    {"none", tr("common.deadzoneMethods.none")},
    {"axial", tr("common.deadzoneMethods.axial")},
    {"radial", tr("common.deadzoneMethods.radial")},
    {"scaled", tr("common.deadzoneMethods.scaled")},
    {"hybrid", tr("common.deadzoneMethods.hybrid")},
});

struct Response {
  DeadzoneMethod method = DeadzoneMethod::none;
  double inner = 0;
  double outer = 0;
  // The two mistakes, which are in the radial method's test.
  bool uncentred = false;
  bool flipped = false;
  // In place of that test.
  WrittenFunction written;

  // At most 1 long.
  [[nodiscard]] Point operator()(Point offset) const;

  // The share of the stick's travel that the deadzone takes.
  [[nodiscard]] double lost_travel() const {
    return method == DeadzoneMethod::none ? 0 : 2 * inner;
  }

  // How long the result is just outside the inner radius, along an axis.
  [[nodiscard]] double jump() const;

  bool operator==(const Response&) const = default;
};

} // namespace subpixel

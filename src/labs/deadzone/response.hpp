// A deadzone with its settings: from a stick's offset to what the game acts on.
#pragma once

#include "engine/values.hpp"
#include "labs/common/plane.hpp"

namespace subpixel::deadzone {

enum class Method : uint8_t { none, axial, radial, scaled, hybrid };

struct Response {
  Method method = Method::none;
  double inner = 0;
  double outer = 0;
  // The two mistakes, which are in the radial method's test.
  bool uncentred = false;
  bool flipped = false;

  [[nodiscard]] static Response from(const Values& values);

  // At most 1 long.
  [[nodiscard]] Point operator()(Point offset) const;

  // How long the result is just outside the inner radius, along an axis.
  [[nodiscard]] double jump() const;

  bool operator==(const Response&) const = default;
};

} // namespace subpixel::deadzone

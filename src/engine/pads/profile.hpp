// Which of a controller's inputs work the GBA's keys and the stick.
#pragma once

#include <array>

#include "base/text.hpp"
#include "engine/input.hpp"
#include "engine/pads/raw_pad.hpp"

namespace subpixel {

struct Binding {
  enum class Kind : uint8_t { none, button, axis, hat };

  Kind kind = Kind::none;
  int number = 0; // the browser's, for the button or the axis
  int from = 0;   // an axis's tilt at rest: -1, 0 or 1
  int to = 0;     // an axis's tilt when pressed, -1 or 1, or a hat's Position

  // From 0 at rest to 1.
  [[nodiscard]] double amount(const PadReading& reading) const;

  bool operator==(const Binding&) const = default;
};

// In the raw model's numbers, such as "button 3 (Y)".
[[nodiscard]] std::string describe(const Binding& binding, const RawPad& pad);

struct Profile {
  static constexpr size_t key_count = 10;

  // The keys in the order of their bits, then the stick: right, left, up, down.
  std::array<Binding, key_count + 4> bindings{};

  [[nodiscard]] uint16_t keys(const PadReading& reading) const;
  // With no deadzone.
  [[nodiscard]] Direction stick(const PadReading& reading) const;
};

// The standard gamepad's layout. Another pad is read as if it had it, with its hat as the D-pad.
[[nodiscard]] Profile default_profile(const RawPad& pad, bool is_standard);

} // namespace subpixel

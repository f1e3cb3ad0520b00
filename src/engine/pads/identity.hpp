// What a browser's `id` string says about a controller. All of it is inference: the web has no
// field for a vendor, a product or a label.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace subpixel {

enum class Family : uint8_t { xbox, playstation, nintendo, unknown };

struct UsbIds {
  int vendor = 0;
  int product = 0;

  bool operator==(const UsbIds&) const = default;
};

struct PadIdentity {
  std::string name; // the whole id
  std::optional<UsbIds> ids;
  Family family = Family::unknown;
  // The browser has put the inputs in the order of the W3C standard gamepad.
  bool is_standard = false;
};

[[nodiscard]] PadIdentity identify(std::string id, bool is_standard);

// What is printed on this button of the standard gamepad. Empty if that is not known.
[[nodiscard]] std::string_view button_label(Family family, int standard_button);

} // namespace subpixel

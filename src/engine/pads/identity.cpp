#include "engine/pads/identity.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/number_text.hpp"

namespace subpixel {
namespace {

struct FamilySigns {
  int vendor;
  std::array<std::string_view, 4> words;
};

// In the order of Family.
constexpr auto family_signs = std::to_array<FamilySigns>({
    {0x045e, {"xbox", "x-box", "xinput"}},
    {0x054c, {"playstation", "dualshock", "dualsense"}},
    {0x057e, {"nintendo", "joy-con", "switch pro", "pro controller"}},
});

// Buttons 6 and 7 are the triggers, and 12 to 15 the D-pad.
using Labels = std::array<std::string_view, 18>;
constexpr auto labels = std::to_array<Labels>({
    {"A", "B", "X", "Y", "LB", "RB", "", "", "View", "Menu", "LS", "RS", "", "", "", "", "Xbox",
     "Share"},
    {"×", "○", "□", "△", "L1", "R1", "", "", "Share", "Options", "L3", "R3", "", "", "", "", "PS",
     "Touch"},
    {"B", "A", "Y", "X", "L", "R", "", "", "−", "+", "LS", "RS", "", "", "", "", "Home", "Capture"},
});

// Takes one to four hex digits off the front of the text.
std::optional<int> take_hex(std::string_view& text) {
  constexpr std::string_view digits = "0123456789abcdef";
  const size_t length = std::min(text.find_first_not_of(digits), text.size());
  if (length == 0 || length > 4) {
    return std::nullopt;
  }
  int value = 0;
  for (const char digit : text.substr(0, length)) {
    value = value * 16 + static_cast<int>(digits.find(digit));
  }
  text.remove_prefix(length);
  return value;
}

// Reads "VENDOR<between>PRODUCT<after>".
std::optional<UsbIds> read_ids(std::string_view text, std::string_view between,
                               std::string_view after) {
  const std::optional<int> vendor = take_hex(text);
  if (!vendor || !text.starts_with(between)) {
    return std::nullopt;
  }
  text.remove_prefix(between.size());
  const std::optional<int> product = take_hex(text);
  // Zeros stand in for ids that the system does not know.
  if (!product || !text.starts_with(after) || (*vendor == 0 && *product == 0)) {
    return std::nullopt;
  }
  return UsbIds{*vendor, *product};
}

// Chrome ends with "Vendor: 054c Product: 09cc)", and Firefox begins with "54c-9cc-".
std::optional<UsbIds> ids_in(std::string_view id, std::string_view folded) {
  constexpr std::string_view lead = "vendor: ";
  const size_t found = folded.rfind(lead);
  if (found != std::string_view::npos) {
    if (const auto ids = read_ids(folded.substr(found + lead.size()), " product: ", "")) {
      return ids;
    }
  }
  return read_ids(id, "-", "-");
}

Family family_of(std::string_view folded, std::optional<UsbIds> ids) {
  const auto by_vendor =
      std::ranges::find(family_signs, ids.value_or(UsbIds{}).vendor, &FamilySigns::vendor);
  const auto by_name = std::ranges::find_if(family_signs, [folded](const FamilySigns& signs) {
    return std::ranges::any_of(signs.words, [folded](std::string_view word) {
      return !word.empty() && folded.find(word) != std::string_view::npos;
    });
  });
  return static_cast<Family>((by_vendor != family_signs.end() ? by_vendor : by_name) -
                             family_signs.begin());
}

} // namespace

PadIdentity identify(std::string id, bool is_standard) {
  const std::string folded = plain_ascii(id);
  const std::optional<UsbIds> ids = ids_in(id, folded);
  return {std::move(id), ids, family_of(folded, ids), is_standard};
}

std::string_view button_label(Family family, int standard_button) {
  const auto button = static_cast<size_t>(standard_button);
  if (family == Family::unknown || button >= Labels{}.size()) {
    return {};
  }
  return labels[static_cast<size_t>(family)][button];
}

} // namespace subpixel

#include "base/number_text.hpp"
#include "labs/pad/model.hpp"

namespace subpixel::pad {
namespace {

void describe_arrays(Description& words, const RawPad& pad) {
  std::string buttons;
  for (size_t button = 0; button < pad.buttons.size(); button++) {
    if (pad.buttons[button].is_down) {
      append_to_list(buttons, std::to_string(button));
    }
  }
  std::string axes;
  for (const RawAxis& axis : pad.axes) {
    append_to_list(axes, format_number(axis.value, 2));
  }
  words.add(tr("pad.screen.arrays", "buttons", "axes", "switch"),
            {buttons.empty() ? translate(tr("pad.screen.none")) : buttons, axes,
             translate(positions[pad.position()].label)});
}

} // namespace

void Model::describe(Description& words) const {
  const auto yes_or_no = [](bool is_so) {
    return translate(is_so ? tr("pad.screen.yes") : tr("pad.screen.no"));
  };
  describe_arrays(words, shown_pad());
  if (settings_.view == View::edges) {
    words.add(tr("pad.screen.taps", "made", "seen", "missed"),
              {std::to_string(poller_.taps()), std::to_string(poller_.presses_seen()),
               std::to_string(poller_.missed())});
  } else if (settings_.view == View::chords) {
    words.add(tr("pad.screen.matches", "chord", "pattern"),
              {yes_or_no(has_chord()), yes_or_no(has_pattern())});
  } else if (settings_.view == View::switches) {
    words.add(tr("pad.screen.up", "isUp"), {yes_or_no(counts_as_up(position_))});
  }
}

} // namespace subpixel::pad

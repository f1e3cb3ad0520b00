// What the pad lab draws on the GBA screen.
#include <algorithm>

#include "labs/pad/layout.hpp"
#include "labs/pad/model.hpp"

namespace subpixel::pad {
namespace {

constexpr Bgr555 rule_color = rgb5(10, 12, 18);

void fill(Screen& screen, Cell cell, Bgr555 color) {
  screen.fill(cell.left, cell.top, cell.width, cell.height, color);
}

void draw_axes(Screen& screen, const RawPad& pad) {
  const size_t count = std::min(pad.axes.size(), most_axes_shown);
  for (size_t axis = 0; axis < count; axis++) {
    Cell bar = axis_cell(axis, count);
    fill(screen, bar, ink::grid);
    const int middle = bar.left + bar.width / 2;
    bar.width = static_cast<int>(std::lround(bar.width * pad.axes[axis].value));
    fill(screen, bar, ink::blue);
    screen.fill(middle, bar.top - 1, 1, bar.height + 2, ink::white);
  }
}

// Two buttons share each row where there are more than eight.
void draw_history(Screen& screen, const Poller& poller) {
  fill(screen, history_cell, ink::grid);
  for (int age = 0; age < Poller::remembered_frames; age++) {
    const Moment& then = poller.moment(age);
    const int left = history_cell.left + history_cell.width - 2 * (age + 1);
    if (then.is_poll && poller.interval() > 1) {
      screen.fill(left, history_cell.top, 1, history_cell.height, rule_color);
    }
    for (int button = 0; button < 32; button++) {
      const auto has = [button](uint32_t mask) { return ((mask >> button) & 1) != 0; };
      if (has(then.finger)) {
        screen.fill(left, history_cell.top + button % 8 * 2, 2, 2,
                    has(then.seen) ? ink::orange : ink::pink);
      }
    }
  }
}

} // namespace

void Model::draw(Screen& screen) const {
  const RawPad pad = shown_pad();
  screen.clear(ink::background);

  const size_t button_count = std::min(pad.buttons.size(), most_buttons_shown);
  for (size_t button = 0; button < button_count; button++) {
    fill(screen, button_cell(button, button_count),
         pad.buttons[button].is_down ? ink::orange : ink::grid);
  }
  draw_axes(screen, pad);
  for (int position = Center; position <= UpLeft && !pad.switches.empty(); position++) {
    fill(screen, switch_cell(static_cast<Position>(position)),
         position == pad.position() ? ink::violet : ink::grid);
  }

  fill(screen, stick_cell, ink::grid);
  stick_plane.join(screen, {-0.5, 0}, {0.5, 0}, rule_color);
  stick_plane.join(screen, {0, -0.5}, {0, 0.5}, rule_color);
  Point offset = offset_;
  if (const Controller* real = real_pad()) {
    offset = Point{real->stick().x, -real->stick().y} * 0.5;
  } else {
    stick_plane.loop(screen, rule_color, [this](double angle) {
      const Point rim = stick_.rim(angle);
      return Point{std::clamp(rim.x, -0.5, 0.5), std::clamp(rim.y, -0.5, 0.5)};
    });
  }
  stick_plane.dot(screen, offset, 5, ink::blue);
  draw_history(screen, poller_);
}

} // namespace subpixel::pad

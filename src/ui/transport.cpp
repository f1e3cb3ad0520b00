#include "ui/transport.hpp"

#include "ui/slider.hpp"

namespace subpixel::ui {
namespace {

enum class Icon : uint8_t { reset, back, play, pause, forward };

void draw_icon(Painter& paint, Icon icon, Vec middle, Rgba color) {
  const auto wedge = [&](double base, double tip, double half_height) {
    paint.triangle(middle + Vec{base, -half_height}, middle + Vec{tip, 0},
                   middle + Vec{base, half_height}, color);
  };
  const auto bar = [&](double left, double width, double half_height) {
    paint.fill({middle.x + left, middle.y - half_height, width, 2 * half_height}, color);
  };
  switch (icon) {
  case Icon::reset:
    bar(-8, 2, 5);
    wedge(1, -6, 5);
    wedge(8, 1, 5);
    break;
  case Icon::back:
    wedge(2, -6, 5);
    bar(4, 2, 5);
    break;
  case Icon::play:
    wedge(-4, 7, 6.5);
    break;
  case Icon::pause:
    bar(-5, 3, 6);
    bar(2, 3, 6);
    break;
  case Icon::forward:
    bar(-6, 2, 5);
    wedge(-2, 6, 5);
    break;
  }
}

bool button(Context& ui, const char* id, Rect box, Icon icon) {
  constexpr double radius = 16;
  const Grip grip = ui.grip(std::string("button:") + id, box);
  const bool is_main = icon == Icon::play || icon == Icon::pause;
  if (is_main) {
    ui.paint.disc(box.middle(), radius, faded(ui.colors.accent, grip.is_hovered ? 0.85 : 1));
  } else if (grip.is_hovered) {
    ui.paint.disc(box.middle(), radius, grip.is_held ? ui.colors.rule : ui.colors.sunken);
  }
  draw_icon(ui.paint, icon, box.middle(), is_main ? ui.colors.on_accent : ui.colors.text);
  return grip.is_clicked;
}

void draw_buttons(Context& ui, Rect& bar) {
  const double width = bar.width < 340 ? 30 : 34;
  Session& session = ui.session;
  if (button(ui, "reset", bar.cut_left(width), Icon::reset)) {
    session.reset();
  }
  if (button(ui, "back", bar.cut_left(width), Icon::back)) {
    session.set_playing(false);
    session.step(-1);
  }
  if (button(ui, "play", bar.cut_left(36), session.is_playing() ? Icon::pause : Icon::play)) {
    session.set_playing(!session.is_playing());
  }
  if (button(ui, "forward", bar.cut_left(width), Icon::forward)) {
    session.set_playing(false);
    session.step(1);
  }
}

void draw_scrub_bar(Context& ui, Rect box) {
  const Timeline& timeline = ui.session.timeline();
  const double horizon = timeline.horizon();
  const double position = horizon > 0 ? timeline.frame() / horizon : 0;
  if (const auto wanted = slider(ui, "slider:frame", box, position)) {
    ui.session.set_playing(false);
    ui.session.seek(static_cast<int>(std::lround(*wanted * horizon)));
  }
}

} // namespace

void draw_transport(Context& ui, Rect bar) {
  constexpr Text frame_label = tr("engine.frameLabel");
  const bool has_room_for_label = bar.width > 420;
  bar = bar.inset(0, 2);
  draw_buttons(ui, bar);

  // In a narrow bar the label goes over its field.
  const double drop = has_room_for_label ? 0 : 5;
  const auto field_in = [drop](Rect box) {
    return Rect{box.left, box.top + 7 + drop, box.width, 26};
  };
  ui.place("field:rate", field_in(bar.cut_right(52)));
  bar.cut_right(6);
  Rect frame = bar.cut_right(56);
  ui.place("field:frame", field_in(frame));
  bar.cut_right(6);
  ui.paint.text(
      has_room_for_label ? bar.cut_right(52) : frame.cut_top(12), translate(frame_label),
      {.color = ui.colors.muted, .align = Align::right, .size = has_room_for_label ? 12.0 : 10.0});
  draw_scrub_bar(ui, bar);
}

} // namespace subpixel::ui

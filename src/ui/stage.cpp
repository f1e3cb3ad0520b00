#include "ui/stage.hpp"

namespace subpixel::ui {

Stage::Stage(Context& ui, Rect bezel, double side, TextureId texture) : ui_(ui), bezel_(bezel) {
  const double ratio = ui.paint.pixel_ratio();
  const double width = side * Screen::width;
  const double height = side * Screen::height;
  const auto on_device_pixel = [ratio](double place) { return std::round(place * ratio) / ratio; };
  const double spare_height = bezel.height - legend_height - height;
  screen_ = {on_device_pixel(bezel.middle().x - width / 2),
             on_device_pixel(bezel.top + std::min(spare_height, spare_height / 2 + 6)), width,
             height};

  // Not under the screen: with no GPU, each pixel that is painted twice costs time.
  Rect around = bezel;
  ui.paint.fill(around.cut_top(screen_.top - bezel.top), ui.colors.bezel);
  ui.paint.fill(around.cut_bottom(bezel.bottom() - screen_.bottom()), ui.colors.bezel);
  ui.paint.fill(around.cut_left(screen_.left - bezel.left), ui.colors.bezel);
  ui.paint.fill(around.cut_right(bezel.right() - screen_.right()), ui.colors.bezel);
  ui.paint.image(screen_, texture);
}

Vec Stage::to_canvas(Vec on_screen) const {
  return screen_.at(0, 0) + (on_screen + Vec{0.5, 0.5}) * pixel();
}

Rect Stage::box_of(Rect on_screen) const {
  return {screen_.left + on_screen.left * pixel(), screen_.top + on_screen.top * pixel(),
          on_screen.width * pixel(), on_screen.height * pixel()};
}

Vec Stage::to_screen(Vec on_canvas) const {
  return (on_canvas - screen_.at(0, 0)) * (1 / pixel()) - Vec{0.5, 0.5};
}

std::optional<Vec> Stage::handle(const std::string& name, Vec middle, Vec anchor) {
  const Rgba color = to_rgba(ink::white);
  constexpr double radius = 9;
  constexpr double reach = 18;
  middle = screen_.last_inside(screen_.clamp(anchor), middle);
  const Grip grip = ui_.grip("handle:" + name, Rect::around(middle, reach));
  if (grip.is_hovered || grip.is_held) {
    ui_.paint.disc(middle, radius + 4, faded(color, 0.2));
  }
  ui_.paint.ring(middle, radius, faded(ui_.colors.bezel, 0.7), 4);
  ui_.paint.ring(middle, radius, color, 1.5);

  // There is one pointer, so one handle at most is held.
  static Vec middle_at_press;
  if (grip.has_begun) {
    middle_at_press = middle;
  }
  const bool has_moved = grip.travel.length() > 0 || grip.motion.length() > 0;
  if (!grip.is_held || grip.has_begun || !has_moved) {
    return std::nullopt;
  }
  return screen_.clamp(middle_at_press + grip.travel);
}

void Stage::label(Rect on_screen, std::string_view words, Bgr555 color, Align align) const {
  const double size = std::clamp(std::round(4 + 3.5 * pixel()), 8.0, 16.0);
  ui_.paint.text(box_of(on_screen), words, {.color = to_rgba(color), .align = align, .size = size});
}

void Stage::legend(std::initializer_list<LegendEntry> entries) {
  constexpr double mark_width = 14;
  constexpr double gap = 16;
  TextStyle style{.color = ui_.colors.on_bezel, .size = 12};
  const auto is_shown = [this](const LegendEntry& entry) {
    return entry.caption.empty() || ui_.shows(entry.caption);
  };
  const auto total_width = [&] {
    double total = -gap;
    for (const LegendEntry& entry : entries) {
      total += is_shown(entry) ? mark_width + ui_.paint.text_width(entry.label, style) + gap : 0;
    }
    return total;
  };
  while (total_width() > bezel_.width - 8 && style.size > 9) {
    style.size -= 1;
  }

  Rect row{bezel_.middle().x - total_width() / 2, bezel_.bottom() - legend_height, bezel_.width,
           legend_height};
  for (const LegendEntry& entry : entries) {
    if (!is_shown(entry)) {
      continue;
    }
    const Rect mark = Rect::around(row.cut_left(mark_width).at(0.3, 0.5), 4);
    if (entry.mark == Mark::solid) {
      ui_.paint.fill(mark, to_rgba(entry.color));
    } else {
      ui_.paint.outline(mark, to_rgba(entry.color), 0, 1.5);
    }
    const Rect words = row.cut_left(ui_.paint.text_width(entry.label, style) + gap);
    ui_.paint.text(words, entry.label, style);
    if (!entry.caption.empty()) {
      ui_.place("caption:" + std::string(entry.caption),
                {mark.left, words.top + 6, words.right() - gap - mark.left, words.height - 12});
    }
  }
}

} // namespace subpixel::ui

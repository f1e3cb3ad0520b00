#include "labs/fixed/panel_count.hpp"

#include "base/number_text.hpp"
#include "labs/fixed/steps.hpp"

namespace subpixel::fixed {
namespace {

using ui::Rect;

constexpr int shortest_ruler = 4;
constexpr int longest_ruler = 10;
constexpr int most_visible_parts = 16;

void write(ui::Context& ui, const ui::Stage& screen, Rect box, std::string_view words,
           Bgr555 color) {
  ui.paint.text(box, words,
                {.color = to_rgba(color),
                 .align = ui::Align::middle,
                 .size = std::clamp(11 * screen.pixel(), 13.0, 28.0)});
}

// A block for each whole and one for the rest, with its count above. A negative number runs left.
void draw_ruler(ui::Context& ui, const ui::Stage& screen, fix raw, int parts) {
  const int64_t size = std::abs(int64_t{raw});
  if (size > int64_t{longest_ruler} * parts) {
    return;
  }
  const int count = static_cast<int>(size);
  const int sign = raw < 0 ? -1 : 1;
  const int wholes = std::max(shortest_ruler, (count + parts - 1) / parts);
  const Rect ruler = screen.box_of({14, 66, Screen::width - 28, 16});
  const double unit = ruler.width / wholes;
  const auto span = [&](double from, double length) {
    const double left = raw < 0 ? wholes - from - length : from;
    return Rect{ruler.left + left * unit, ruler.top, length * unit, ruler.height};
  };
  const auto write_at = [&](double place, double rows_down, int number, Bgr555 color) {
    Rect box = span(place - 0.45, 0.9);
    box.top += rows_down * box.height;
    write(ui, screen, box, std::to_string(sign * number), color);
  };

  ui.paint.fill(ruler, to_rgba(ink::grid));
  for (int whole = 0; whole * parts < count; whole++) {
    const int here = std::min(parts, count - whole * parts);
    const Bgr555 color = here == parts ? ink::orange : ink::blue;
    ui.paint.fill(span(whole, 1.0 * here / parts), to_rgba(color));
    write_at(whole + 0.5, -1, here, color);
  }
  const int cuts = parts <= most_visible_parts ? parts : 1;
  for (int cut = 0; cut <= wholes * cuts; cut++) {
    const Rect edge = span(1.0 * cut / cuts, 0);
    const bool is_whole = cut % cuts == 0;
    ui.paint.line(edge.at(0, 0), edge.at(0, is_whole ? 1.2 : 1),
                  to_rgba(is_whole ? ink::white : ink::background), 1.5);
    if (is_whole) {
      const int whole = cut / cuts;
      write_at(whole, 1.15, whole, ink::white);
    }
  }
}

} // namespace

void draw_count(ui::Context& ui, const ui::Stage& screen, const Model& model) {
  const Working& work = model.working();
  const int parts = 1 << work.bits;
  const std::string raw = std::to_string(work.a.raw);
  const std::string scale = std::to_string(parts);
  const auto write_line = [&](double top, const std::string& words, Bgr555 color = ink::white) {
    write(ui, screen, screen.box_of({8, top, Screen::width - 16, 18}), words, color);
  };

  write_line(8, "a = " + operand_text(ui.values, "a", work.a, work.bits));
  draw_ruler(ui, screen, work.a.raw, parts);
  write_line(104, translate(tr("fixed.panel.count", "raw", "scale"), {raw, scale}),
             work.a.has_wrapped ? ink::pink : ink::white);
  if (ui.shows("conversion")) {
    write_line(28, fill_in("a × {0} = {1}", {scale, format_number(work.a.typed * parts, 2)}));
    write_line(122, fill_in("{0} / {1} = {2}",
                            {raw, scale, format_number(fix_to_decimal(work.a.raw, work.bits), 8)}));
  }
  const std::string rounded_down = std::to_string(truncate_fix(work.a.raw, work.bits));
  if (ui.shows("shifted") && !ui.shows("rounded")) {
    write_line(138, fill_in("{0} >> {1} = {2}", {raw, std::to_string(work.bits), rounded_down}),
               ink::orange);
  }
  if (ui.shows("rounded")) {
    write_line(
        138,
        translate(tr("fixed.panel.rounded", "truncated", "rounded"),
                  {rounded_down, model.has_rounded_a() ? std::to_string(model.rounded_a()) : "?"}),
        ink::orange);
  }
}

} // namespace subpixel::fixed

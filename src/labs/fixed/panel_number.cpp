#include "labs/fixed/panel_number.hpp"

#include <bit>
#include <limits>

#include "base/number_text.hpp"
#include "ui/table.hpp"

namespace subpixel::fixed {
namespace {

using ui::Align;
using ui::Face;
using ui::Rect;

// 2 to the power of `exponent`, written out where that is readable.
std::string power_of_two(int exponent) {
  if (std::abs(exponent) > 40) {
    return "2^" + std::to_string(exponent);
  }
  return (exponent < 0 ? "1/" : "") + std::to_string(int64_t{1} << std::abs(exponent));
}

// With a raised exponent for the large ones. The top bit counts as negative.
void draw_weight(ui::Context& ui, Rect box, int bit, int exponent) {
  const std::string sign = bit == 31 ? "−" : "";
  const bool is_narrow = box.width < 36;
  const ui::TextStyle style{.color = ui.colors.muted,
                            .align = Align::middle,
                            .size = is_narrow && exponent < 0 ? 9.0 : 10.0};
  const std::string plain = sign + power_of_two(exponent);
  if (std::abs(exponent) <= (is_narrow ? 9 : 13)) {
    ui.paint.text(box.inset(1, 0), plain, style);
    return;
  }
  const double base_width = box.width * (bit == 31 ? 0.52 : 0.42);
  ui.paint.text(box.cut_left(base_width), sign + "2", {style.color, Align::right, Face::sans, 10});
  box.top -= 2.5;
  ui.paint.text(box, std::to_string(exponent), {.color = style.color, .size = 9});
}

void draw_bit(ui::Context& ui, Rect cell, const Number& number, int bit) {
  const uint32_t mask = 1U << bit;
  const bool is_set = (static_cast<uint32_t>(number.raw) & mask) != 0;
  const int exponent = bit - number.bits;
  const Rect square = cell.cut_top(26);

  bool is_hovered = false;
  if (number.parameter != nullptr) {
    const std::string worth = (bit == 31 ? "−" : "") + power_of_two(exponent);
    const std::string label =
        translate(tr("fixed.panel.bitLabel", "bit", "worth"), {std::to_string(bit), worth});
    const ui::Grip grip = ui.action("bit", bit, square, label, is_set);
    is_hovered = grip.is_hovered;
    if (grip.is_clicked) {
      ui.change({raw_edit(number.parameter, number.raw ^ static_cast<fix>(mask), number.bits)});
    }
  }

  const ui::Rgba color = exponent < 0 ? ui.colors.blue : ui.colors.orange;
  ui.paint.fill(square.inset(1, 0), is_set ? color : ui::faded(color, is_hovered ? 0.35 : 0.14), 3);
  ui.paint.text(square, is_set ? "1" : "0",
                {is_set ? ui.colors.surface : ui.colors.text, Align::middle, Face::mono});
  draw_weight(ui, cell, bit, exponent);
}

void draw_number_line(ui::Context& ui, Rect box, const Number& number) {
  const double gap = fix_to_decimal(1, number.bits);
  const double stored = fix_to_decimal(number.raw, number.bits);
  draw_caption(ui, box.cut_top(14),
               translate(tr("fixed.panel.gap", "type", "step"),
                         {fixed_format_name(number.bits), power_of_two(-number.bits)}));

  Rect labels = box.cut_bottom(14);
  const double pitch = box.width / 3;
  const ui::Vec middle = box.at(0.5, 0.65);
  ui.paint.line(box.at(0, 0.65), box.at(1, 0.65), ui.colors.muted);
  for (const int neighbour : {-1, 0, 1}) {
    const Rect label = labels.cut_left(pitch).inset(2, 0);
    const int64_t raw = int64_t{number.raw} + neighbour;
    if (raw == static_cast<fix>(raw)) {
      const ui::Rgba color = neighbour == 0 ? ui.colors.orange : ui.colors.muted;
      ui.paint.disc(middle + ui::Vec{neighbour * pitch, 0}, neighbour == 0 ? 5 : 3, color);
      ui.paint.text(label, format_number(stored + neighbour * gap, 6),
                    {color, Align::middle, Face::mono, 11});
    }
  }

  // The wanted number, unless it is further off than the line reaches.
  const double offset = (number.wanted - stored) / gap;
  if (std::abs(offset) <= 1.45) {
    const ui::Vec tip = middle + ui::Vec{offset * pitch, -4};
    ui.paint.triangle(tip, tip + ui::Vec{-5, -9}, tip + ui::Vec{5, -9}, ui.colors.text);
  }
}

void draw_float(ui::Context& ui, Rect box, double wanted) {
  const auto value = static_cast<float>(wanted);
  const auto bits = std::bit_cast<uint32_t>(value);
  const float magnitude = std::abs(value);
  const float gap = std::nextafter(magnitude, std::numeric_limits<float>::infinity()) - magnitude;
  draw_caption(
      ui, box.cut_top(14),
      translate(tr("fixed.panel.gap", "type", "step"), {"float", power_of_two(std::ilogb(gap))}));

  Rect strip = box.cut_top(22).inset(0, 3);
  const double pitch = strip.width / 32;
  for (int bit = 31; bit >= 0; bit--) {
    ui::Rgba color = bit >= 23 ? ui.colors.accent : ui.colors.blue;
    color = bit == 31 ? ui.colors.pink : color;
    const bool is_set = ((bits >> bit) & 1) != 0;
    ui.paint.fill(strip.cut_left(pitch).inset(0.75, 0), ui::faded(color, is_set ? 1 : 0.18));
  }

  Rect names = box.cut_top(13);
  ui.paint.text(names.cut_left(26), translate(tr("fixed.panel.sign")),
                {.color = ui.colors.pink, .size = 10});
  ui.paint.text(names.cut_left(9 * pitch - 26), translate(tr("fixed.panel.exponent")),
                {.color = ui.colors.accent, .align = Align::middle, .size = 10});
  ui.paint.text(names, translate(tr("fixed.panel.mantissa")),
                {.color = ui.colors.blue, .align = Align::middle, .size = 10});

  Rect numbers = box.cut_top(20);
  const ui::TextStyle style{ui.colors.text, Align::left, Face::mono, 12};
  if (ui.shows("hex")) {
    ui.paint.text(numbers.cut_left(84), format_hex(bits, 8), style);
  }
  ui.paint.text(numbers, format_number(value, 12),
                {style.color, Align::right, style.face, style.size});
}

} // namespace

int bits_a_row(double width) {
  return width >= 16 * 24 ? 16 : 8;
}

int bits_on_show(const ui::Context& ui, const Number& number) {
  return ui.shows("highBits") || number.raw >> 16 != 0 ? 32 : 16;
}

void draw_bits(ui::Context& ui, Rect box, const Number& number) {
  const int columns = bits_a_row(box.width);
  for (int bit = bits_on_show(ui, number) - 1; bit >= 0;) {
    Rect row = box.cut_top(bit_row_height);
    for (int column = 0; column < columns; column++, bit--) {
      draw_bit(ui, row.cut_left(box.width / columns), number, bit);
    }
  }
  box.cut_top(2);
  std::vector<ui::TableRow> rows{
      {translate(tr("fixed.panel.hex")), {format_hex(static_cast<uint32_t>(number.raw), 8)}},
      {translate(tr("fixed.panel.raw")), {std::to_string(number.raw)}},
      {translate(tr("fixed.panel.value")),
       {format_number(fix_to_decimal(number.raw, number.bits), number.bits)},
       ui.colors.orange}};
  if (!ui.shows("hex")) {
    rows.erase(rows.begin());
  }
  draw_table(ui, box, rows);
}

void draw_neighbours_and_float(ui::Context& ui, Rect box, const Number& number) {
  draw_number_line(ui, box.cut_top(58), number);
  box.cut_top(14);
  draw_float(ui, box, number.wanted);
}

} // namespace subpixel::fixed

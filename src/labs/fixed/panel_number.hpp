// Figures about one number: an operand or the result.
#pragma once

#include "labs/fixed/model.hpp"
#include "ui/context.hpp"

namespace subpixel::fixed {

struct Number {
  const char* parameter = nullptr; // null for the result, whose bits cannot be flipped
  double wanted = 0;
  fix raw = 0;
  int bits = fix_bits;
};

constexpr double bit_row_height = 42;

// Sixteen to a row, or eight where those would be too small to tap.
[[nodiscard]] int bits_a_row(double width);

// All 32, or the low 16 where a lesson leaves out high ones that are all 0.
[[nodiscard]] int bits_on_show(const ui::Context& ui, const Number& number);

void draw_bits(ui::Context& ui, ui::Rect box, const Number& number);

// The stored value between its neighbours, and the same number as a 32-bit float.
void draw_neighbours_and_float(ui::Context& ui, ui::Rect box, const Number& number);

} // namespace subpixel::fixed

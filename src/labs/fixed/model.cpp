#include "labs/fixed/model.hpp"

#include <algorithm>
#include <cmath>

#include "base/number_text.hpp"

namespace subpixel::fixed {
namespace {

// As many as fit. Only a product that has long since overflowed needs more.
constexpr int shown_bits = 56;
constexpr int bit_pitch = 4;
constexpr int strip_height = 8;

int left_of_bit(int bit) {
  return Screen::width - 8 - (bit + 1) * bit_pitch;
}

Bgr555 ink_for_bit(const BitRow& row, int bit) {
  if (bit < row.fraction_bits) {
    return ink::blue;
  }
  return bit < 32 ? ink::orange : ink::violet;
}

void draw_bit_row(Screen& screen, const BitRow& row, int top) {
  for (int bit = 0; bit < std::min(row.width, shown_bits); bit++) {
    const bool is_set = ((row.value >> bit) & 1) != 0;
    const Bgr555 color = blend(ink::background, ink_for_bit(row, bit), is_set ? 1 : 0.2F);
    screen.fill(left_of_bit(bit), top, bit_pitch - 1, strip_height, color);
  }
  // The binary point.
  screen.fill(left_of_bit(row.fraction_bits - 1) - 1, top - 1, 1, strip_height + 3, ink::white);
}

} // namespace

void Model::start(const Values& values) {
  working_ = work_out(values.choice<Operation>("op"), values.number("a"), values.number("b"),
                      values.whole("bits"));
  if (setting.written) {
    use_written(working_, setting.written);
  }
  frame_ = 0;
}

void Model::step(const InputFrame& /*input*/) {
  frame_++;
}

std::array<BitRow, row_count> Model::bit_rows() const {
  const Working& work = working_;
  const int bits = work.bits;
  BitRow first{work.first, 64, 2 * bits, has_reached(stage::first_step) && !work.has_stopped};
  if (work.operation == Operation::add || work.operation == Operation::subtract) {
    first.fraction_bits = bits;
  } else if (work.operation == Operation::multiply_rounded) {
    first.width = 32;
    first.fraction_bits = 0;
  }
  return {{
      {work.a.raw, 32, bits},
      {work.b.raw, 32, bits},
      first,
      {work.second, 64, bits, has_reached(stage::second_step) && work.has_result()},
      {work.result, 32, bits, has_reached(stage::result) && work.has_result()},
  }};
}

void Model::draw(Screen& screen) const {
  screen.clear(ink::background);
  int top = text_height;
  for (const BitRow& row : bit_rows()) {
    if (row.is_shown) {
      draw_bit_row(screen, row, top);
    }
    top += row_height;
  }
}

bool Model::has_rounded_a() const {
  return setting.exercise != "round" || !working_.has_stopped;
}

int Model::rounded_a() const {
  return setting.exercise == "round" ? static_cast<int>(working_.first)
                                     : round_fix(working_.a.raw, working_.bits);
}

void Model::report(JsonWriter& json) const {
  const Working& work = working_;
  const bool has_result = work.has_result();
  json.key("rawA").number(work.a.raw);
  json.key("rawB").number(work.b.raw);
  json.key("storedA").number(fix_to_decimal(work.a.raw, work.bits));
  json.key("truncatedA").number(truncate_fix(work.a.raw, work.bits));
  json.key("roundedA").number_if(has_rounded_a(), rounded_a());
  json.key("floatA").number(static_cast<float>(work.a.typed));
  json.key("raw").number_if(has_result, work.result);
  if (has_result) {
    json.key("hex").string(format_hex(static_cast<uint32_t>(work.result), 8));
  } else {
    json.key("hex").null();
  }
  json.key("value").number_if(has_result, work.value());
  json.key("exact").number(work.exact);
  json.key("error").number_if(has_result, work.error());
  json.key("overflow").boolean(work.overflows);
  json.key("divisionByZero").boolean(work.divides_by_zero);
}

Edits Model::adjust(const Values& values, Direction direction, int frames_held) const {
  if (!repeats_now(frames_held)) {
    return {};
  }
  const bool is_sideways = std::abs(direction.x) >= std::abs(direction.y);
  const int sign = (is_sideways ? direction.x : -direction.y) < 0 ? -1 : 1;
  const fix change = is_sideways ? sign : fix_from_int(sign, working_.bits);
  const bool is_b = values.choice<Inspected>("inspect") == Inspected::b;
  const fix raw = is_b ? working_.b.raw : working_.a.raw;
  return {raw_edit(is_b ? "b" : "a", add_fix(raw, change), working_.bits)};
}

Edit raw_edit(std::string_view name, fix raw, int bits) {
  return {std::string(name), format_number(fix_to_decimal(raw, bits), bits)};
}

} // namespace subpixel::fixed

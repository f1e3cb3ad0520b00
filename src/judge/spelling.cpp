#include "judge/spelling.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "base/number_text.hpp"
#include "kernels/fixed.hpp"

namespace subpixel::judge {
namespace {

std::string in_binary(uint32_t bits) {
  std::string text = "0b";
  for (int bit = std::max(4, 32 - std::countl_zero(bits)) - 1; bit >= 0; bit--) {
    text += (bits >> bit & 1) != 0 ? '1' : '0';
  }
  return text;
}

} // namespace

std::string color_text(const Exercise& exercise, int color) {
  if (exercise.numbers == "hex") {
    return format_hex(static_cast<uint32_t>(color), 4);
  }
  const auto part = [color](int shift) { return std::to_string(color >> shift & 31); };
  return fill_in("RGB15({0}, {1}, {2})", {part(0), part(5), part(10)});
}

std::string spelled(const Exercise& exercise, const vm::Leaf& leaf) {
  const cc::Type& type = *leaf.type;
  char* end = nullptr;
  const long long number = std::strtoll(leaf.value.c_str(), &end, 10);
  if (!type.is_integer() || leaf.value.empty() || *end != '\0') {
    return leaf.value;
  }
  if (type.scalar == cc::Scalar::boolean) {
    return translate(number != 0 ? tr("judge.isTrue") : tr("judge.isFalse"));
  }
  if (type.is_plain_char && number >= ' ' && number <= '~') {
    return {'\'', static_cast<char>(number), '\''};
  }
  if (type.alias == "fix" && exercise.numbers.empty()) {
    return leaf.value + " [" + format_number(fix_to_decimal(static_cast<fix>(number))) + "]";
  }
  const bool is_color = std::ranges::find(exercise.colors, leaf.path) != exercise.colors.end();
  if (is_color && number >= 0 && number < 0x8000 && exercise.numbers.empty()) {
    return color_text(exercise, static_cast<int>(number));
  }
  const bool is_mask = !cc::is_signed(type.scalar) && type.size() <= 4;
  if (is_mask && exercise.numbers == "binary") {
    return in_binary(static_cast<uint32_t>(number));
  }
  if (is_mask && exercise.numbers == "hex") {
    return format_hex(static_cast<uint32_t>(number), 2 * type.size());
  }
  return leaf.value;
}

std::string spelled(const Exercise& exercise, const vm::Reading& reading) {
  std::string text;
  for (size_t i = 0; i < std::min(reading.leaves.size(), most_spelled); i++) {
    text += reading.leaves[i].lead + spelled(exercise, reading.leaves[i]);
  }
  return text + (reading.leaves.size() > most_spelled ? ", …}" : reading.ending);
}

std::string call_text(const Exercise& exercise, const Variables& before) {
  std::string list;
  for (const vm::Reading& argument : before.arguments) {
    append_to_list(list, argument.name + " = " + spelled(exercise, argument));
  }
  return exercise.called + "(" + list + ")";
}

} // namespace subpixel::judge

#include "engine/packed_rows.hpp"

namespace subpixel {
namespace {

// A digit holds five bits, the lowest first. One from the second half has more digits after it.
constexpr std::string_view packing_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int bits_a_digit = 5;
constexpr uint64_t has_more = 1U << bits_a_digit;
constexpr int most_bits = 35;

// The first column seldom changes. It has the last bit, so that the next five fit in one digit.
size_t bit_of(size_t column) {
  return (column + PackedRow{}.size() - 1) % PackedRow{}.size();
}

// 0, -1, 1, -2 and so on become 0, 1, 2, 3.
uint64_t folded(int64_t difference) {
  return static_cast<uint64_t>(difference < 0 ? -2 * difference - 1 : 2 * difference);
}

int64_t unfolded(uint64_t number) {
  const auto half = static_cast<int64_t>(number / 2);
  return number % 2 == 0 ? half : -half - 1;
}

} // namespace

void RowPacker::add(const PackedRow& row) {
  uint64_t mask = 0;
  for (size_t column = 0; column < row.size(); column++) {
    mask |= row[column] != previous_[column] ? 1U << bit_of(column) : 0;
  }
  add_number(mask);
  for (size_t column = 0; column < row.size(); column++) {
    if (row[column] != previous_[column]) {
      add_number(folded(row[column] - previous_[column]));
    }
  }
  previous_ = row;
}

void RowPacker::add_number(uint64_t number) {
  for (; number >= has_more; number >>= bits_a_digit) {
    text_ += packing_digits[static_cast<size_t>(has_more + number % has_more)];
  }
  text_ += packing_digits[static_cast<size_t>(number)];
}

std::optional<PackedRow> RowUnpacker::next() {
  const std::optional<uint64_t> mask = take_number();
  if (!mask || *mask >> previous_.size() != 0) {
    return std::nullopt;
  }
  for (size_t column = 0; column < previous_.size(); column++) {
    const std::optional<uint64_t> change = (*mask >> bit_of(column) & 1) != 0 ? take_number() : 0;
    if (!change) {
      return std::nullopt;
    }
    previous_[column] += unfolded(*change);
  }
  return previous_;
}

std::optional<uint64_t> RowUnpacker::take_number() {
  uint64_t number = 0;
  for (int shift = 0; shift < most_bits && !text_.empty(); shift += bits_a_digit) {
    const size_t digit = packing_digits.find(text_.front());
    text_.remove_prefix(1);
    if (digit == std::string_view::npos) {
      break;
    }
    number |= (digit % has_more) << shift;
    if (digit < has_more) {
      return number;
    }
  }
  return std::nullopt;
}

} // namespace subpixel

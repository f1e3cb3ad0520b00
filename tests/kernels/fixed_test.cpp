#include "kernels/fixed_formats.hpp"

#include "support/testing.hpp"

using namespace subpixel;
using testing::floor_divide;

TEST_CASE("a decimal becomes the nearest 256th") {
  CHECK(fix_from_decimal(1.0 / 3) == 85);
  CHECK(fix_from_decimal(0.1) == 26);
  CHECK(fix_from_decimal(0.4) == 102);
  CHECK(fix_from_decimal(-0.1) == -26);
  CHECK(fix_from_int(-3) == -768);
}

TEST_CASE("truncating goes toward minus infinity") {
  CHECK(truncate_fix(384) == 1);
  CHECK(truncate_fix(-1) == -1);
  CHECK(truncate_fix(-384) == -2);
}

TEST_CASE("rounding takes halves up") {
  CHECK(round_fix(383) == 1);
  CHECK(round_fix(384) == 2);
  CHECK(round_fix(-128) == 0);
  CHECK(round_fix(-129) == -1);
  CHECK(round_fix(-384) == -1);
}

TEST_CASE("truncating and rounding agree with exact division") {
  testing::Dice dice(1);
  for (int i = 0; i < 2000; i++) {
    const fix value = dice.between(INT32_MIN, INT32_MAX - 0x80);
    CAPTURE(value);
    REQUIRE(truncate_fix(value) == floor_divide(value, 256));
    REQUIRE(round_fix(value) == floor_divide(2 * int64_t{value} + 256, 512));
  }
}

TEST_CASE("the simple multiply loses the first fraction, and the wide one keeps it") {
  const fix one_and_a_half = fix_from_decimal(1.5);
  CHECK(fix_to_decimal(multiply_rounded(one_and_a_half, one_and_a_half)) == 3);
  CHECK(fix_to_decimal(multiply_wide(one_and_a_half, one_and_a_half)) == 2.25);
  CHECK(fix_to_decimal(multiply_rounded(fix_from_decimal(0.4), fix_from_int(10))) == 0);
  CHECK(fix_to_decimal(multiply_wide(fix_from_decimal(0.4), fix_from_int(10))) == 3.984375);
  CHECK(fix_to_decimal(multiply_raw(one_and_a_half, one_and_a_half)) == 576);
}

TEST_CASE("adding and subtracting wrap in 32 bits") {
  CHECK(add_fix(INT32_MAX, 1) == INT32_MIN);
  CHECK(subtract_fix(INT32_MIN, 1) == INT32_MAX);
}

TEST_CASE("every operation is exact arithmetic wrapped to 32 bits, for all signs and formats") {
  const auto wrapped = [](int64_t exact) {
    constexpr int64_t span = int64_t{1} << 32;
    return exact - floor_divide(exact + span / 2, span) * span;
  };
  testing::Dice dice(9);
  for (int i = 0; i < 4000; i++) {
    const int largest = i % 2 == 0 ? 5000 : INT32_MAX - 0x8000;
    const fix a = dice.between(-largest, largest);
    const fix b = dice.between(1, largest) * (dice.between(0, 1) == 0 ? 1 : -1);
    const int bits = dice.between(0, 16);
    CAPTURE(a, b, bits);
    const int64_t one = std::llround(std::pow(2, bits));
    const int64_t rounded_a = floor_divide(2 * int64_t{a} + one, 2 * one);
    const int64_t sign = (a < 0) == (b < 0) ? 1 : -1;

    REQUIRE(truncate_fix(a, bits) == floor_divide(a, one));
    REQUIRE(round_fix(a, bits) == rounded_a);
    REQUIRE(fix_from_decimal(fix_to_decimal(a, bits), bits) == a);
    REQUIRE(add_fix(a, b) == wrapped(int64_t{a} + b));
    REQUIRE(subtract_fix(a, b) == wrapped(int64_t{a} - b));
    REQUIRE(multiply_raw(a, b) == wrapped(int64_t{a} * b));
    REQUIRE(multiply_rounded(a, b, bits) == wrapped(rounded_a * b));
    REQUIRE(multiply_wide(a, b, bits) == wrapped(floor_divide(int64_t{a} * b, one)));
    REQUIRE(divide_fix(a, b, bits) == wrapped(sign * floor_divide(std::abs(a) * one, std::abs(b))));
  }
}

TEST_CASE("the 24.8 functions that lessons quote are the lab's own with 8 fraction bits") {
  testing::Dice dice(3);
  for (int i = 0; i < 2000; i++) {
    const fix a = dice.between(-700'000, 700'000);
    const fix b = dice.between(-700'000, 700'000) | 1;
    CAPTURE(a, b);
    REQUIRE(fix_from_int(a) == fix_from_int(a, 8));
    REQUIRE(fix_from_decimal(a / 512.0) == fix_from_decimal(a / 512.0, 8));
    REQUIRE(fix_to_decimal(a) == fix_to_decimal(a, 8));
    REQUIRE(truncate_fix(a) == truncate_fix(a, 8));
    REQUIRE(round_fix(a) == round_fix(a, 8));
    REQUIRE(multiply_rounded(a, b) == multiply_rounded(a, b, 8));
    REQUIRE(multiply_wide(a, b) == multiply_wide(a, b, 8));
    REQUIRE(divide_fix(a, b) == divide_fix(a, b, 8));
  }
}

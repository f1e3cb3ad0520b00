#include "kernels/fixed.hpp"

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

#include "engine/parameter.hpp"

#include "base/number_text.hpp"
#include "support/languages.hpp"
#include "support/testing.hpp"

using namespace subpixel;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr Parameter any_dx{.name = "dx", .range = {-16, 16}, .step = 0.05};
constexpr Parameter any_count{
    .name = "count", .kind = ParameterKind::whole, .range = {1, 1e6}, .logarithmic = true};

Value accepted(const Parameter& parameter, std::string_view typed) {
  Value value;
  REQUIRE(read_value(parameter, typed, value).value_or("").empty());
  return value;
}

std::string refused(const Parameter& parameter, std::string_view typed) {
  const Value before{.number = {7}};
  Value value = before;
  const Refusal refusal = read_value(parameter, typed, value);
  REQUIRE(value == before);
  return refusal.value_or("accepted");
}

} // namespace

TEST_CASE("numbers are read as people type them") {
  const std::vector<std::pair<std::string, Fraction>> cases{
      {"1.5", {3, 2}},
      {"１．５", {3, 2}},
      {"1,5", {3, 2}},
      {"１。５", {3, 2}},
      {"1,500", {3, 2}},
      {"−2", {-2, 1}},
      {"－２", {-2, 1}},
      {"ー２", {-2, 1}},
      {"+2.", {2, 1}},
      {" .5 ", {1, 2}},
      {"\u3000.5\r\n", {1, 2}},
      {"\uFEFF0.5", {1, 2}},
      {"1e-1", {1, 10}},
      {"１Ｅ＋１", {10, 1}},
      {"1/3", {1, 3}},
      {"１／３", {1, 3}},
      {" 2 / -6 ", {-1, 3}},
      {"0,5/1,5", {1, 3}},
      {"-0", {0, 1}},
      {"0e999", {0, 1}},
      {"1e-999", {0, 1}},
      {"0.00390625", {1, 256}},
      {"0.3333333333333333", {1, 3}},
      {"0.30000000000000004", {3, 10}},
      {"0.333", {333, 1000}},
      {"0.7071067811865476", {35355339, 50000000}},
  };
  for (const auto& [typed, expected] : cases) {
    CAPTURE(typed);
    CHECK(accepted(any_dx, typed).number == expected);
  }
}

TEST_CASE("a count may have thousands separators") {
  for (const char* typed :
       {"10000", "10,000", "10.000", "10 000", "１０，０００", "1e4", "10000.0"}) {
    CAPTURE(typed);
    CHECK(accepted(any_count, typed).number == Fraction{10000});
  }
  CHECK(accepted(any_count, "1,000,000").number == Fraction{1000000});
  CHECK_THAT(refused(any_count, "1,5"), ContainsSubstring("is not whole"));
  CHECK_THAT(refused(any_count, "1,00,0"), ContainsSubstring("is not a number"));
}

TEST_CASE("a comma is whichever the range allows, and is refused where it allows both") {
  constexpr Parameter wide{.name = "a", .range = {-8e6, 8e6}};
  CHECK_THAT(refused(wide, "2,048"), ContainsSubstring("2048") && ContainsSubstring("2.048"));
  CHECK(accepted(any_dx, "2,048").number == Fraction{256, 125});
  for (const auto& [typed, expected] : std::vector<std::pair<std::string, Fraction>>{
           {"1,000,000", {1000000}},
           {"-32,768.5", {-65537, 2}},
           {"1.000,5", {2001, 2}},
           {"2 048", {2048}},
           {"2.048", {256, 125}},
           {"0,125", {1, 8}},
           {"2,5", {5, 2}},
       }) {
    CAPTURE(typed);
    CHECK(accepted(wide, typed).number == expected);
  }
}

TEST_CASE("a number may have its own unit, or a word for its size") {
  constexpr Parameter angle{.name = "angle", .unit = {"°"}, .range = {-180, 180}};
  for (const char* typed : {"-37°", "−37 °", "－３７度", "-37 deg", "-37 degrees"}) {
    CAPTURE(typed);
    CHECK(accepted(angle, typed).number == Fraction{-37});
  }
  for (const char* typed : {"100万", "１００万", "1000k", "0.01億", "1,000千"}) {
    CAPTURE(typed);
    CHECK(accepted(any_count, typed).number == Fraction{1000000});
  }
  CHECK(accepted(any_count, "1万5千").number == Fraction{15000});
  CHECK_THAT(refused(any_count, "9万1万"), ContainsSubstring("is not a number"));
  CHECK_THAT(refused(angle, "37px"), ContainsSubstring("is not a number"));
}

TEST_CASE("what is not a number is refused by name") {
  for (const char* typed :
       {"NaN", "inf", "Infinity", "abc", "0x10", "1.2.3", "1 2", "1 1/2", "1/2/3", "--1", "1e", ".",
        "/3", "1/", "1½", "1px", "1e999/1e999", "\xEF\xBC"}) {
    CAPTURE(typed);
    CHECK(refused(any_dx, typed) ==
          "dx takes a number from -16 to 16. “" + std::string(typed) + "” is not a number.");
  }
  CHECK_THAT(refused(any_dx, "1/0"), ContainsSubstring("“1/0” divides by zero"));
  CHECK_THAT(refused(any_dx, "16.01"), ContainsSubstring("“16.01” is out of range"));
  CHECK_THAT(refused(any_dx, "-1e999"), ContainsSubstring("out of range"));
  CHECK_THAT(refused(any_dx, " "), ContainsSubstring("No value"));
  CHECK_THAT(refused(any_dx, std::string(100000, '0')), ContainsSubstring("…” is too long"));
  CHECK_THAT(refused(any_dx, "{1}"), ContainsSubstring("“{1}”"));
  testing::use_language("ja");
  CHECK_THAT(refused(any_dx, "1/0"), ContainsSubstring("0 で割っています"));
}

TEST_CASE("any fraction survives being typed, written and passed as a double") {
  testing::Dice dice(5);
  for (int i = 0; i < 2000; i++) {
    const int denominator = dice.between(1, i % 2 == 0 ? 300 : 1'000'000);
    const int numerator = dice.between(-16 * denominator, 16 * denominator);
    CAPTURE(numerator, denominator);
    const Value value =
        accepted(any_dx, std::to_string(numerator) + "/" + std::to_string(denominator));
    REQUIRE(value.number.numerator * denominator == numerator * value.number.denominator);
    REQUIRE(accepted(any_dx, write_value(any_dx, value)) == value);
    REQUIRE(Fraction::from_double(value.number.to_double()) == value.number);
  }
}

TEST_CASE("a value is written back the way it was typed") {
  CHECK(write_value(any_dx, accepted(any_dx, "1/4")) == "1/4");
  CHECK(write_value(any_dx, accepted(any_dx, "0.250")) == "0.25");
  CHECK(write_value(any_dx, accepted(any_dx, "4/2")) == "2");
  CHECK(format_fixed(4518.5, 0) == "4519");
  CHECK(format_fixed(-0.125, 2) == "-0.13");
  CHECK(format_fixed(-0.0001, 2) == "0.00");
}

TEST_CASE("sliders and arrow keys land on round values inside the range") {
  CHECK(slider_value(any_dx, 0.5) == 0);
  CHECK(slider_value(any_dx, 2) == 16);
  CHECK(slider_value(any_count, 0.5) == 1000);
  CHECK(slider_position(any_count, 1000) == Catch::Approx(0.5));
  CHECK(nudged_value(any_dx, 1.0 / 3, 1) == Catch::Approx(0.4));
  CHECK(nudged_value(any_dx, 15.9, 10) == 16);
  CHECK(nudged_value(any_count, 1000, 1) == 1100);
  CHECK(nudged_value(any_count, 1000, -1) == 990);
  CHECK(nudged_value(any_count, 2, -5) == 1);
}

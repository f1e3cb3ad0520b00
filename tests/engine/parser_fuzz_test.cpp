// Seeded mutations of real input, for everything that the engine reads from a person or a browser.
#include "base/number_text.hpp"
#include "engine/pads/identity.hpp"
#include "support/lab_session.hpp"

using namespace subpixel;

namespace {

std::string mutated(std::string text, testing::Dice& dice) {
  constexpr auto pieces = std::to_array<std::string_view>({"-",        "+",
                                                           ".",        ",",
                                                           "/",        "e",
                                                           "e308",     "e-999",
                                                           "0",        "9999999999999999999",
                                                           "_",        " ",
                                                           "１",       "−",
                                                           "\xEF\xBC", "\xE3\x80\x80",
                                                           "nan",      "inf",
                                                           "0x",       "Vendor: ",
                                                           "-ffff-",   "%n"});
  for (int changes = dice.between(1, 4); changes > 0; changes--) {
    const auto at = static_cast<size_t>(dice.between(0, static_cast<int>(text.size())));
    text.erase(at, static_cast<size_t>(dice.between(0, 2)));
    const auto piece = static_cast<size_t>(dice.between(0, static_cast<int>(pieces.size()) + 3));
    text.insert(at, piece < pieces.size() ? std::string(pieces[piece])
                                          : std::string{static_cast<char>(dice.between(1, 255))});
  }
  return text;
}

} // namespace

TEST_CASE("any text is either refused by name, or a value in range that reads back the same") {
  constexpr std::array samples{"1/3", "-0,25", "１．５", "10,000", "1e-1", "on", "7"};
  testing::Dice dice(1);
  for (const LabSpec* spec : lab_catalog()) {
    for (const Parameter& parameter : spec->parameters) {
      for (size_t round = 0; round < 140 && parameter.kind != ParameterKind::text; round++) {
        const std::string typed = mutated(samples[round % samples.size()], dice);
        CAPTURE(parameter.name, typed);
        Value value;
        if (const Refusal refusal = read_value(parameter, typed, value)) {
          REQUIRE(refusal->find(parameter.name) != std::string::npos);
          continue;
        }
        Value again;
        REQUIRE_FALSE(read_value(parameter, write_value(parameter, value), again));
        REQUIRE(again.number == value.number);
        if (parameter.kind != ParameterKind::choice) {
          REQUIRE(value.number.to_double() >= parameter.range.min);
          REQUIRE(value.number.to_double() <= parameter.range.max);
        }
      }
    }
  }
}

TEST_CASE("any text is either refused as a recording, or one that reads back the same") {
  testing::Dice dice(2);
  int accepted = 0;
  for (int round = 0; round < 20'000; round++) {
    const std::string text = mutated("5.10.16.-3.127.0_0.40.0.0.0.0.1.-5580.5010.8.17", dice);
    if (const std::optional<Recording> recording = Recording::from_text(text)) {
      CAPTURE(text);
      const std::string written = recording->to_text(longest_run);
      REQUIRE(Recording::from_text(written).value_or(Recording{}).to_text(longest_run) == written);
      accepted++;
    }
  }
  CHECK(accepted > 20);
}

TEST_CASE("any name of a pad gives ids that USB allows, or none") {
  constexpr std::array samples{"Pad (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", "45e-b13-Xbox"};
  testing::Dice dice(3);
  for (size_t round = 0; round < 10'000; round++) {
    const std::string name = mutated(samples[round % samples.size()], dice);
    CAPTURE(name);
    const UsbIds ids = identify(name, false).ids.value_or(UsbIds{});
    REQUIRE(((ids.vendor | ids.product) & ~0xFFFF) == 0);
  }
}

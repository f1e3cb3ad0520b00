#include "engine/recording.hpp"

#include <cmath>

#include "support/testing.hpp"

using namespace subpixel;

TEST_CASE("a recording matches a plain list of frames, and survives being a link") {
  testing::Dice dice(6);
  Recording recording;
  std::vector<InputFrame> expected;
  for (int i = 0; i < 600; i++) {
    if (dice.between(0, 20) == 0) {
      expected.resize(static_cast<size_t>(dice.between(0, static_cast<int>(expected.size()))));
    }
    const InputFrame input{static_cast<uint16_t>(dice.between(0, 1) * key::left),
                           static_cast<int16_t>(dice.between(-1, 0) * 127), 0,
                           static_cast<uint8_t>(dice.between(0, 1) * 240)};
    recording.record(static_cast<int>(expected.size()), input);
    expected.push_back(input);

    const Recording copy = Recording::from_text(recording.to_text(longest_run)).value();
    for (size_t frame = 0; frame < expected.size() + 2; frame++) {
      const InputFrame wanted = frame < expected.size() ? expected[frame] : InputFrame{};
      REQUIRE(recording.at(static_cast<int>(frame)) == wanted);
      REQUIRE(copy.at(static_cast<int>(frame)) == wanted);
    }
  }
}

TEST_CASE("an hour of steering fits in a link, and comes back exactly") {
  Recording recording;
  const auto steering = [](int frame) {
    const double turn = frame / 40.0;
    return InputFrame{static_cast<uint16_t>(frame / 50 % 2),
                      static_cast<int16_t>(127 * std::cos(turn)),
                      static_cast<int16_t>(90 * std::sin(turn))};
  };
  for (int frame = 0; frame < longest_run; frame++) {
    recording.record(frame, steering(frame));
  }
  const std::string text = recording.to_text(longest_run);
  CHECK(text.size() < 1'000'000);
  const Recording copy = Recording::from_text(text).value();
  int differing = 0;
  for (int frame = 0; frame < longest_run; frame++) {
    differing += copy.at(frame) == steering(frame) ? 0 : 1;
  }
  CHECK(differing == 0);
  CHECK_FALSE(Recording::from_text(text + "!").has_value());
  CHECK_FALSE(Recording::from_text(text + text.substr(text.find('~') + 1)).has_value());
}

TEST_CASE("a link holds only the input before its frame") {
  const Recording recording = Recording::from_text("5.10.16.0.0.0_3.2.0.-127.4.9").value();
  CHECK(recording.at(18) == InputFrame{0, -127, 4, 9});
  CHECK(recording.to_text(8) == "5.3.16.0.0.0");
  CHECK(recording.to_text(5).empty());
}

TEST_CASE("a damaged recording is refused") {
  for (const char* text : {"x", "1.2.3.4.5", "1.2.3.4.5.6.7", "1.2.3.4.5.6_", "-1.2.0.0.0.0",
                           "1.0.16.0.0.0", "1.2.1024.0.0.0", "1.2.0.128.0.0", "1.2.0.0.-128.0",
                           "1.2.0.0.0.241", "216000.1.16.0.0.0", "99999999999.1.16.0.0.0"}) {
    CAPTURE(text);
    CHECK_FALSE(Recording::from_text(text).has_value());
  }
}

TEST_CASE("raw input adds five fields to a stretch") {
  const std::string text = "2.3.0.0.0.0.2.-10000.40.8.4294967295_0.1.1.0.0.0";
  const Recording recording = Recording::from_text(text).value_or(Recording{});
  CHECK(recording.at(2).raw == RawInput{RawInput::Source::pad, UpLeft, -10000, 40, UINT32_MAX});
  CHECK(recording.to_text(10) == text);
  for (const char* damaged : {"0.1.0.0.0.0.2.0.0.0", "0.1.0.0.0.0.3.0.0.0.0",
                              "0.1.0.0.0.0.2.10001.0.0.0", "0.1.0.0.0.0.2.0.0.9.0"}) {
    CHECK_FALSE(Recording::from_text(damaged).has_value());
  }
}

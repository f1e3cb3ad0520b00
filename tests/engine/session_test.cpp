#include "support/lab_session.hpp"

using namespace subpixel;
using Catch::Matchers::ContainsSubstring;
using testing::LabSession;

TEST_CASE("set and open are all or nothing") {
  LabSession session("motion", {{"dx", "2"}});
  session.step(10);
  const std::string before = testing::status_json(session);

  CHECK_THAT(*session.set({{"dx", "3"}, {"dy", "NaN"}}), ContainsSubstring("dy takes"));
  CHECK_THAT(*session.set({{"dx", "3"}, {"dz", "1"}}), ContainsSubstring("no parameter “dz”"));
  CHECK_THAT(*session.set({{"number", "double"}}), ContainsSubstring("int, fixed, float, dda"));
  CHECK_THAT(*session.open("nope", {}), ContainsSubstring("no lab “nope”"));
  CHECK_THAT(*session.open("line", {{"x1", "1.5"}}), ContainsSubstring("x1 takes a whole"));
  CHECK_THAT(*session.seek("-1"), ContainsSubstring("frame takes"));
  CHECK_THAT(*session.step("1e9", {}), ContainsSubstring("step takes"));
  CHECK_THAT(*session.set_rate("0"), ContainsSubstring("rate takes"));
  CHECK(testing::status_json(session) == before);
}

TEST_CASE("open gives the defaults at frame 0, and stays paused") {
  LabSession session("motion", {{"dy", "2"}});
  session.step(10);
  REQUIRE_FALSE(session.set_rate("1/4"));
  REQUIRE_FALSE(session.open("motion", {{"dx", "3"}}));
  CHECK(testing::status_json(session) == testing::status_json(LabSession("motion", {{"dx", "3"}})));
}

TEST_CASE("a change recomputes a paused run, and starts a playing one again") {
  LabSession session("motion", {{"x0", "0"}, {"dx", "1"}});
  session.step(50);
  session.change({{"dx", "2"}});
  CHECK(session.readout("x") == 100);

  session.set_playing(true);
  session.change({{"number", "int"}});
  CHECK(session.frame() == 50);
  session.change({{"dx", "3"}});
  CHECK(session.frame() == 0);
}

TEST_CASE("every lab reports what it declares, and rewinds exactly through random input") {
  for (const LabSpec* spec : lab_catalog()) {
    CAPTURE(spec->name);
    LabSession session(spec->name);
    for (const Readout& readout : spec->readouts) {
      CHECK_FALSE(session.readout_text(std::string(readout.name)).empty());
    }

    testing::Dice dice(7);
    const int frames = std::min(120, session.timeline().lab().last_frame());
    std::vector<std::string> history;
    for (int frame = 0; frame < frames; frame++) {
      history.push_back(readouts_json(session));
      session.step(1, {static_cast<uint16_t>(dice.between(0, key::all)),
                       static_cast<int16_t>(dice.between(-127, 127) * dice.between(0, 1)), 0});
    }
    const Screen::Pixels last_picture = session.screen().pixels();
    for (; !history.empty(); history.pop_back()) {
      session.step(-1);
      REQUIRE(readouts_json(session) == history.back());
    }
    session.step(frames);
    CHECK((session.screen().pixels() == last_picture));
  }
}

TEST_CASE("every parameter of every lab works at its extremes") {
  for (const LabSpec* spec : lab_catalog()) {
    for (const Parameter& parameter : spec->parameters) {
      Edits extremes;
      for (const Option& option : parameter.options) {
        extremes.push_back({std::string(parameter.name), std::string(option.name)});
      }
      if (extremes.empty() && parameter.kind != ParameterKind::text) {
        extremes = {number_edit(parameter.name, parameter.range.min),
                    number_edit(parameter.name, parameter.range.max)};
      }
      for (const Edit& edit : extremes) {
        CAPTURE(spec->name, edit.name, edit.text);
        LabSession session(spec->name, {edit});
        session.step(700, {.keys = key::right});
        const Screen::Pixels& pixels = session.screen().pixels();
        CHECK(std::ranges::max(pixels) < 0x8000);
      }
    }
  }
}

TEST_CASE("stepping stops at both ends of a run") {
  LabSession session("line", {{"x0", "0"}, {"y0", "0"}, {"x1", "3"}, {"y1", "8"}});
  session.step(100);
  CHECK(session.frame() == 8);
  session.step(-100);
  CHECK(session.frame() == 0);
}

TEST_CASE("random values, steering and rewinds keep every lab sound") {
  testing::Dice dice(13);
  const auto random_edit = [&dice](const Parameter& parameter) {
    if (parameter.kind == ParameterKind::choice) {
      const int last = static_cast<int>(parameter.options.size()) - 1;
      const Option& option = parameter.options[static_cast<size_t>(dice.between(0, last))];
      return Edit{std::string(parameter.name), std::string(option.name)};
    }
    // Often at an end of the range. Counts stay small, to keep the test quick.
    const double share = std::clamp(dice.between(-200'000'000, 1'200'000'000) / 1e9, 0.0, 1.0);
    const double max = parameter.logarithmic ? 300 : parameter.range.max;
    const double value = std::lerp(parameter.range.min, max, share);
    return number_edit(parameter.name,
                       parameter.kind == ParameterKind::whole ? std::round(value) : value);
  };

  for (const LabSpec* spec : lab_catalog()) {
    LabSession session(spec->name);
    const int last_parameter = static_cast<int>(spec->parameters.size()) - 1;
    for (int action = 0; action < 800; action++) {
      const Edit edit =
          random_edit(spec->parameters[static_cast<size_t>(dice.between(0, last_parameter))]);
      CAPTURE(testing::status_json(session), edit.name, edit.text);
      REQUIRE_FALSE(session.set({edit}));
      session.step(dice.between(-24, 20),
                   {static_cast<uint16_t>(dice.between(0, key::all)),
                    static_cast<int16_t>(dice.between(-127, 127) * dice.between(0, 1)), 0,
                    static_cast<uint8_t>(dice.between(0, 240) * dice.between(0, 1))});
      if (action % 10 == 0) {
        REQUIRE(std::ranges::max(session.screen().pixels()) < 0x8000);
      }
    }
  }
}

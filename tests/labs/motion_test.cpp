#include "support/lab_session.hpp"

using namespace subpixel;
using testing::LabSession;

namespace {

double x_after_600_frames(const char* number, const char* dx) {
  LabSession session("motion", {{"number", number}, {"x0", "0"}, {"dx", dx}});
  session.step(600);
  return session.readout("x");
}

} // namespace

TEST_CASE("the drift over 600 frames") {
  CHECK(x_after_600_frames("fixed", "1/3") == 199.21875);
  CHECK(x_after_600_frames("dda", "1/3") == 200);
  CHECK(x_after_600_frames("int", "1/3") == 0);
  CHECK(x_after_600_frames("fixed", "0.1") == 60.9375);
  CHECK(x_after_600_frames("float", "0.1") == 59.999656677246094);
  CHECK(x_after_600_frames("dda", "0.1") == 60);
}

TEST_CASE("the ball is drawn where its position rounds to, in every type") {
  for (const char* number : {"fixed", "float", "dda"}) {
    CAPTURE(number);
    LabSession session(
        "motion", {{"number", number}, {"x0", "10"}, {"y0", "20.25"}, {"dx", "0.5"}, {"dy", "0"}});
    session.step(1);
    CHECK(session.readout("x") == 10.5);
    CHECK(session.readout("px") == 11);
    CHECK(session.readout("py") == 20);
    CHECK(session.screen().at(11, 20) == ink::orange);
    CHECK(session.screen().at(10, 20) != ink::orange);

    session.change({{"rounding", "truncate"}});
    CHECK(session.readout("px") == 10);
    CHECK(session.screen().at(10, 20) == ink::orange);
  }
}

TEST_CASE("the DDA stays on the exact path through any number of bounces") {
  testing::Dice dice(8);
  for (int i = 0; i < 30; i++) {
    const auto fraction = [&](int low, int high) {
      const int denominator = dice.between(1, 9000);
      return std::to_string(dice.between(low * denominator, high * denominator)) + "/" +
             std::to_string(denominator);
    };
    const Edits edits{{"number", "dda"},
                      {"x0", fraction(0, 235)},
                      {"dx", fraction(-16, 16)},
                      {"dy", fraction(-16, 16)}};
    LabSession session("motion", edits);
    session.step(3000);
    CAPTURE(testing::status_json(session));
    REQUIRE(session.readout("error") < 1e-9);
  }
}

TEST_CASE("holding dy at 1 changes the speed, and aiming by angle does not") {
  CHECK(LabSession("motion", {{"aim", "dy1"}, {"dx", "0"}}).readout("speed") == 1);
  CHECK(LabSession("motion", {{"aim", "dy1"}, {"dx", "0.75"}}).readout("speed") == 1.25);
  for (const char* angle : {"0", "30", "-100", "179"}) {
    const LabSession session("motion", {{"aim", "angle"}, {"angle", angle}, {"speed", "2"}});
    CHECK(session.readout("speed") == Catch::Approx(2));
    CHECK(session.readout("heading") == Catch::Approx(std::stod(angle)));
  }
}

TEST_CASE("steering changes dx, and is undone by rewinding") {
  LabSession session("motion", {{"number", "dda"}, {"x0", "100"}, {"dx", "0"}, {"dy", "1/3"}});
  session.step(10, {.keys = key::right});
  CHECK(session.values().text("dx") == "0.4");
  CHECK(session.values().text("dy") == "1/3");
  CHECK(session.readout("x") == Catch::Approx(100 + 0.04 * 55));

  session.change({{"number", "float"}});
  CHECK(session.readout("x") == Catch::Approx(100 + 0.04 * 55));

  session.step(-5);
  CHECK(session.values().text("dx") == "0.2");
  session.reset();
  CHECK(session.values().text("dx") == "0");
  session.step(10);
  CHECK(session.readout("x") == 100);
}

TEST_CASE("the stick pushes the ball the way it points, after a bounce too") {
  LabSession session("motion", {{"x0", "230"}, {"dx", "1"}, {"dy", "0"}});
  session.step(10);
  session.step(10, {.stick_x = -127});
  session.step(10, {.stick_y = 127});
  CHECK(session.readout("vx") == Catch::Approx(-1.4));
  CHECK(session.readout("vy") == Catch::Approx(-0.4));
}

TEST_CASE("steering by angle keeps the speed") {
  LabSession session("motion", {{"aim", "angle"}, {"angle", "0"}, {"speed", "0.5"}});
  session.step(40, {.keys = key::up});
  CHECK(session.values().text("angle") == "-90");
  CHECK(session.readout("speed") == Catch::Approx(0.5));
}

TEST_CASE("the race gives every type's drift at once") {
  LabSession session("motion", {{"race", "true"}, {"x0", "0"}, {"dx", "1/3"}});
  session.step(600);
  CHECK(session.readout("driftInt") == -200);
  CHECK(session.readout("driftFixed") == 199.21875 - 200);
  CHECK(session.readout("driftFloat") == x_after_600_frames("float", "1/3") - 200);
  CHECK(session.readout("driftDda") == 0);
}

TEST_CASE("with k fraction bits the ball moves by the nearest a / 2^k") {
  for (int bits = 0; bits <= 16; bits++) {
    CAPTURE(bits);
    LabSession session(
        "motion", {{"number", "fixed"}, number_edit("bits", bits), {"x0", "0"}, {"dx", "1/3"}});
    session.step(300);
    const int one = 1 << bits;
    const int nearest_third = (one + 1) / 3;
    CHECK(session.readout("rawDx") == nearest_third);
    CHECK(session.readout("x") == 300.0 * nearest_third / one);
  }
}

TEST_CASE("storing the rounded position back loses the fraction") {
  LabSession session("motion",
                     {{"number", "fixed"}, {"storeRounded", "on"}, {"x0", "20"}, {"dx", "0.4"}});
  session.step(100);
  CHECK(session.readout("x") == 20);
  session.change({{"dx", "0.6"}});
  CHECK(session.readout("x") == 120);
}

TEST_CASE("A and B are used as given, negative and improper too") {
  LabSession session("motion", {{"number", "dda"},
                                {"aim", "ratio"},
                                {"x0", "100"},
                                {"y0", "50"},
                                {"ax", "-7"},
                                {"bx", "4"},
                                {"ay", "14"},
                                {"by", "6"}});
  for (int64_t n = 0; n < 30; n++, session.step(1)) {
    CHECK(session.readout("qx") == testing::floor_divide(400 - 7 * n, 4));
    CHECK(session.readout("rx") == (400 - 7 * n) % 4);
    CHECK(session.readout("qy") == testing::floor_divide(300 + 14 * n, 6));
    CHECK(session.readout("ry") == 14 * n % 6);
  }
}

TEST_CASE("a large A with a finely divided start does not overflow the DDA") {
  LabSession session(
      "motion",
      {{"number", "dda"}, {"aim", "ratio"}, {"x0", "0.12345679"}, {"ax", "150"}, {"bx", "1"}});
  session.step(1);
  CHECK(session.readout("x") == Catch::Approx(150.12345679).margin(1e-6));
}

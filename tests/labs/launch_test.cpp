#include "labs/launch/knockout.hpp"
#include "support/lab_session.hpp"

using namespace subpixel;
using Catch::Approx;
using testing::LabSession;

TEST_CASE("the model's KO percents, with nothing fitted") {
  for (const auto& [value, percent] :
       {std::pair{0, 124}, {89, 153}, {92, 154}, {97, 156}, {102, 158}, {127, 165}}) {
    CAPTURE(value);
    LabSession session("launch", {number_edit("sx", value), number_edit("sy", -value),
                                  number_edit("percent", percent)});
    CHECK(session.readout("koPercent") == percent);
    CHECK(session.readout_text("ko") == "true");
    session.change({number_edit("percent", percent - 1)});
    CHECK(session.readout_text("ko") == "false");
  }
}

TEST_CASE("the players' measurements are kept as they gave them") {
  std::vector<int> percents;
  percents.reserve(measured_sticks.size());
  for (const MeasuredStick& stick : measured_sticks) {
    percents.push_back(stick.ko_percent);
  }
  CHECK(percents == std::vector{154, 0, 155, 156, 157, 158, 165});
}

TEST_CASE("halving finds the same KO percent as trying each in turn") {
  testing::Dice dice(10);
  const auto any = [&dice](int low, int high) { return 1.0 * dice.between(low, high); };
  for (int trial = 0; trial < 400; trial++) {
    const launch::Throw thrown{any(0, 50),  any(0, 50), any(0, 200),
                               any(0, 400), any(0, 90), any(20, 200)};
    const StickValue hold{dice.between(-127, 127), dice.between(-127, 127)};
    int percent = 0;
    while (percent < 1000 && outcome_of(thrown.launch(percent, hold)) == BlastNone) {
      percent++;
    }
    CAPTURE(trial);
    REQUIRE(thrown.ko_percent(hold).value_or(1000) == percent);
  }
}

TEST_CASE("the model changes from a diagonal to sideways at 76°, and the players at 79°") {
  for (int degrees = 66; degrees <= 90; degrees++) {
    CAPTURE(degrees);
    const LabSession session("launch", {number_edit("angle", degrees)});
    const double gain = session.readout("diagonalGain");
    CHECK((degrees < 75 ? gain > 10 : gain <= 0));
    const launch::HoldSurvey survey({.degrees = 1.0 * degrees}, {});
    CHECK((survey.ko_damage(survey.best_hold()) - survey.ko_damage(0) < 2) == (degrees >= 76));
  }
  CHECK(LabSession("launch", {{"angle", "80"}}).readout("bestHold") == -23);
  CHECK(LabSession("launch", {{"controller", "gamecube"}}).readout("bestHold") == -45);
}

TEST_CASE("a hold square across the launch slows it fully only under 23°") {
  const auto input_y = [](double degrees) {
    const Point hold = Point::polar(to_radians(degrees - 90), 128);
    return LabSession("launch", {number_edit("sx", std::round(hold.x)),
                                 number_edit("sy", std::trunc(hold.y))})
        .readout("inputY");
  };
  CHECK(input_y(22) == -1);
  CHECK(input_y(23) > -1);
}

TEST_CASE("a throw that cannot KO has no KO percent") {
  const LabSession session("launch", {{"growth", "0"}, {"sx", "127"}, {"sy", "0"}});
  CHECK(session.readout_text("koPercent") == "null");
  CHECK(session.readout("angle") == Approx(70));
}

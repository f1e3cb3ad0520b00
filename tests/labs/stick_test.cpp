#include <set>

#include "support/lab_session.hpp"

using namespace subpixel;
using Catch::Approx;
using testing::LabSession;

TEST_CASE("each controller's value and input at 45°") {
  struct Row {
    const char* controller;
    int value;
    double input;
  };
  for (const auto [controller, value, input] :
       {Row{"pro", 89, 0.7542}, Row{"classic", 89, 0.7542}, Row{"gamecube", 92, 0.7797},
        Row{"gamepad", 97, 0.8220}, Row{"nunchuk", 102, 0.8644}, Row{"remote", 127, 1}}) {
    CAPTURE(controller);
    LabSession session("stick", {{"controller", controller}, {"sx", "127"}, {"sy", "-127"}});
    CHECK(session.readout("valueX") == value);
    CHECK(session.readout("inputY") == Approx(-input).margin(0.00005));
    CHECK(session.readout("diagonalInput") == Approx(input).margin(0.00005));
    session.change({{"sy", "0"}});
    CHECK(session.readout("valueX") == 127);
  }
  CHECK(LabSession("stick").readout("diagonalInput") == Approx(0.767).margin(0.0005));
}

TEST_CASE("the Wii Remote has nine positions") {
  std::set<std::string> inputs;
  for (int sx = -127; sx <= 127; sx += 18) {
    for (int sy = -127; sy <= 127; sy += 18) {
      const LabSession session(
          "stick", {{"controller", "remote"}, number_edit("sx", sx), number_edit("sy", sy)});
      inputs.insert(session.readout_text("inputX") + "," + session.readout_text("inputY"));
    }
  }
  CHECK(inputs.size() == 9);
  CHECK(inputs.contains("1,1"));
}

TEST_CASE("the angles follow the three constants") {
  LabSession session("stick");
  CHECK(session.readout("leastAngle") == Approx(11.3).margin(0.05));
  CHECK(session.readout("leastWholeAngle") == Approx(11.5).margin(0.05));
  CHECK(session.readout("fullAngle") == Approx(22.8).margin(0.05));
  session.change({{"asin", "on"}});
  CHECK(session.readout("fullAngle") == Approx(67.2).margin(0.05));

  session.change({{"asin", "off"}, {"divisor", "128"}, {"clamp", "0.5"}, {"cut", "0.5"}});
  CHECK(session.readout("leastAngle") == Approx(45));
  CHECK(session.readout("fullAngle") == Approx(60));
  session.change({{"clamp", "1"}, {"cut", "1"}});
  CHECK(session.readout_text("leastAngle") == "null");
  CHECK(session.readout_text("fullAngle") == "null");
}

TEST_CASE("only the GameCube and Classic controllers skip values, in jumps of 2 or 3") {
  for (const std::string controller : {"gamecube", "classic", "nunchuk", "pro", "gamepad"}) {
    LabSession session("stick", {{"controller", controller}, {"steps", "on"}, {"sy", "0"}});
    std::set<double> jumps;
    double previous = 0;
    for (int sx = 0; sx <= 127; sx++) {
      session.change({number_edit("sx", sx)});
      jumps.insert(session.readout("valueX") - previous);
      previous = session.readout("valueX");
    }
    const bool is_coarse = controller == "gamecube" || controller == "classic";
    CHECK(jumps == (is_coarse ? std::set{0.0, 2.0, 3.0} : std::set{0.0, 1.0}));
  }
}

TEST_CASE("a notch repeats within 1 to 3 units, and leans") {
  for (const auto& [controller, lean] :
       {std::pair{"gamecube", 1}, {"classic", 1}, {"nunchuk", -1}}) {
    CAPTURE(controller);
    LabSession session(
        "stick", {{"controller", controller}, {"wobble", "on"}, {"sx", "-127"}, {"sy", "127"}});
    std::set<double> landings;
    double sideways_excess = 0;
    for (int landing = 0; landing < 30; landing++) {
      session.step(12);
      landings.insert(session.readout("valueX"));
      sideways_excess += -session.readout("valueX") - session.readout("valueY");
    }
    CHECK(*landings.rbegin() - *landings.begin() == Approx(2).margin(1));
    CHECK(sideways_excess * lean > 0);
  }
}

TEST_CASE("a shifted neutral reaches further down, and notching stops short of the corner") {
  LabSession session("stick", {{"controller", "gamecube"}, {"shift", "23"}});
  CHECK(session.readout("downDiagonalY") == Approx(-115 / 118.0));
  CHECK(session.readout("sidewaysY") == 0);
  session.change({{"shift", "24"}});
  CHECK(session.readout("sidewaysY") < 0);

  session.change({{"notch", "10"}});
  CHECK(session.readout("diagonal") == Approx(102));
  session.change({{"notch", "35"}});
  CHECK(session.readout("diagonalInput") < 1);
}

#include "support/lab_session.hpp"

using namespace subpixel;
using testing::LabSession;

TEST_CASE("a tap gives one press, some frames held and one release") {
  LabSession session("pad", {{"demo", "off"}});
  std::string seen;
  for (const bool is_down : {false, true, true, true, false, false}) {
    session.step(1, {.keys = is_down ? key::l : uint16_t{0}});
    seen += session.readout_text("pressed") + "/" + session.readout_text("held") + "/" +
            session.readout_text("released") + " ";
  }
  CHECK(seen == "0/0/0 16/0/0 0/16/0 0/16/0 0/0/16 0/0/0 ");
}

TEST_CASE("of taps t frames long, polls n frames apart see t in n") {
  for (const int poll : {1, 4, 6, 10, 17}) {
    for (const int tap : {1, 3, 4, 12}) {
      CAPTURE(poll, tap);
      LabSession session("pad",
                         {{"view", "edges"}, number_edit("poll", poll), number_edit("tap", tap)});
      session.step(37 * poll + 9);
      CHECK(session.readout("taps") == poll);
      CHECK(session.readout("seen") == std::min(tap, poll));
      CHECK(session.readout("missed") == poll - std::min(tap, poll));
    }
  }
}

TEST_CASE("two taps that no poll separates count as one") {
  LabSession session("pad", {{"demo", "off"}, {"poll", "4"}});
  for (const char state : std::string_view("__XX_XXX____")) {
    session.step(1, {.keys = state == 'X' ? key::a : uint16_t{0}});
  }
  CHECK(session.readout("taps") == 2);
  CHECK(session.readout("missed") == 1);
}

TEST_CASE("a switch has only the positions of its kind") {
  const auto position = [](const char* kind, uint16_t keys) {
    LabSession session("pad", {{"kind", kind}});
    session.step(1, {.keys = keys});
    return session.readout_text("position");
  };
  CHECK(position("eight-way", key::up | key::left) == "\"up-left\"");
  CHECK(position("four-way", key::up | key::left) == "\"up\"");
  CHECK(position("four-way", key::left) == "\"left\"");
  CHECK(position("two-way", key::left) == "\"center\"");
}

TEST_CASE("the virtual stick rests near 0.5, never on it") {
  LabSession session("pad", {{"demo", "off"}});
  for (int frame = 0; frame < 200; frame++) {
    session.step(1);
    REQUIRE(std::abs(session.readout("x") - 0.5) == Catch::Approx(0.0096).margin(0.003));
  }
}

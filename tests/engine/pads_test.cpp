#include "engine/pads/controllers.hpp"
#include "support/readings.hpp"
#include "support/testing.hpp"

using namespace subpixel;
using testing::BrowserPad;
using Kind = Binding::Kind;

namespace {

// Each value is held for several polls.
Capture capture_of_axis(std::initializer_list<double> values) {
  BrowserPad pad;
  Capture capture(pad.read({0.02, *values.begin()}));
  for (const double value : values) {
    for (int poll = 0; poll < 3 && !capture.is_released(); poll++) {
      capture.see(pad.read({0.03, value}));
    }
  }
  return capture;
}

} // namespace

TEST_CASE("ids and families come from any browser's name") {
  const auto ids = [](const char* id) { return identify(id, true).ids; };
  CHECK(ids("Pad (STANDARD GAMEPAD Vendor: 054C Product: 09CC)") == UsbIds{0x54c, 0x9cc});
  CHECK(ids("79-6-Generic   USB  Joystick") == UsbIds{0x79, 0x6});
  CHECK(ids("a-1-Vendor: Acme") == UsbIds{0xa, 0x1});
  CHECK(ids("Vendor: 1 Product: 2 (Vendor: 0f0d Product: 00c1)") == UsbIds{0xf0d, 0xc1});
  for (const char* id :
       {"", "xinput", "0000-0000-Unknown", "12345-1-Long", "Ace-Face-Pad", "1-2"}) {
    CAPTURE(id);
    CHECK_FALSE(ids(id).has_value());
  }
  CHECK(identify("xinput", true).family == Family::xbox);
  CHECK(identify("54c-ce6-Wireless Controller", true).family == Family::playstation);
  CHECK(identify("Joy-Con (L/R) Extended Gamepad", true).family == Family::nintendo);
  CHECK(identify("2dc8-6101-SN30", true).family == Family::unknown);
}

TEST_CASE("a hat is found from any resting value, and gives all eight positions") {
  for (const double rest : {9.0 / 7, 23.0 / 7, -9.0 / 7, 8.0 / 7, 1.05, 5.0 / 3, 71.86}) {
    CAPTURE(rest);
    AxisWatcher watcher;
    CHECK(watcher.see(rest) == AxisReading{.is_hat = true});
    for (int k = 0; k < 8; k++) {
      CHECK(watcher.see(static_cast<float>(2.0 * k / 7 - 1)).position == Up + k);
    }
    CHECK(watcher.see(NAN).position == Center);
    CHECK(watcher.see(rest).position == Center);
  }
}

TEST_CASE("a hat that reads 0 until it is used is found at its first press, or its release") {
  AxisWatcher right;
  CHECK_FALSE(right.see(0).is_hat);
  CHECK(right.see(-3.0 / 7).position == Right);

  // Up is also what a stick or a trigger reads.
  AxisWatcher up;
  CHECK(up.see(-1).tilt == -1);
  CHECK(up.see(9.0 / 7).is_hat);
  CHECK(up.see(-1).position == Up);
}

TEST_CASE("a four-way hat is told by its thirds") {
  AxisWatcher watcher;
  CHECK(watcher.see(5.0 / 3).position == Center);
  CHECK(watcher.see(-1.0 / 3) == AxisReading{0, true, SwitchKind::four_way, Right});
  CHECK(watcher.see(1.0 / 3).position == Down);
  CHECK(watcher.see(1).position == Left);
}

TEST_CASE("no stick is taken for a hat, whatever it reads first") {
  for (int count = 0; count < 256; count++) {
    for (const double value : {count / 127.5 - 1, (count - 128) / 127.0, (count - 128) / 128.0}) {
      CAPTURE(value);
      REQUIRE_FALSE(AxisWatcher().see(value).is_hat);
    }
  }
  AxisWatcher overshooting;
  CHECK(overshooting.see(0.61).tilt == 0.61);
  CHECK(overshooting.see(1.1) == AxisReading{.tilt = 1});
  CHECK(overshooting.see(3.0 / 7).tilt == 3.0 / 7);
  CHECK(overshooting.see(INFINITY) == AxisReading{});
}

TEST_CASE("an axis that only overshoots stays an axis, and a sloppy hat is still a hat") {
  const auto last_of = [](std::initializer_list<double> values) {
    AxisWatcher watcher;
    AxisReading reading;
    for (const double value : values) {
      reading = watcher.see(value);
    }
    return reading;
  };
  CHECK(last_of({0, -1.0159, 0, 1}) == AxisReading{.tilt = 1});
  CHECK(last_of({0.01, 0.5, 1.3, -1}) == AxisReading{.tilt = -1});
  CHECK(last_of({1.005, -3.0 / 7, 1.005}) == AxisReading{.is_hat = true});
  CHECK(last_of({0, -0.429, 1.143, -0.429}).position == Right);
  CHECK(last_of({0.0039, 23.0 / 7, -1}).position == Up);
}

TEST_CASE("capture takes the axis that has gone furthest") {
  BrowserPad pad;
  Capture capture(pad.read({0, 0}));
  capture.see(pad.read({-0.52, -0.85}));
  CHECK(capture.binding() == Binding{Kind::axis, 1, 0, -1});
}

TEST_CASE("a binding counts a hat's first press, and names only inputs that the pad has") {
  CHECK(Binding{Kind::hat, 0, 0, Up}.amount(BrowserPad().read({-1})) == 1);
  const auto words = [](size_t buttons, bool is_standard) {
    const PadReading reading{.buttons = std::vector<ButtonReading>(buttons)};
    return describe({Kind::button, 12}, raw_pad_of(identify("Pad", is_standard), reading));
  };
  CHECK(words(17, true) == "switch 0 ↑");
  CHECK(words(12, false).empty());
}

TEST_CASE("a standard pad has six axes, one switch and labels; another has what it reports") {
  PadReading reading = BrowserPad().read({0, -1, 1, 0}, {0, 12, 15});
  reading.buttons[7] = {true, 0.25};
  const RawPad standard = raw_pad_of(identify("57e-2009-Pro Controller", true), reading);
  std::vector<double> axes;
  axes.reserve(standard.axes.size());
  for (const RawAxis& axis : standard.axes) {
    axes.push_back(axis.value);
  }
  CHECK(axes == std::vector{0.5, 0.0, 1.0, 0.5, 0.0, 0.25});
  CHECK(standard.buttons.size() == 11);
  CHECK(standard.button_mask() == 1);
  CHECK(standard.buttons[0].label == "B");
  CHECK(standard.position() == UpRight);

  const RawPad other = raw_pad_of(identify("57e-2009-Pro Controller", false), reading);
  CHECK(other.buttons.size() == 17);
  CHECK(other.buttons[0].label.empty());
  CHECK(other.switches.empty());
}

TEST_CASE("capture finds an input from wherever it rests, and waits for its release") {
  const Capture stick = capture_of_axis({0.05, -0.3, -0.8, -0.1, 0.2, 0.04});
  CHECK(stick.binding() == Binding{Kind::axis, 1, 0, -1});
  CHECK(stick.is_released());
  CHECK_FALSE(capture_of_axis({0.05, -0.8, -0.9, -1, -1}).is_released());
  CHECK(capture_of_axis({0.3, 0.35, 0.2, 0.45}).binding().kind == Kind::none);

  const Binding trigger{Kind::axis, 1, -1, 1};
  CHECK(capture_of_axis({-1, -0.6, 0.1, 1, -1, -1}).binding() == trigger);
  CHECK(capture_of_axis({1, -1, 1, 1}).binding() == Binding{Kind::axis, 1, 1, -1});
  // These two read 0 until they are touched.
  CHECK(capture_of_axis({0, -0.9, 0.1, 1, 0.1, -1, -1}).binding() == trigger);
  CHECK(capture_of_axis({0, 0.3, 1, 0.1, -1, -1, -1}).binding() == trigger);

  CHECK(capture_of_axis({9.0 / 7, -5.0 / 7, -3.0 / 7}).binding() ==
        Binding{Kind::hat, 1, 0, Right});
  CHECK(capture_of_axis({0, -1, 9.0 / 7}).binding() == Binding{Kind::hat, 1, 0, Up});
}

TEST_CASE("a trigger that reads 0 until it is touched is mapped forward, however it is pulled") {
  for (const int polls_a_pull : {2, 10, 40, 120}) {
    CAPTURE(polls_a_pull);
    BrowserPad pad;
    Capture capture(pad.read({0, 0, 0, 0}));
    // The last axis is another trigger, which wakes at the same time.
    for (int poll = 0; poll <= 2 * polls_a_pull + 60 && !capture.is_released(); poll++) {
      const double pull = std::max(0.0, 1 - std::abs(poll - polls_a_pull) / (1.0 * polls_a_pull));
      capture.see(pad.read({0, 0, 2 * pull - 1, -1}));
    }
    CHECK(capture.is_released());
    CHECK(capture.binding() == Binding{Kind::axis, 2, -1, 1});
  }
  CHECK(Binding{Kind::axis, 0, -1, 1}.amount(BrowserPad().read({0})) == 0);
}

TEST_CASE("a hat that comes as two axes is a switch, and a stick or two triggers are not") {
  Controllers controllers;
  BrowserPad browser;
  controllers.connect(0, identify("Arcade pad", false), 0);
  const auto hold = [&](double third, double fourth) -> const Controller& {
    controllers.update(0, browser.read({0, 0, third, fourth}));
    return *controllers.find(0);
  };
  hold(0, 0);
  hold(0, -1);
  REQUIRE(hold(0, 0).raw.switches.size() == 1);
  CHECK(hold(1, -1).raw.position() == UpRight);
  CHECK(hold(-1, 0).keys() == key::left);
  CHECK(hold(0, 0).raw.axes.size() == 2);
  CHECK(hold(0.4, 0).raw.switches.empty());

  controllers.connect(0, identify("Pedals", false), 0);
  for (const double third : {0, -1, 1, -1}) {
    CHECK(hold(third, third == 0 ? 0 : -1).raw.switches.empty());
  }
}

TEST_CASE("a pad that is listed twice is not taken over by its late copy") {
  Controllers controllers;
  BrowserPad browser;
  const auto reading_at = [&browser](int poll) {
    return poll >= 10 && poll < 20 ? browser.read({1, 0}, {0}) : browser.read({0, 0});
  };
  for (const int slot : {0, 1}) {
    controllers.connect(slot, identify("Pad", true), 0);
  }
  for (int poll = 0; poll < 100; poll++) {
    CAPTURE(poll);
    controllers.update(0, reading_at(poll));
    controllers.update(1, reading_at(poll - 6));
    CHECK((poll < 10 || controllers.latest()->slot == 0));
    CHECK(controllers.find(1)->keys() == 0);
  }
  // A second player's pad is still heard.
  controllers.update(1, reading_at(10));
  CHECK(controllers.latest()->slot == 1);
  CHECK(controllers.find(1)->keys() != 0);
}

TEST_CASE("capture passes over a button that is stuck down") {
  BrowserPad pad;
  Capture capture(pad.read({}, {3}));
  capture.see(pad.read({}, {3}));
  CHECK(capture.binding().kind == Kind::none);
  capture.see(pad.read({}, {3, 5}));
  capture.see(pad.read({}, {3}));
  CHECK(capture.binding() == Binding{Kind::button, 5});
  CHECK(capture.is_released());
}

TEST_CASE("the pad in use is the one last pressed, not the one that drifts") {
  Controllers controllers;
  BrowserPad browser;
  for (const int slot : {3, 1}) {
    controllers.connect(slot, identify("Pad", true), 0);
    controllers.update(slot, browser.read({0, 0}));
  }
  controllers.update(3, browser.read({0, 0}, {2}));
  controllers.update(1, browser.read({0.1, -0.1}));
  controllers.update(1, browser.read({0.09, -0.11}));
  CHECK(controllers.latest()->slot == 3);
  controllers.disconnect(3, 0);
  CHECK(controllers.latest()->slot == 1);

  for (int i = 0; i < 100; i++) {
    controllers.connect(0, identify("Loose cable", true), i);
  }
  CHECK(controllers.log().size() == Controllers::longest_log);
  CHECK(controllers.log().back().time_ms == 99);
}

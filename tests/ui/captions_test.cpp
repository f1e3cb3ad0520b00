// What panels draw where a lesson leaves captions out, and where a point is outside a figure.
#include <algorithm>

#include "support/testing.hpp"
#include "ui/headless_app.hpp"

using namespace subpixel;
using testing::HeadlessApp;

namespace {

std::vector<std::string> words_drawn(std::string_view lab, const Edits& state, int frames,
                                     std::string_view offer) {
  const auto app = std::make_unique<HeadlessApp>();
  REQUIRE_FALSE(app->session.open(lab, state));
  app->session.step(frames);
  app->display.edit_view() = {.width = 748, .tallest_stage = 388, .offer = ui::Offer(offer)};
  REQUIRE(app->draw().empty());
  std::vector<std::string> words;
  for (const testing::Label& label : HeadlessApp::labels()) {
    words.push_back(label.words);
  }
  return words;
}

bool mentions(const std::vector<std::string>& words, std::string_view part) {
  return std::ranges::any_of(
      words, [part](const std::string& each) { return each.find(part) != std::string::npos; });
}

} // namespace

TEST_CASE("the magnifier gives the distance of an exact position that is outside it") {
  const auto at_frame = [](int frame, const char* number) {
    return words_drawn("motion", {{"number", number}, {"x0", "20"}, {"dx", "0.5"}, {"dy", "0"}},
                       frame, "figure:magnifier");
  };
  CHECK(mentions(at_frame(242, "int"), "121 px away"));
  CHECK_FALSE(mentions(at_frame(1, "int"), "away"));
  CHECK_FALSE(mentions(at_frame(242, "float"), "away"));
}

TEST_CASE("without its working, the fixed lab counts a's parts, a block at a time") {
  const auto words = words_drawn("fixed", {{"a", "2.7"}}, 4, "");
  CHECK(std::ranges::count(words, "256") == 2);
  CHECK(std::ranges::count(words, "179") == 1);
  CHECK(mentions(words, "691 parts of 1/256"));
  CHECK_FALSE(mentions(words, "Shift"));

  const auto negative = words_drawn("fixed", {{"a", "-1.25"}, {"bits", "2"}}, 0, "caption:rounded");
  CHECK(mentions(negative, "-5 parts of 1/4"));
  CHECK(mentions(negative, "rounded down: -2    nearest: -1"));
}

TEST_CASE("a count of 256ths is not reduced, and its shift can be shown") {
  CHECK(mentions(words_drawn("fixed", {{"a", "6/256"}}, 0, ""), "a = 6/256"));
  CHECK(mentions(words_drawn("fixed", {{"a", "1/3"}}, 0, ""), "a = 1/3"));
  CHECK(mentions(words_drawn("fixed", {{"a", "2.75"}}, 0, "caption:shifted"), "704 >> 8 = 2"));
}

TEST_CASE("the velocity figure keeps to the aim after a bounce") {
  const auto words = words_drawn("motion", {{"aim", "angle"}, {"angle", "-30"}, {"x0", "230"}}, 20,
                                 "figure:velocities");
  CHECK(mentions(words, "30.0°"));
  CHECK_FALSE(mentions(words, "150.0°"));
}

TEST_CASE("high bits are left out only while they are all 0") {
  const auto bits_drawn = [](const char* a) {
    const auto words = words_drawn("fixed", {{"a", a}}, 0, "figure:bits caption:working");
    return std::ranges::count(words, "0") + std::ranges::count(words, "1");
  };
  // One of the weights is a 1 as well.
  CHECK(bits_drawn("255.5") == 16 + 1);
  CHECK(bits_drawn("256") == 32 + 1);
  CHECK(bits_drawn("-1") == 32 + 1);
}

TEST_CASE("the line lab gives the r that a share of B starts at, and r and q beside its code") {
  const Edits state{{"x0", "0"}, {"y0", "0"}, {"x1", "3"}, {"y1", "8"}, {"zoom", "14"}};
  CHECK(mentions(words_drawn("line", state, 0, "caption:start"), "r starts at 4"));
  const auto words = words_drawn("line", state, 2, "figure:source");
  CHECK_FALSE(mentions(words, "r starts at"));
  CHECK(mentions(words, "r = 2"));
  CHECK(mentions(words, "q = 1"));
}

TEST_CASE("the sphere's band has its sine and cosine, and a tiny p-value is not 0") {
  const auto band = words_drawn("sphere", {{"view", "band"}, {"camera", "side"}, {"band", "30"}}, 0,
                                "caption:lengths");
  CHECK(mentions(band, "height 0.5"));
  CHECK(mentions(band, "radius 0.87"));
  CHECK(mentions(words_drawn("sphere", {}, 0, "figure:caps caption:test caption:verdict"),
                 "p < 0.0001"));
}

TEST_CASE("the slice of the cube says how many tries are kept, unless another figure does") {
  for (const char* offer :
       {"figure:slice caption:tries", "figure:slice figure:caps caption:tries"}) {
    CHECK(std::ranges::count(words_drawn("sphere", {{"method", "shell"}}, 0, offer),
                             "tries kept") == 1);
  }
}

#include <algorithm>

#include "support/languages.hpp"
#include "support/testing.hpp"
#include "ui/headless_app.hpp"

using namespace subpixel;
using testing::HeadlessApp;

namespace {

const testing::Label* label_with(std::string_view words) {
  const std::vector<testing::Label>& labels = HeadlessApp::labels();
  const auto found = std::ranges::find(labels, words, &testing::Label::words);
  return found == labels.end() ? nullptr : &*found;
}

} // namespace

TEST_CASE("with no deadzone, the inner radius is written nowhere") {
  const auto app = std::make_unique<HeadlessApp>();
  app->display.edit_view() = {.width = 748, .tallest_stage = 388};
  const auto is_written = [&app](const char* method) {
    REQUIRE_FALSE(app->session.open("deadzone", {{"method", method}, {"inner", "0.135"}}));
    REQUIRE(app->draw().empty());
    return label_with("0.135") != nullptr;
  };
  CHECK(is_written("radial"));
  CHECK_FALSE(is_written("none"));
}

TEST_CASE("the stick lab's legend fits beside the stick on the smallest screen") {
  const auto app = std::make_unique<HeadlessApp>();
  app->display.edit_view() = {.width = 320, .tallest_stage = 190, .pixel_ratio = 2, .folds = true};
  REQUIRE_FALSE(app->session.open("stick", {{"view", "gates"}, {"controller", "none"}}));
  for (const std::string& language : testing::languages()) {
    testing::use_language(language);
    REQUIRE(app->draw().empty());
    for (const Text& entry : {tr("stick.panel.deadBands"), tr("stick.panel.saturated"),
                              tr("stick.panel.exampleGate"), tr("stick.panel.digital")}) {
      const testing::Label* label = label_with(translate(entry));
      REQUIRE(label != nullptr);
      CAPTURE(label->words);
      CHECK(label->overflow <= 0);
    }
  }
}

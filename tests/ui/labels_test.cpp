#include <set>

#include "engine/reports.hpp"
#include "support/languages.hpp"
#include "support/testing.hpp"
#include "ui/headless_app.hpp"

using namespace subpixel;
using testing::HeadlessApp;

namespace {

// The lab beside a lesson at 1366 and at 1024 px, in an iframe, and on two phones.
const auto views = std::to_array<ui::View>({
    {.width = 748, .tallest_stage = 388},
    {.width = 518, .tallest_stage = 358, .folds = true},
    {.width = 640, .tallest_stage = 390},
    {.width = 390, .tallest_stage = 270, .pixel_ratio = 3, .folds = true},
    {.width = 360, .tallest_stage = 250, .pixel_ratio = 3, .folds = true},
});

// The defaults, and each option of each choice with whatever it needs in order to be shown.
std::vector<Edits> states_of(const LabSpec& spec) {
  std::vector<Edits> states(1);
  for (const Parameter& parameter : spec.parameters) {
    for (const Option& option : parameter.options) {
      if (option.name == parameter.initial) {
        continue;
      }
      Edits& edits = states.emplace_back();
      for (const Condition& condition : {parameter.shown_if, parameter.also_if}) {
        if (!condition.parameter.empty()) {
          edits.push_back({std::string(condition.parameter), std::string(condition.option)});
        }
      }
      edits.push_back({std::string(parameter.name), std::string(option.name)});
    }
  }
  return states;
}

bool overlap(ui::Rect one, ui::Rect other) {
  // Letters do not fill their boxes.
  constexpr double allowance = 1.5;
  return std::min(one.right(), other.right()) - std::max(one.left, other.left) > allowance &&
         std::min(one.bottom(), other.bottom()) - std::max(one.top, other.top) > allowance;
}

void collect_overlaps(const std::string& where, std::set<std::string>& faults) {
  const std::vector<testing::Label>& labels = HeadlessApp::labels();
  for (size_t one = 0; one < labels.size(); one++) {
    for (size_t other = 0; other < one; other++) {
      if (overlap(labels[one].place, labels[other].place)) {
        faults.insert(where + labels[one].words + " is over " + labels[other].words);
      }
    }
  }
}

// Draws the lab with each of its figures' tabs open.
void collect_faults(HeadlessApp& app, const std::string& where, std::set<std::string>& faults) {
  constexpr double smallest_legible = 9;
  for (int tab = 1;; tab++) {
    if (const std::string fault = app.draw(); !fault.empty()) {
      faults.insert(where + fault);
    }
    for (const testing::Label& label : HeadlessApp::labels()) {
      if (!label.words.empty() && (label.overflow > 1 || label.size < smallest_legible)) {
        faults.insert(where + (label.overflow > 1 ? "too wide: " : "too small: ") + label.words);
      }
    }
    collect_overlaps(where, faults);
    const std::string next = "action:figures:" + std::to_string(tab);
    const std::vector<ui::Placement>& widgets = app.display.placements();
    const bool has_next = std::ranges::find(widgets, next, &ui::Placement::id) != widgets.end();
    app.display.activate(has_next ? next : "action:figures:0");
    static_cast<void>(app.draw());
    if (!has_next) {
      return;
    }
  }
}

} // namespace

TEST_CASE(
    "every label fits, legibly and clear of the others, with all its glyphs, in every language") {
  const auto app = std::make_unique<HeadlessApp>();
  std::set<std::string> faults;
  for (const LabSpec* spec : lab_catalog()) {
    for (const Edits& state : states_of(*spec)) {
      REQUIRE_FALSE(app->session.open(spec->name, state));
      app->session.step(70);
      for (const std::string& language : testing::languages()) {
        testing::use_language(language);
        for (const ui::View& view : views) {
          app->display.edit_view() = view;
          const std::string width = std::to_string(static_cast<int>(view.width));
          collect_faults(*app, std::string(spec->name) + " at " + width + ", ", faults);
        }
      }
    }
  }
  for (const std::string& fault : faults) {
    UNSCOPED_INFO(fault);
  }
  CHECK(faults.empty());
}

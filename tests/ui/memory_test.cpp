// The sanitizers keep a heap of their own, so this is for the WebAssembly build alone.
#ifdef __EMSCRIPTEN__

#include <malloc.h>

#include "engine/reports.hpp"
#include "ui/monkey.hpp"

using namespace subpixel;
using testing::HeadlessApp;

namespace {

double bytes_in_use() {
  return static_cast<double>(mallinfo().uordblks);
}

// Plays as a page does, with a run starting again whenever it ends.
void play(HeadlessApp& app, int frames) {
  for (int frame = 0; frame < frames; frame++) {
    app.session.pass_time({});
    app.session.catch_up();
    if (frame % 6000 == 0) {
      REQUIRE(app.draw().empty());
    }
  }
}

} // namespace

TEST_CASE("memory is flat over an hour of frames in every lab") {
  const auto app = std::make_unique<HeadlessApp>();
  for (const LabSpec* spec : lab_catalog()) {
    CAPTURE(spec->name);
    REQUIRE_FALSE(app->session.open(spec->name, {}));
    play(*app, longest_run / 4);
    const double before = bytes_in_use();
    play(*app, longest_run * 3 / 4);
    // A program's keys take two bytes a frame, and its snapshots are limited in number.
    const double allowed = spec->name == "code" ? 2'500'000 : 50'000;
    CHECK(bytes_in_use() - before < allowed);
  }
}

TEST_CASE("memory is flat over a thousand changes of lab") {
  const auto app = std::make_unique<HeadlessApp>();
  const auto go_round = [&app](int laps) {
    for (size_t visit = 0; visit < static_cast<size_t>(laps) * lab_catalog().size(); visit++) {
      REQUIRE_FALSE(app->session.open(lab_catalog()[visit % lab_catalog().size()]->name, {}));
      app->session.step(3);
      REQUIRE(app->draw().empty());
    }
  };
  go_round(3);
  const double before = bytes_in_use();
  go_round(static_cast<int>(1000 / lab_catalog().size()) + 1);
  CHECK(bytes_in_use() - before < 1000);
}

TEST_CASE("an hour of input that never repeats is kept in under 8 MB") {
  const auto app = std::make_unique<HeadlessApp>();
  testing::Monkey monkey(*app, 1);
  const double before = bytes_in_use();
  for (int frame = 0; frame < longest_run + 1000; frame++) {
    app->session.step(1, monkey.random_input());
  }
  CHECK(app->session.timeline().frame() == longest_run);
  CHECK(bytes_in_use() - before < 8'000'000);
}

#endif

#include "support/lab_session.hpp"

using namespace subpixel;
using Catch::Matchers::ContainsSubstring;
using testing::LabSession;

namespace {

Edits from_origin_to(const char* x, const char* y) {
  return {{"x0", "0"}, {"y0", "0"}, {"x1", x}, {"y1", y}};
}

} // namespace

TEST_CASE("each step of the line lab shows A, B, q and r") {
  LabSession session("line", from_origin_to("3", "8"));
  CHECK_THAT(readouts_json(session),
             ContainsSubstring("[[0,0],[0,1],[1,2],[1,3],[2,4],[2,5],[2,6],[3,7],[3,8]]"));
  CHECK(session.readout("a") == 3);
  CHECK(session.readout("b") == 8);
  for (int n = 0; n <= 8; n++, session.step(1)) {
    const int q = (4 + 3 * n) / 8;
    CHECK(session.readout("q") == q);
    CHECK(session.readout("r") == (4 + 3 * n) % 8);
    CHECK(session.screen().at(q, n) == ink::white);
  }
}

TEST_CASE("the line lab counts what the mistakes misplace") {
  LabSession session("line", from_origin_to("1", "10"));
  CHECK(session.readout("misplaced") == 0);
  session.change({{"start", "0"}});
  CHECK(session.readout("misplaced") == 4);

  session.change({{"start", "1/2"}, {"routine", "one"}, {"x1", "-3"}, {"y1", "8"}});
  CHECK(session.readout("misplaced") == 7);
  CHECK(session.readout_text("reachesEnd") == "false");

  session.change({{"y1", "-8"}});
  CHECK(session.readout("length") == 0);
  CHECK(session.readout_text("r") == "null");
}

TEST_CASE("the long 24.8 line of the lesson misses its end") {
  LabSession session("line", {{"x0", "5"}, {"y0", "20"}, {"x1", "234"}, {"y1", "137"}});
  CHECK(session.readout_text("reachesEnd") == "true");
  session.change({{"method", "fixed"}});
  CHECK(session.readout_text("reachesEnd") == "false");
}

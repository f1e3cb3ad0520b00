#include "labs/line/listing.hpp"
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

TEST_CASE("stepping by statement follows the kernel's source through a carry") {
  LabSession session("line", from_origin_to("3", "8"));
  session.change({{"stepping", "statement"}});
  session.step(4);
  struct Expected {
    const char* source;
    int q;
    int r;
  };
  for (const auto& [source, q, r] : {Expected{"dots[i]", 0, 7},
                                     {"r += o.a;", 0, 10},
                                     {"if (r >= o.b)", 0, 10},
                                     {"r -= o.b;", 0, 2},
                                     {"q += 1;", 1, 2},
                                     {"for (", 1, 2}}) {
    CHECK_THAT(readouts_json(session), ContainsSubstring(std::string(R"("statement":")") + source));
    CHECK(session.readout("q") == q);
    CHECK(session.readout("r") == r);
    session.step(1);
  }
}

TEST_CASE("every statement that a routine runs is one line of its listing") {
  using line::Routine;
  for (const Routine routine :
       {Routine::dda, Routine::fixed, Routine::floating, Routine::one_octant}) {
    const auto listing = listing_of(routine);
    for (const line::Moment& moment : moments_of(draw_line({0, 0, 3, 8}, routine, {1, 2}))) {
      REQUIRE(std::ranges::count(listing, moment.statement, &line::SourceLine::statement) == 1);
    }
  }
}

TEST_CASE("the three methods are compared on the same line") {
  const LabSession session("line", from_origin_to("29", "9"));
  CHECK(session.readout("misplacedDda") == 0);
  CHECK(session.readout("misplacedFixed") == 1);
  CHECK(session.readout("misplacedFloat") == 0);
}

TEST_CASE("the gap to the end is positive only where a line that goes down stops left of it") {
  const auto gap_to = [](const char* x, const char* y) {
    LabSession session("line", from_origin_to(x, y));
    session.change({{"routine", "one"}});
    return session.readout_text("gap");
  };
  CHECK(gap_to("10", "4") == "6");
  CHECK(gap_to("3", "8") == "0");
  CHECK(gap_to("-3", "8") == "-3");
  CHECK(gap_to("10", "0") == "null");
  CHECK(gap_to("10", "-4") == "null");
}

TEST_CASE("the line that makes a dot is known to the listing") {
  const auto listing = listing_of(line::Routine::one_octant);
  CHECK(std::ranges::count(listing, line::Statement::none, &line::SourceLine::statement) == 2);
  CHECK(listing[1].statement == line::Statement::make_dot);
}

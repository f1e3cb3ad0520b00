#include "labs/fixed/model.hpp"
#include "support/lab_session.hpp"

using namespace subpixel;
using testing::LabSession;

namespace {

Edits sum(const char* a, const char* op, const char* b) {
  return {{"a", a}, {"op", op}, {"b", b}};
}

bool overflows(const Edits& edits) {
  return LabSession("fixed", edits).readout_text("overflow") == "true";
}

} // namespace

TEST_CASE("the fixed lab gives the worked values at once, whatever the frame") {
  const LabSession session("fixed", sum("1/3", "add", "0.1"));
  CHECK(session.readout("rawA") == 85);
  CHECK(session.readout("rawB") == 26);
  CHECK(session.readout("raw") == 111);
  CHECK(session.readout_text("hex") == "\"0x0000006F\"");
  CHECK(session.readout("error") == Catch::Approx(111.0 / 256 - 13.0 / 30));

  CHECK(LabSession("fixed", sum("0.1", "sub", "0.4")).readout("raw") == -76);
  CHECK(LabSession("fixed", sum("1.5", "mul-rounded", "1.5")).readout("value") == 3);
  CHECK(LabSession("fixed", sum("0.4", "mul-wide", "10")).readout("value") == 3.984375);
  CHECK(LabSession("fixed", sum("-1", "div", "3")).readout("raw") == -85);
}

TEST_CASE("overflow is flagged wherever bits are lost, and nowhere else") {
  CHECK_FALSE(overflows(sum("8388606", "add", "1")));
  CHECK(overflows(sum("8388607", "add", "1")));
  CHECK(LabSession("fixed", sum("8388607", "add", "1")).readout("value") == -8388608);
  CHECK_FALSE(overflows(sum("-8388607", "sub", "1")));
  CHECK(overflows(sum("-8388608", "sub", "1")));
  CHECK_FALSE(overflows(sum("4096", "mul-wide", "2047")));
  CHECK(overflows(sum("4096", "mul-wide", "2048")));
  CHECK(overflows(sum("8388607.5", "mul-rounded", "1/256")));
  CHECK(overflows(sum("-8388608", "div", "-1")));
  CHECK(overflows(sum("10000000", "mul-wide", "0")));
}

TEST_CASE("a divisor whose raw value is 0 gives no result") {
  for (const char* b : {"0", "0.001"}) {
    LabSession session("fixed", sum("1", "div", b));
    session.step(4);
    CHECK(session.readout_text("divisionByZero") == "true");
    CHECK(session.readout_text("value") == "null");
    CHECK(session.readout_text("overflow") == "false");
  }
}

TEST_CASE("the steps that are shown lead to the kernel's result") {
  testing::Dice dice(11);
  for (int i = 0; i < 3000; i++) {
    const auto operation = static_cast<fixed::Operation>(dice.between(0, 5));
    const double a = dice.between(-3000000, 3000000) / 100.0;
    const double b = dice.between(-30000, 30000) / 100.0;
    const int bits = dice.between(0, 16);
    CAPTURE(operation, a, b, bits);
    const fixed::Working work = fixed::work_out(operation, a, b, bits);
    REQUIRE(static_cast<fix>(work.second) == work.result);
  }
}

TEST_CASE("any pattern of 32 bits can be reached by flipping them") {
  testing::Dice dice(12);
  LabSession session("fixed");
  for (int i = 0; i < 1000; i++) {
    const fix raw = i < 17 ? INT32_MAX : dice.between(INT32_MIN, INT32_MAX);
    const int bits = i % 17;
    CAPTURE(raw, bits);
    session.change({number_edit("bits", bits), fixed::raw_edit("a", raw, bits)});
    REQUIRE(session.readout("rawA") == raw);
  }
}

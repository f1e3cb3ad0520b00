#include "support/lab_session.hpp"

using namespace subpixel;
using Catch::Approx;
using testing::LabSession;

TEST_CASE("a uniform radius puts half the points in a quarter of the disc") {
  LabSession session("disc", {{"count", "100000"}, {"ring", "0.8"}, {"width", "0.2"}});
  CHECK(session.readout("innerShare") == Approx(0.5).margin(0.005));
  CHECK(session.readout("ringShare") == Approx(0.2).margin(0.005));
  CHECK(session.readout("ringArea") == Approx(0.32));
  for (const char* method : {"sqrt", "rejection"}) {
    session.change({{"method", method}});
    CHECK(session.readout("innerShare") == Approx(0.25).margin(0.005));
    CHECK(session.readout("ringShare") == Approx(0.32).margin(0.005));
    CHECK(session.readout("r") == Approx(0.707).margin(0.0005));
  }
  CHECK(session.readout("acceptance") == Approx(0.7854).margin(0.004));
}

TEST_CASE("a ring stops at the centre and the rim") {
  const LabSession session("disc", {{"count", "1"}, {"ring", "0.5"}, {"width", "1"}});
  CHECK(session.readout("ringShare") == 1);
  CHECK(LabSession("disc", {{"ring", "1"}, {"width", "0.2"}}).readout("ringArea") == Approx(0.19));
}

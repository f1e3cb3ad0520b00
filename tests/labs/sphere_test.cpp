#include "labs/sphere/cloud.hpp"
#include "labs/sphere/statistics.hpp"
#include "support/lab_session.hpp"

using namespace subpixel;
using Catch::Approx;
using testing::LabSession;

namespace {

int passes_in_seeds(sphere::Method method, int count, float cube, uint32_t seeds) {
  int passes = 0;
  sphere::Cloud cloud;
  for (uint32_t seed = 0; seed < seeds; seed++) {
    sample({method, count, seed, cube}, cloud);
    passes += sphere::measure(cloud.points).is_uniform().value() ? 1 : 0;
  }
  return passes;
}

} // namespace

TEST_CASE("the caps have 13.40% of the area, and polar sampling gives them a third") {
  LabSession session("sphere", {{"method", "polar"}, {"count", "100000"}});
  CHECK(session.readout("capArea") == Approx(0.1340).margin(0.00005));
  CHECK(session.readout("capShare") == Approx(1.0 / 3).margin(0.005));
  CHECK(session.readout_text("uniform") == "false");

  for (const char* method : {"arcsin", "shell"}) {
    session.change({{"method", method}});
    CHECK(session.readout("capShare") == Approx(0.134).margin(0.004));
    CHECK(session.readout_text("uniform") == "true");
  }
  CHECK(session.readout("acceptance") == Approx(0.237).margin(0.002));
}

TEST_CASE("the verdict passes fair samplers and catches unfair ones, over many seeds") {
  CHECK(passes_in_seeds(sphere::Method::arcsin, 1000, 1.1F, 500) >= 497);
  CHECK(passes_in_seeds(sphere::Method::shell, 1000, 1.1F, 300) >= 298);
  CHECK(passes_in_seeds(sphere::Method::polar, 1000, 1.1F, 50) == 0);
  CHECK(passes_in_seeds(sphere::Method::shell, 50000, 1, 3) == 0);
}

TEST_CASE("the lesson's 600 fair and unfair points are told apart") {
  CHECK(LabSession("sphere", {{"method", "arcsin"}, {"count", "600"}}).readout_text("uniform") ==
        "true");
  CHECK(LabSession("sphere", {{"method", "polar"}, {"count", "600"}}).readout_text("uniform") ==
        "false");
}

TEST_CASE("there is no verdict on too few points") {
  CHECK(LabSession("sphere", {{"count", "159"}}).readout_text("uniform") == "null");
  CHECK(LabSession("sphere", {{"count", "160"}}).readout_text("uniform") != "null");
}

TEST_CASE("the chi-square tail matches the printed tables") {
  CHECK(sphere::chi_square_tail(3.841, 1) == Approx(0.05).epsilon(0.001));
  CHECK(sphere::chi_square_tail(18.307, 10) == Approx(0.05).epsilon(0.001));
  CHECK(sphere::chi_square_tail(37.697, 15) == Approx(0.001).epsilon(0.001));
  CHECK(sphere::chi_square_tail(149.449, 100) == Approx(0.001).epsilon(0.001));
  CHECK(sphere::chi_square_tail(1e7, 143) == 0);
}

TEST_CASE("turning the sphere changes the picture and not the points") {
  LabSession session("sphere");
  const Screen::Pixels picture = session.screen().pixels();
  const std::string readouts = readouts_json(session);
  session.change({{"yaw", "40"}});
  CHECK((session.screen().pixels() != picture));
  CHECK(readouts_json(session) == readouts);
}

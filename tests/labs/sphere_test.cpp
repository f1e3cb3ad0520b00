#include "labs/sphere/statistics.hpp"
#include "support/lab_session.hpp"

using namespace subpixel;
using Catch::Approx;
using testing::LabSession;

namespace {

std::vector<double> p_values(SphereMethod method, int count, float cube, uint32_t seeds) {
  std::vector<double> values;
  sphere::Cloud cloud;
  for (uint32_t seed = 0; seed < seeds; seed++) {
    sample({method, count, seed, cube}, cloud);
    values.push_back(sphere::measure(cloud, true).p_value);
  }
  return values;
}

int count_under(const std::vector<double>& values, double limit) {
  return static_cast<int>(std::ranges::count_if(values, [limit](double p) { return p < limit; }));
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

TEST_CASE("over many seeds, fair samplers fail at the stated rate") {
  int false_alarms = 0;
  for (const SphereMethod method :
       {SphereMethod::shell, SphereMethod::arcsin, SphereMethod::gaussian}) {
    const std::vector<double> values = p_values(method, 640, 1.1F, 4000);
    false_alarms += count_under(values, sphere::false_alarm_rate);
    // A true test's p-values are uniform. The margins are three standard deviations.
    CHECK(count_under(values, 0.05) == Approx(200).margin(42));
    CHECK(count_under(values, 0.5) == Approx(2000).margin(95));
  }
  CHECK(false_alarms == Approx(12).margin(10));
}

TEST_CASE("over many seeds, polar, the normalised cube and the clipped shell are caught") {
  CHECK(count_under(p_values(SphereMethod::polar, 1000, 1.1F, 100), 0.001) == 100);
  CHECK(count_under(p_values(SphereMethod::cube, 4000, 1.1F, 100), 0.001) == 100);
  CHECK(count_under(p_values(SphereMethod::shell, 30'000, 1, 30), 0.001) == 30);
}

TEST_CASE("the lattice is called even but not random") {
  const LabSession session("sphere", {{"method", "fibonacci"}});
  CHECK(session.readout_text("verdict") == "\"not-random\"");
  CHECK(session.readout_text("uniform") == "null");
  CHECK(session.readout("pValue") > 0.999999);
  CHECK(session.readout("capShare") == Approx(0.134).margin(0.0005));
}

TEST_CASE("sums put points from 0.41 to 2.41 away, and a negative area gives none") {
  LabSession session(
      "sphere", {{"method", "arcsin"}, {"count", "30000"}, {"sums", "on"}, {"versus", "arcsin"}});
  CHECK(session.readout("minRadius") == Approx(0.41).margin(0.01));
  CHECK(session.readout("maxRadius") == Approx(2.41).margin(0.01));
  CHECK(session.readout_text("uniform") == "false");
  CHECK(session.readout_text("otherVerdict") == "\"uniform\"");
  session.change({{"sums", "off"}, {"negative", "on"}});
  CHECK(session.readout("points") == 0);
}

TEST_CASE("a band has the area 2π cos θ dθ, and polar gives it its share of latitude") {
  LabSession session("sphere", {{"count", "100000"}, {"band", "-60"}, {"width", "1"}});
  CHECK(session.readout("bandArea") == Approx(0.5 * 0.5 * 0.0174533).epsilon(0.0001));
  session.change({{"band", "90"}, {"width", "60"}});
  CHECK(session.readout("bandArea") == Approx(0.067).margin(0.0001));
  CHECK(session.readout("bandShare") == Approx(1.0 / 6).margin(0.004));
}

TEST_CASE("a shell that keeps next to nothing gives up early and says so") {
  for (const Edit& edit :
       Edits{{"tolerance", "0"}, {"tolerance", "0.003"}, {"cube", "0.5"}, {"cube", "10"}}) {
    CAPTURE(edit.name, edit.text);
    const LabSession session("sphere", {{"method", "shell"}, {"count", "1000000"}, edit});
    CHECK(session.timeline().lab().warning().key != 0);
    CHECK(session.readout("points") < 200);
  }
  CHECK(
      LabSession("sphere", {{"method", "shell"}, {"cube", "0.7"}}).timeline().lab().warning().key ==
      0);
}

TEST_CASE("every camera draws every method, as dots and as density") {
  for (const Option& method : sphere_methods) {
    for (const char* camera : {"orbit", "top", "side", "map"}) {
      for (const char* count : {"1", "20001"}) {
        CAPTURE(method.name, camera, count);
        LabSession session(
            "sphere", {{"method", std::string(method.name)}, {"camera", camera}, {"count", count}});
        const Screen::Pixels alone = session.screen().pixels();
        session.change({{"versus", "polar"}});
        CHECK((session.screen().pixels() != alone));
      }
    }
  }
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

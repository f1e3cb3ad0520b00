// A disc is judged as a sphere, through a map that keeps areas.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "base/number_text.hpp"
#include "engine/code_runner.hpp"
#include "judge/judge.hpp"
#include "judge/messages.hpp"
#include "labs/sphere/statistics.hpp"

namespace subpixel::judge {
namespace {

constexpr int point_count = WrittenFunction::most_samples;
// The seed is fixed, so a right method that failed by chance would fail for ever. With these, about
// one in 200,000 does.
constexpr double least_p_value = 1e-6;
constexpr double most_deviations = 5;
constexpr std::string_view axis_names = "xyz";
constexpr size_t up = 1;

using Region = std::function<bool(const Numbers& point)>;

bool is_far_from(double share, double area) {
  return std::abs(share - area) > most_deviations * std::sqrt(area * (1 - area) / point_count);
}

int64_t count_distinct(std::vector<Numbers> points) {
  std::ranges::sort(points);
  return std::ranges::unique(points).begin() - points.begin();
}

class Sample {
public:
  Sample(FunctionRunner& runner, bool is_sphere) : is_sphere_(is_sphere) {
    verdict_.inputs = {1, 0};
    verdict_.call = is_sphere ? "sample_sphere(&x, &y, &z)" : "sample_disc(&x, &y)";
    for (int i = 0; i < point_count && verdict_.message == nullptr; i++) {
      if (const std::optional<Numbers> point = runner.call({1, static_cast<double>(i)})) {
        add(*point);
      } else {
        fail("stops", message::stops, {verdict_.call});
      }
    }
    // Only a point that went wrong by itself has a call to step through.
    if (verdict_.message == nullptr) {
      verdict_.call.clear();
    }
    check_variety();
    for (size_t axis = 0; axis < dimensions(); axis++) {
      check_share(is_sphere && axis == up ? "height" : "lopsided", message::lopsided, 0.5, axis,
                  [axis](const Numbers& point) { return point[axis] > 0; });
    }
    if (reach_ < 0.995) {
      fail("small", message::points_fall_short, {format_number(reach_, 3)});
    }
  }

  [[nodiscard]] double share(const Region& is_inside) const {
    return static_cast<double>(std::ranges::count_if(points_, is_inside)) / point_count;
  }

  // That a region has its share of the points.
  void check_share(const std::string& symptom, const Text& message, double area, size_t axis,
                   const Region& is_inside) {
    const double share = this->share(is_inside);
    if (is_far_from(share, area)) {
      const std::string side = share > area ? "+" : "-";
      fail(area == 0.5 ? symptom : symptom + side, message,
           {format_percent(share), format_percent(area), {axis_names[axis]}});
    }
  }

  Verdict finish() {
    if (verdict_.message == nullptr) {
      const sphere::Statistics statistics = sphere::measure(on_sphere(), true);
      if (statistics.p_value < least_p_value) {
        fail("uneven", message::uneven,
             {std::to_string(statistics.cell_count), format_fixed(statistics.chi_square, 0)});
      }
    }
    verdict_.is_passed = verdict_.message == nullptr;
    fail("", message::points_pass, {std::to_string(point_count)});
    return verdict_;
  }

private:
  [[nodiscard]] size_t dimensions() const {
    return is_sphere_ ? 3 : 2;
  }

  // The first to speak has the verdict.
  void fail(std::string symptom, const Text& message, cc::MessageArguments details) {
    if (verdict_.message == nullptr) {
      verdict_.symptom = std::move(symptom);
      verdict_.message = &message;
      verdict_.details = std::move(details);
    }
  }

  void add(Numbers point) {
    point.resize(3);
    const double length = std::hypot(point[0], point[1], point[2]);
    if (length <= 1.001 && (!is_sphere_ || length >= 0.999)) {
      points_.push_back(std::move(point));
      reach_ = std::max(reach_, length);
      return;
    }
    const auto text = [](double value) {
      return std::isnan(value) ? "nan" : format_number(value, 3);
    };
    std::string list;
    for (size_t axis = 0; axis < dimensions(); axis++) {
      append_to_list(list, std::string{axis_names[axis]} + " = " + text(point[axis]));
    }
    fail(std::isnan(length) ? "nan" : "outside",
         is_sphere_ ? message::off_sphere : message::outside_disc,
         {std::to_string(points_.size() + 1), "(" + list + ")", text(length)});
  }

  void check_variety() {
    const int64_t distinct = count_distinct(points_);
    if (distinct < point_count / 4) {
      fail("repeats", message::points_repeat,
           {std::to_string(point_count), std::to_string(distinct)});
      return;
    }
    // On a grid this fine, most points of an area have a square each, and those of a curve do not.
    constexpr double squares_a_radius = 150;
    std::vector<Numbers> squares = points_;
    for (Numbers& square : squares) {
      for (double& coordinate : square) {
        coordinate = std::floor(coordinate / reach_ * squares_a_radius);
      }
    }
    if (count_distinct(std::move(squares)) < point_count / 4) {
      fail("curve", message::points_on_curve, {});
    }
  }

  [[nodiscard]] sphere::Cloud on_sphere() const {
    sphere::Cloud cloud{.size = points_.size()};
    for (const Numbers& point : points_) {
      const double squared = std::min(1.0, point[0] * point[0] + point[1] * point[1]);
      const double stretch = 2 * std::sqrt(1 - squared);
      const Numbers mapped =
          is_sphere_ ? point : Numbers{point[0] * stretch, 1 - 2 * squared, point[1] * stretch};
      const Point3 unit = normalised({static_cast<float>(mapped[0]), static_cast<float>(mapped[1]),
                                      static_cast<float>(mapped[2])});
      cloud.x.push_back(unit.x);
      cloud.y.push_back(unit.y);
      cloud.z.push_back(unit.z);
    }
    static_assert(point_count % 4 == 0, "a cloud is read four points at a time");
    return cloud;
  }

  bool is_sphere_;
  std::vector<Numbers> points_;
  double reach_ = 0; // of the furthest point from the centre
  Verdict verdict_;
};

} // namespace

Verdict judge_disc(FunctionRunner& runner) {
  Sample sample(runner, false);
  sample.check_share("centre", message::inner_share, 0.25, 0,
                     [](const Numbers& point) { return std::hypot(point[0], point[1]) < 0.5; });
  return sample.finish();
}

// The lesson's poles are on the y axis, but a student's may be on any.
Verdict judge_sphere(FunctionRunner& runner) {
  Sample sample(runner, true);
  const auto near_axis = [](size_t axis) {
    return [axis](const Numbers& point) { return std::abs(point[axis]) > cap_height; };
  };
  const std::array shares{sample.share(near_axis(0)), sample.share(near_axis(1)),
                          sample.share(near_axis(2))};
  if (const double share = std::ranges::max(shares);
      share < cap_area_share && is_far_from(share, cap_area_share)) {
    sample.check_share("every axis", message::cap_share, cap_area_share, up, near_axis(up));
  }
  // A fault at one pair of poles changes the other two pairs alike, so it is the odd one out.
  const auto gap_between_others = [&](size_t axis) {
    return std::abs(shares[(axis + 1) % 3] - shares[(axis + 2) % 3]);
  };
  const size_t poles = std::ranges::min({up, size_t{2}, size_t{0}}, {}, gap_between_others);
  sample.check_share(poles == up ? "caps" : "axis",
                     poles == up ? message::cap_share : message::axis_share, cap_area_share, poles,
                     near_axis(poles));
  for (size_t axis = 0; axis < shares.size(); axis++) {
    sample.check_share("axis", message::axis_share, cap_area_share, axis, near_axis(axis));
  }
  return sample.finish();
}

} // namespace subpixel::judge

#include <functional>

#include "support/testing.hpp"
#include "ui/headless_app.hpp"

using namespace subpixel;
using testing::HeadlessApp;

namespace {

// A desk, a projector, a phone upright and sideways, and each of those with its keyboard up.
const auto rooms = std::to_array<ui::View>({
    {.width = 750, .height = 651, .tallest_stage = 388},
    {.width = 1920, .height = 936, .tallest_stage = 1080, .zoom = 1.9},
    {.width = 360, .height = 400, .pixel_ratio = 2, .folds = true},
    {.width = 464, .height = 349, .pixel_ratio = 3, .folds = true},
    {.width = 390, .height = 170, .pixel_ratio = 3, .folds = true, .shows_transport = false},
    {.width = 464, .height = 180, .folds = true, .shows_transport = false},
});

bool is_part(const ui::Placement& placement) {
  const std::string& id = placement.id;
  return id == "screen" || id == "slider:frame" || id.starts_with("control:") ||
         id.starts_with("figure:");
}

bool intersect(ui::Rect one, ui::Rect other) {
  return std::min(one.right(), other.right()) - std::max(one.left, other.left) > 0.01 &&
         std::min(one.bottom(), other.bottom()) - std::max(one.top, other.top) > 0.01;
}

void check_fit(HeadlessApp& app, const ui::View& room) {
  app.display.edit_view() = room;
  REQUIRE(app.draw().empty());
  const std::optional<bridge::Layout> layout = app.display.take_new_layout();
  const double zoom = layout ? layout->zoom : 0;
  REQUIRE(zoom > 0);
  std::vector<ui::Placement> parts = app.display.placements();
  std::erase_if(parts, std::not_fn(is_part));
  for (const ui::Placement& part : parts) {
    INFO(part.id << " in " << room.width << " by " << room.height);
    CHECK(part.box.right() * zoom <= room.width + 0.5);
    CHECK(part.box.bottom() * zoom <= room.height + 0.5);
    const auto is_under = [&part](const ui::Placement& other) {
      return intersect(part.box, other.box);
    };
    CHECK(std::ranges::count_if(parts, is_under) == 1);
  }
}

} // namespace

TEST_CASE("a lab with a height keeps each of its parts within it, and clear of the others") {
  const auto app = std::make_unique<HeadlessApp>();
  for (const LabSpec* spec : lab_catalog()) {
    INFO(spec->name);
    REQUIRE_FALSE(app->session.open(spec->name, {}));
    for (const ui::View& room : rooms) {
      check_fit(*app, room);
    }
  }
}

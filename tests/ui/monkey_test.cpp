#include <cstdlib>

#include "engine/reports.hpp"
#include "ui/monkey.hpp"

using namespace subpixel;

namespace {

int setting(const char* name, int otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoi(text) : otherwise;
}

} // namespace

TEST_CASE("a monkey breaks no lab", "[monkey]") {
  constexpr int actions_a_visit = 250;
  constexpr int actions_a_frame = 5;
  const int visits = setting("MONKEY_ACTIONS", 12'000) / actions_a_visit;
  const int first_seed = setting("MONKEY_SEED", 0);

  // Each visit stands alone, so that one that fails can be run by itself.
  for (int seed = first_seed; seed < first_seed + visits; seed++) {
    const auto app = std::make_unique<testing::HeadlessApp>();
    Session& session = app->session;
    const std::string_view lab =
        lab_catalog()[static_cast<size_t>(seed) % lab_catalog().size()]->name;
    CAPTURE(seed, lab);
    REQUIRE_FALSE(session.open(lab, {}));

    testing::Monkey monkey(*app, static_cast<uint32_t>(seed));
    for (int action = 1; action <= actions_a_visit; action++) {
      const std::string_view last = monkey.act();
      if (action % actions_a_frame != 0) {
        continue;
      }
      const std::string fault = app->draw();
      const std::string words = screen_in_words(session);
      CAPTURE(action, last, fault, bridge::to_json(status_of(session)), readouts_json(session),
              words);
      REQUIRE(fault.empty());
      REQUIRE_FALSE((words.empty() || testing::spells_nan(words)));
    }
  }
}

#include "support/code_session.hpp"
#include "support/languages.hpp"

using namespace subpixel;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("a screen's description has what the screen shows") {
  struct Case {
    const char* lab;
    Edits edits;
    int frame;
    const char* words;
  };
  const std::vector<Case> cases{
      {"motion",
       {{"number", "fixed"}, {"x0", "0"}, {"dx", "1/3"}, {"dy", "0"}},
       600,
       "in 24.8 is drawn at pixel (199, 110)"},
      {"motion", {{"race", "on"}, {"x0", "0"}, {"dx", "1/3"}}, 600, "0 in int, 199.2188 in fixed"},
      {"fixed", {{"a", "1.5"}, {"b", "1.5"}}, 4, "384 × 384 = 147456. Shift right by 8: 576."},
      {"fixed",
       {{"a", "1.5"}, {"b", "2"}, {"op", "mul-raw"}, {"bits", "4"}},
       4,
       "No shift: the result is 16 times too large."},
      {"fixed",
       {{"a", "200"}, {"b", "200"}, {"op", "mul-raw"}},
       4,
       "= 2621440000. That does not fit in 32 bits. Overflow: "},
      {"bounce", {}, 0, "Bricks broken: 0. Balls left: 3."},
      {"line",
       {{"x0", "0"}, {"y0", "0"}, {"x1", "3"}, {"y1", "8"}},
       4,
       "Pixel 5 of 9 is at (2, 4)"},
      {"budget", {{"number", "float"}, {"balls", "64"}}, 0, "changes 29.9 times a second"},
      {"pad", {{"demo", "off"}, {"view", "chords"}, {"hold", "17"}}, 0, "Buttons down: 0, 4."},
      {"deadzone", {{"thumb", "rest"}}, 0, "radial, makes that (0, 0)"},
      {"stick", {{"sx", "23"}, {"sy", "118"}}, 0, "input is (0, 1). Its angle is 90°."},
      {"launch", {{"sx", "0"}, {"sy", "0"}, {"percent", "124"}}, 0, "70°. Blast line crossed: top"},
      {"disc", {{"count", "200000"}, {"enlarge", "on"}}, 0, "With naive, it holds 50."},
      {"sphere", {}, 0, "13.4% of the area. Not uniform."},
      {"spawn", {{"seconds", "20"}}, 1200, "The round is over."},
      {"code",
       {{"source", "int main(void) { *(short*)0x4000000 = 0x403; ((short*)0x6000000)[243] = 1; }"}},
       0,
       "one: 1. They lie between (3, 1) and (3, 1)"},
  };
  for (const auto& [lab, edits, frame, words] : cases) {
    testing::use_language("en");
    testing::CodeSession session(lab, edits);
    session.run(frame);
    CHECK_THAT(screen_in_words(session), ContainsSubstring(words));
    testing::use_language("ja");
    CHECK(screen_in_words(session).ends_with("。"));
  }
}

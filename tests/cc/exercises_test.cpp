#include "support/code_session.hpp"

using namespace subpixel;
using Catch::Matchers::ContainsSubstring;
using testing::CodeSession;
using testing::LabSession;

namespace {

struct Written {
  const char* exercise;
  const char* lab;
  Edits setup;
  std::string head;
  // The kernel's own results, and wild ones.
  std::string right;
  std::string wild;
  const char* readout;
};

std::vector<Written> all_written() {
  const std::string line = "void draw_line(int x0, int y0, int x1, int y1)";
  const std::string steep = "int b = y1 - y0; for (int i = 0; i <= b; i++) plot(x0 + (i * (x1 - "
                            "x0) + b / 2) / b, y0 + i);";
  const Edits ends{{"x0", "0"}, {"y0", "0"}, {"x1", "3"}, {"y1", "8"}};
  return {
      {"position",
       "motion",
       {{"number", "float"}, {"dx", "2.3"}},
       "float next_position(float p, float v)",
       "return p + v;",
       "return 1e30;",
       "x"},
      {"move",
       "bounce",
       {{"offset", "15"}, {"speed", "9"}},
       "struct Axis { int position, velocity; }; void move_ball(struct Axis* b)",
       "b->position += b->velocity;",
       "b->position = rand() * 2u; b->velocity = rand() * 2u;",
       "x"},
      {"round",
       "fixed",
       {{"op", "mul-rounded"}},
       "int round_fix(fix v)",
       "return v + 128 >> 8;",
       "return 1 << 31;",
       "raw"},
      {"multiply",
       "fixed",
       {},
       "fix multiply(fix a, fix b)",
       "return 1LL * a * b >> 8;",
       "return 1 << 31;",
       "raw"},
      {"bounce",
       "bounce",
       {{"offset", "15"}, {"speed", "9"}},
       "struct Axis { fix position, velocity; }; void step_ball(struct Axis* b, fix low, fix high)",
       "int p = b->position + b->velocity; b->position = p < low ? 2 * low - p : p > high ? 2 * "
       "high - p : p;"
       "if (p < low || p > high) b->velocity = abs(b->velocity) * (p < low ? 1 : -1);",
       "b->position = rand() * 2u; b->velocity = rand() * 2u;",
       "x"},
      {"dda",
       "motion",
       {{"number", "dda"}, {"dx", "7/3"}},
       "struct Dda { int q, r, a, b; }; void dda_step(struct Dda* x)",
       "for (x->r += x->a; x->r < 0; x->q--) x->r += x->b; x->q += x->r / x->b; x->r %= x->b;",
       "x->q = rand() * 2u; x->r = rand() * 2u;",
       "x"},
      {"octant", "line", ends, line, steep,
       "for (int i = 0; i < 3000; i++) plot(rand() * 2u, rand() * 2u);", "length"},
      {"pressed",
       "pad",
       {{"source", "virtual"}},
       "uint32_t just_pressed(uint32_t before, uint32_t now)",
       "return now & ~before;",
       "return -1;",
       "pressed"},
      {"deadzone",
       "deadzone",
       {{"method", "radial"}},
       "bool is_outside(double x, double y, double r)",
       "return hypot(x - .5, y - .5) > r;",
       "return 0;",
       "distance"},
      {"pipeline",
       "stick",
       {{"sx", "60"}},
       "double game_input(int v)",
       "return abs(v) < 24 ? 0 : fmin(fmax(v / 118., -1), 1);",
       "return v * 1e300;",
       "inputX"},
  };
}

std::string judged(const char* lab, const char* exercise, const std::string& source) {
  CodeSession session(lab);
  REQUIRE_FALSE(session.set_code(exercise, source));
  return session.report();
}

} // namespace

TEST_CASE("a lab runs the student's function: the same as the kernel if right, and sound if wild") {
  for (const Written& written : all_written()) {
    CAPTURE(written.exercise);
    LabSession kernel(written.lab, written.setup);
    kernel.step(200);
    CodeSession session(written.lab, written.setup);
    session.step(200);

    REQUIRE_FALSE(session.set_code(written.exercise, written.head + "{" + written.right + "}"));
    CHECK_THAT(session.report(), ContainsSubstring(R"("passed":true)"));
    CHECK(session.readout(written.readout) == kernel.readout(written.readout));
    CHECK((session.screen().pixels() == kernel.screen().pixels()));

    for (const std::string& body :
         {written.wild, std::string("for (;;) rand();"), std::string("oops")}) {
      CAPTURE(body);
      REQUIRE_FALSE(session.set_code(written.exercise, written.head + "{" + body + "}"));
      CHECK(std::ranges::max(session.screen().pixels()) < 0x8000);
      CHECK_FALSE(readouts_json(session).empty());
      CHECK((body != written.wild ||
             session.readout(written.readout) != kernel.readout(written.readout)));
    }
  }
}

TEST_CASE("a DDA step that never carries shows as an error, though q + r / b is exact") {
  CodeSession session("motion", {{"number", "dda"}, {"x0", "20"}, {"dx", "1/2"}, {"dy", "0"}});
  REQUIRE_FALSE(session.set_code(
      "dda", "struct Dda { int q, r, a, b; }; void dda_step(struct Dda* x) { x->r += x->a; }"));
  session.step(100);
  CHECK(session.readout("px") == 20);
  CHECK(session.readout("error") == 50);
}

TEST_CASE("a wrong product is shown as the student's, and not as an overflow") {
  CodeSession session("fixed");
  REQUIRE_FALSE(session.set_code("multiply", "fix multiply(fix a, fix b) { return 0; }"));
  session.step(4);
  CHECK_THAT(screen_in_words(session), ContainsSubstring("Should return raw 1036; yours: 0"));
}

TEST_CASE("a multiply that stops on an overflow has no result") {
  CodeSession session("fixed", {{"a", "200"}, {"b", "200"}});
  REQUIRE_FALSE(session.set_code("multiply", "fix multiply(fix a, fix b) { return a * b >> 8; }"));
  session.step(4);
  CHECK_THAT(screen_in_words(session), ContainsSubstring("your code stopped"));
  CHECK(session.readout_text("raw") == "null");
}

TEST_CASE("the sampling labs show the student's points") {
  CodeSession disc("disc", {{"method", "sqrt"}, {"count", "500"}});
  REQUIRE_FALSE(disc.set_code(
      "disc", "void sample_disc(float* x, float* y) { *x = 0.4 * uniform(); *y = 0; }"));
  CHECK(disc.readout("innerShare") == 1);
  disc.change({{"method", "naive"}});
  CHECK(disc.readout("innerShare") < 0.6);
  CHECK_THAT(testing::status_json(disc), ContainsSubstring(R"("isUsed":false)"));

  CodeSession sphere("sphere", {{"method", "arcsin"}, {"count", "500"}});
  for (const std::string y : {"1", "1e30", "0", "0.0 / 0"}) {
    REQUIRE_FALSE(sphere.set_code(
        "sphere",
        "void sample_sphere(float* x, float* y, float* z) { *x = *z = 0; *y = " + y + "; }"));
    CHECK((sphere.readout_text("capShare") == "1") == y.starts_with('1'));
    CHECK(std::ranges::max(sphere.screen().pixels()) < 0x8000);
  }
}

TEST_CASE("a verdict names the first case that fails") {
  CHECK_THAT(judged("fixed", "round", "int round_fix(fix v) { return (v + 128) / 256; }"),
             ContainsSubstring("round_fix(value = -256 [-1]) gives 0, but should give -1."));
  CHECK_THAT(judged("fixed", "multiply", "fix multiply(fix a, fix b) {\nreturn a * b >> 8; }"),
             ContainsSubstring("multiply(a = 51200 [200], b = 51200 [200]) stops") &&
                 ContainsSubstring(R"("line":2,"column":10)"));
  CHECK_THAT(judged("line", "line", "void draw_line(int a, int b, int c, int d) {\nwhile (1) {} }"),
             ContainsSubstring("Is a loop endless?"));
  CHECK_THAT(judged("disc", "disc", "\nvoid sample_disc(float* x, float* y) { *x = 0; }"),
             ContainsSubstring(R"("line":2)") && ContainsSubstring("without giving *y a value"));
  for (const char* source : {"", "int round(fix v) { return 0; }", "void round_fix(fix v) {}"}) {
    CHECK_THAT(judged("fixed", "round", source),
               ContainsSubstring("The task calls int round_fix(fix value)"));
  }
  CHECK_THAT(*CodeSession("fixed").set_code("line", ""),
             ContainsSubstring("It has: round, multiply"));
}

TEST_CASE("an exercise may define a struct twice, if both have the same members") {
  const std::string code = "struct Axis { fix position, velocity; };"
                           "void move_ball(struct Axis* b) { b->position += b->velocity; }";
  const std::string same = "struct Axis { int position; int velocity; };";
  CHECK_THAT(judged("bounce", "move", code + same), ContainsSubstring(R"("passed":true)"));
  for (const std::string members : {"int velocity, position;", "float position, velocity;",
                                    "int position;", "int position, velocity, size;"}) {
    CAPTURE(members);
    const std::string other = "struct Axis {" + members + "};";
    CHECK_THAT(judged("bounce", "move", code + other), ContainsSubstring(R"("state":"refused")"));
  }
  const CodeSession program("code", {{"source", same + same + "int main(void) {}"}});
  CHECK_THAT(readouts_json(program), ContainsSubstring("struct Axis"));
}

#include <cmath>

#include "engine/console.hpp"
#include "support/code_session.hpp"

using namespace subpixel;
using Catch::Matchers::ContainsSubstring;
using testing::CodeSession;
using Step = vm::Debugger::Step;

namespace {

const std::string registers = "#define IO ((volatile unsigned short*)0x04000000)\n"
                              "#define SCREEN ((unsigned short*)0x06000000)\n";

Edits program(const std::string& source) {
  return {{"source", registers + source}};
}

// Its lines are numbered from 3.
const std::string counting = R"(typedef int fix;
int twice(int n) {
  int doubled = 2 * n;
  return doubled;
}
int main(void) {
  fix x = 384;
  for (int frame = 0;; frame++) {
    while (IO[3] >= 160) {}
    while (IO[3] < 160) {}
    x += twice(frame);

    SCREEN[0] = x;
  }
})";

std::string held_at(int line) {
  return R"("state":"held","notes":[],"file":"main.c","line":)" + std::to_string(line) + ",";
}

} // namespace

TEST_CASE("a short program has finished at frame 0") {
  CodeSession session("code", program(R"(int main() { printf("a\xFF"); })"));
  CHECK_THAT(readouts_json(session),
             ContainsSubstring(R"("output":"a�","done":true,"error":null)"));
}

TEST_CASE("every way of waiting for the screen runs once a frame") {
  const char* wait = GENERATE("while (IO[3] >= 160) {} while (IO[3] < 160) {}",
                              "while (IO[3] == 160) {} while (IO[3] != 160) {}",
                              "while (IO[2] & 1) {} while (!(IO[2] & 1)) {}");
  CAPTURE(wait);
  CodeSession session("code", program("int main() { IO[0] = 0x403; for (;;) {" + std::string(wait) +
                                      "SCREEN[0]++; } }"));
  session.run(5);
  CHECK(session.screen().at(0, 0) == 5);
}

TEST_CASE("work that takes several frames takes them, and waiting is not counted as work") {
  const std::string turns = GENERATE("100", "20000", "70000");
  CodeSession session("code", program("int main() { IO[0] = 0x403; for (;;) {"
                                      "while (IO[3] >= 160) {} while (IO[3] < 160) {}"
                                      "SCREEN[0]++; for (int i = 0; i < " +
                                      turns + "; i++) SCREEN[1] = i; } }"));
  session.run(60);
  const double cycles = std::stod(session.readout_text("cycles"));
  CAPTURE(turns, cycles);
  // GCC's loop takes between 10 and 40 cycles a turn.
  CHECK(cycles / std::stod(turns) > 10);
  CHECK(cycles / std::stod(turns) < 40);
  const double frames_a_step = std::ceil(cycles / hardware::cycles_a_frame);
  CHECK(session.screen().at(0, 0) == std::ceil(60 / frames_a_step));
}

TEST_CASE("a delay loop holds the picture for as long as the estimate says") {
  const auto is_done_after = [](const std::string& first, int frames) {
    CodeSession session(
        "code", program("int main() {" + first + "for (volatile int i = 0; i < 200000; i++); }"));
    session.run(frames);
    return session.report().find(R"("state":"finished")") != std::string::npos;
  };
  // A turn takes between 7 and 70 cycles on a GBA.
  CHECK_FALSE(is_done_after("IO[0] = 0x403;", 5));
  CHECK(is_done_after("IO[0] = 0x403;", 50));
  CHECK(is_done_after("", 0));
}

TEST_CASE("the display shows what its control register says") {
  const auto corner = [](const std::string& setting) {
    return CodeSession("code", program("int main() { SCREEN[0] = 0x801F; " + setting + " }"))
        .screen()
        .at(0, 0);
  };
  CHECK(corner("") == ink::background);
  CHECK(corner("IO[0] = 0x403;") == 31);
  CHECK(corner("IO[0] = 3;") == 0);
  CHECK(corner("IO[0] = 0x483;") == ink::white);
}

TEST_CASE("an endless loop takes one slice a tick, and time waits for it") {
  CodeSession session("code", program("int main() { for (unsigned n = 0;; n++) {} }"));
  session.step(100'000);
  session.set_playing(true);
  Console(session).tick(100, {});
  CHECK(session.is_behind());
  CHECK(session.frame() == 100'000);

  session.set_playing(false);
  session.change(program("int main() { while (1); }"));
  CHECK(session.settle() == 1);
  CHECK_THAT(session.report(), ContainsSubstring(R"("state":"resting")"));
}

TEST_CASE("going back starts from a snapshot, and gives the same frame") {
  CodeSession session("code", program(R"(int main() { IO[0] = 0x403;
    for (;;) {
      memmove(SCREEN + 2, SCREEN, 4800);
      SCREEN[0] = rand() % 32 + (~IO[0x98] & 0x3FF);
      while (IO[3] >= 160) {}
      while (IO[3] < 160) {}
    } })"));
  session.run(600, key::left);
  const Screen::Pixels before = session.screen().pixels();
  CHECK(before[0] / 32 == key::left / 32);
  session.run(10, key::up);
  CHECK(session.run(-10) <= 5);
  CHECK((session.screen().pixels() == before));
  session.run(1, key::down);
  CHECK(session.screen().at(0, 0) / 32 == key::down / 32);
}

TEST_CASE("the debugger stops, steps and shows the variables") {
  CodeSession session("code", program(counting));
  const auto step = [&session](Step kind) {
    session.bench.resume(kind);
    session.settle();
    return session.report();
  };
  session.bench.set_breakpoints("main.c", {13});
  session.set_playing(true);
  session.run(50);
  CHECK(session.frame() == 1);
  CHECK_FALSE(session.is_playing());
  CHECK_THAT(session.report(),
             ContainsSubstring(held_at(13)) &&
                 ContainsSubstring(R"("name":"x","type":"fix","value":"384 → 1.5")"));

  CHECK_THAT(step(Step::into), ContainsSubstring(held_at(5)) && !ContainsSubstring("doubled"));
  CHECK_THAT(step(Step::over), ContainsSubstring(held_at(6)) && ContainsSubstring("doubled"));
  CHECK_THAT(step(Step::out), ContainsSubstring(held_at(15)));
  CHECK_THAT(step(Step::over), ContainsSubstring(held_at(10)));
  CHECK_THAT(step(Step::over), ContainsSubstring(held_at(11)));
  CHECK_THAT(step(Step::over), ContainsSubstring(held_at(12)));

  // One on an empty line moves down. Going back passes those on the way.
  session.bench.set_breakpoints("main.c", {});
  session.run(20);
  session.bench.set_breakpoints("main.c", {14});
  session.run(-11);
  CHECK(session.frame() == 10);
  CHECK_THAT(session.report(),
             ContainsSubstring(held_at(15)) && ContainsSubstring(R"("value":"474 → 1.8515625")"));
}

TEST_CASE("variables are shown as their types have them") {
  CodeSession session("code", program(R"(enum Way { LEFT, RIGHT } way = RIGHT;
    struct Node { char tag[4]; struct Node* next; } ring = {"ab", &ring};
    int main() { int unset, many[100] = {7}, *second = many + 1; bool yes = 2; uint16_t red = 0x7C00; float tenth = 0.1; })"));
  for (const char* value :
       {"1 RIGHT", R"({tag: \u0022ab\u0022, next: &ring: {tag: \u0022ab\u0022, next: 0x030)", "?\"",
        "{7, 0, 0", "&many[1]: 0", "true", "31744 0x7C00", "0.1\""}) {
    CHECK_THAT(session.report(), ContainsSubstring(std::string(R"("value":")") + value));
  }
}

TEST_CASE("bit-fields, blocks and arrays of variable length are shown by their parts") {
  CodeSession session("code",
                      program(R"(struct { int low : 3; unsigned : 2, high : 9; } bits = {-2, 300};
    int main() { int n = 3, row[n], *block = calloc(2, 4); row[0] = 5; row[2] = block[1] = 7; for (;;); })"));
  for (const char* value : {"{low: -2, high: 300 0x012C}", "{5, ?, 7}", "{0, 7}"}) {
    CHECK_THAT(session.report(), ContainsSubstring(value));
  }
}

TEST_CASE("a variable that is cut short can be had whole, a line to a part") {
  CodeSession session("code", program(R"(struct Box { int x, y; } boxes[3][10];
    struct { int bit : 3; short many[30]; } mixed = {-1, {[29] = 4}}; const int huge[5000] = {1};
    int main() { int small = 1, *block = calloc(40, 4); boxes[1][3].y = 8; block[39] = 7; for (;;); })"));
  CHECK(session.bench.whole_variable(0, 0).empty());
  CHECK(session.bench.whole_variable(0, 1).ends_with("\n[38]  0\n[39]  7\n"));
  CHECK_THAT(session.bench.whole_variable(1, 0), ContainsSubstring("\n[1][3]  {x: 0, y: 8}\n"));
  CHECK(session.bench.whole_variable(1, 1).starts_with(".bit  -1\n.many[0]  0\n"));
  CHECK(session.bench.whole_variable(1, 1).ends_with("\n.many[29]  4\n"));
  CHECK(session.bench.whole_variable(1, 2).ends_with("\n[1023]  0\n…\n"));
  CHECK(session.bench.whole_variable(1, 3).empty());
}

TEST_CASE("a linked list is shown to its end, and a ring once round") {
  CodeSession session(
      "code",
      program(
          R"(struct Node { int x; struct Node *prev, *next; } ring[2] = {{1, 0, ring + 1}, {2, 0, ring}};
    int main() { struct Node *list = 0, *round = ring;
      for (int i = 0; i < 3; i++) { struct Node* node = malloc(12); *node = (struct Node){i, 0, list}; list = node; }
      for (;;); })"));
  using Catch::Matchers::Matches;
  CHECK_THAT(session.bench.whole_variable(0, 0),
             Matches(".*x: 2.*\n.*x: 1.*\n.*x: 0.*next: NULL.\n"));
  CHECK_THAT(session.bench.whole_variable(0, 1), Matches(".*x: 1.*\n.*x: 2.*\n"));
}

TEST_CASE("a step passes over an interrupt, and a breakpoint stops in its handler") {
  CodeSession session("code", program(R"(void on_line(void) {
      IO[0x101] = 2;
    }
    int main() { *(void (**)(void))0x03007FFC = on_line; IO[2] = 16; IO[0x100] = 2; IO[0x104] = 1;
      memset(SCREEN, 0, 9000);
      memset(SCREEN, 1, 9000);
      memset(SCREEN, 2, 9000);
    })"));
  const auto step = [&session](Step kind) {
    session.bench.resume(kind);
    session.settle();
    return session.report();
  };
  session.bench.set_breakpoints("main.c", {7});
  session.bench.restart(Step::none);
  session.settle();
  CHECK_THAT(step(Step::into), ContainsSubstring(held_at(8)));
  session.bench.set_breakpoints("main.c", {4});
  CHECK_THAT(step(Step::none), ContainsSubstring(held_at(4)));
}

TEST_CASE("source past the limit is refused, and the program stays") {
  CodeSession session("code", program("int main() {}"));
  CHECK_THAT(*session.set({{"source", std::string(4'194'305, ' ')}}),
             ContainsSubstring("source takes text of at most 4194304"));
  CHECK(session.readout_text("done") == "true");
}

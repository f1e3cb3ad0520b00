#include <algorithm>

#include "cc/projects.hpp"

using namespace subpixel;
using namespace subpixel::testing;

namespace {

using Lines = std::vector<std::string>;

Lines definitions_in(const Files& files, bool are_hidden = false) {
  const cc::Compiled compiled = cc::compile(project_with(files));
  Lines lines;
  for (const cc::Definition& each : compiled.definitions) {
    if (each.location.is_hidden() != are_hidden) {
      continue;
    }
    std::string line = each.name + ": " + each.detail;
    line += are_hidden ? "" : " @" + cc::place_of(each.location, compiled.files);
    line += each.last_line > 0 ? "-" + std::to_string(each.last_line) : "";
    lines.push_back(line + (each.is_private ? "" : " shared"));
  }
  std::ranges::sort(lines);
  return lines;
}

} // namespace

TEST_CASE("each name is listed once, at its definition") {
  CHECK(definitions_in({
            {"ball.h", "#define SIZE (2 * 4)\n"
                       "typedef struct ball { int x; char* name; } Ball;\n"
                       "enum Side { LEFT };\n"
                       "extern Ball balls[SIZE];\n"
                       "void move(Ball* ball), absent(void);"},
            {"ball.c", "#include \"ball.h\"\n"
                       "Ball balls[SIZE];\n"
                       "void move(Ball* ball) {\n"
                       "  for (int i = 0; i < 2; i++)\n"
                       "    ball->x++;\n"
                       "}"},
            {"main.c", "#include \"ball.h\"\n"
                       "__attribute__((unused)) static const short speed = 2; int main(void) {}"},
        }) == Lines{
                  "Ball: struct ball @ball.h:2",
                  "LEFT: enum Side @ball.h:3",
                  "SIZE: (2 * 4) @ball.h:1",
                  "Side: enum @ball.h:3",
                  "absent: void (void) @ball.h:5 shared",
                  "ball: Ball * @ball.c:3-6",
                  "ball: struct @ball.h:2",
                  "balls: Ball [(2 * 4)] @ball.c:2 shared",
                  "i: int @ball.c:4-5",
                  "main: int (void) @main.c:2 shared",
                  "move: void (Ball* ball) @ball.c:3 shared",
                  "name: char * in Ball @ball.h:2",
                  "speed: const short @main.c:2",
                  "x: int in Ball @ball.h:2",
              });
}

TEST_CASE("a file that is being typed has its names up to the error, and the others have all") {
  CHECK(definitions_in({{"a.c", "void f(int n) {\n  int count = n.\n  return;\n}\nint below;"},
                        {"b.c", "int above;\n#include \"half"},
                        {"c.c", "int whole;"}}) ==
        Lines{"above: int @b.c:1 shared", "count: int @a.c:2-5", "f: void (int n) @a.c:1 shared",
              "n: int @a.c:1-5", "whole: int @c.c:1 shared"});
}

TEST_CASE("the library's names are listed, and those of gba.h once it is included") {
  const auto count = [](const std::string& source, const std::string& name) {
    return std::ranges::count_if(
        definitions_in({{"a.c", source}, {"b.c", source}}, true),
        [&](const std::string& line) { return line.starts_with(name + ":"); });
  };
  for (const std::string name : {"printf", "strlen", "uint16_t"}) {
    CHECK(count("", name) == 1);
  }
  for (const std::string name : {"vsync", "REG_DISPCNT", "u16"}) {
    CHECK(count("", name) == 0);
    CHECK(count("#include <gba.h>", name) == 1);
  }
  CHECK(count("", "__swi") == 0);
}

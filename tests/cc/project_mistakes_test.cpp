// The mistakes that come with a second file. Each message gives the cause, and where it is.
#include "cc/projects.hpp"

using namespace subpixel;
using namespace subpixel::testing;

TEST_CASE("a name that only another file has is found there") {
  const std::string header = "#define WIDTH 240\n"
                             "typedef struct { int x; } Ball;\n"
                             "enum Color { RED, BLUE = 2 };\n"
                             "struct Wall { int y; };\n"
                             "extern int lives, scores[];\n"
                             "void draw(int page);";
  for (const auto& [use, expected] : Cases{
           {"return WIDTH;", "main.c:2:8 “WIDTH” is declared at inc/game.h:1"},
           {"Ball ball;", "main.c:2:1 “Ball” is declared at inc/game.h:2"},
           {"return BLUE;", "main.c:2:8 “BLUE” is declared at inc/game.h:3"},
           {"enum Color color;", "main.c:2:12 “enum Color” is declared at inc/game.h:3"},
           {"struct Wall* w = 0; w->y;", "main.c:2:24 “struct Wall” is declared at inc/game.h:4"},
           {"return scores[0];", "main.c:2:8 “scores” is declared at inc/game.h:5"},
           {"void* p = draw;", "main.c:2:11 “draw” is declared at inc/game.h:6"},
           {"return page;", "main.c:2:8 “page” has not been declared"},
           {"return x;", "main.c:2:8 “x” has not been declared"},
       }) {
    const std::string main = std::string("int main() {\n") + use + "\n}";
    CHECK_THAT(report_on(Files{{"inc/game.h", header}, {"main.c", main}}),
               StartsWith(std::string("error ") + expected));
  }
  check_reports({
      {{{"inc/a.h", "#define N 1"}, {"main.c", "int n = N;"}},
       "error main.c:1:9 “N” is declared at inc/a.h:1, which is not included here. Put "
       "#include \"a.h\""},
      {{{"game.c", "\nint score = 1;"}, {"main.c", "int main() { return score; }"}},
       "error main.c:1:21 “score” is at game.c:2, and one C file cannot see into another"},
  });
}

TEST_CASE("a mistake in a header is shown in that header") {
  const std::string both = "#include \"a.h\"\n#include \"b.h\"\n";
  const std::string main = "#include \"a.h\"\nint main() {}";
  check_reports({
      {{{"a.h", "#pragma once\n#include \"b.h\"\ntypedef int A;"},
        {"b.h", "#pragma once\n#include \"a.h\"\nvoid f(A* a);"},
        {"main.c", main}},
       "error b.h:3:8 “A” is declared at a.h:3, which has not been read by this line"},
      {{{"a.h", "#ifndef A_H\n#define A_H\n#endif"},
        {"b.h", "#ifndef A_H\n#define A_H\ntypedef int B;\n#endif"},
        {"main.c", both + "B b;"}},
       "error b.h:1:9 a.h uses A_H as its include guard too"},
      {{{"a.h", "#ifndef A_H\n#define AH\nstruct S { int x; };\n#endif"},
        {"b.h", "#include \"a.h\""},
        {"main.c", both}},
       "error a.h:2:9 This include guard tests A_H but defines AH"},
      {{{"a.h", "struct S {\n  int x;"}, {"main.c", main}},
       "error a.h:1:10 This { is never closed"},
      {{{"a.h", "static void f(void) {\n  if (1) {\n}"}, {"main.c", main}},
       "error a.h:2:10 This { is never closed"},
      {{{"a.h", "void f(void)"}, {"main.c", main}}, "error a.h:1:13 A ; is missing here"},
      {{{"a.h", "extern \"C\" {}"}, {"main.c", main}}, "error a.h:1:8 “extern \"C\"” is C++"},
      {{{"a.c", "void f(void) {}"}, {"b.c", "#include \"a.c\""}, {"main.c", "#include \"a.c\""}},
       "error a.c:1:6 “f” is defined twice, because b.c and main.c both include a.c."},
  });
}

TEST_CASE("a macro that takes over a name is named") {
  check_reports({
      {{{"a.h", "\n#define LEFT 32"}, {"main.c", "#include \"a.h\"\nenum { LEFT };"}},
       "error main.c:2:8 “LEFT” is a macro, from a.h:2"},
      {{{"main.c", "#define N 3\nvoid f(int N) {}"}},
       "error main.c:2:12 “N” is a macro, from main.c:1"},
      {{{"main.c", "#include <stdio.h>\nenum { EOF };"}},
       "error main.c:2:8 “EOF” is a macro, from"},
  });
}

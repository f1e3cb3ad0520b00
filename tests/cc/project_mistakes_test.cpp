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

TEST_CASE("a project's own gba.h is said to stand in place of ours") {
  for (const std::string use : {"OBJ_PALETTE[0] = 1;", "vsync();", "u16 color;"}) {
    CHECK_THAT(report_on(Files{{"include/gba.h", "#define LCD 1"},
                               {"main.c", "#include <gba.h>\nint main() { " + use + " }"}}),
               ContainsSubstring("own include/gba.h is used in its place"));
  }
}

TEST_CASE("a definition in a file that is not compiled is found there") {
  const std::string calls = "void beep(void);\nint main() { beep(); }";
  const std::string body = "void beep(void) {}";
  check_reports({
      {{{"main.c", calls}, {"sound", body}},
       "error main.c:2:14 “beep” is in sound, which is not compiled"},
      {{{"main.c", calls}, {"sound.h", body}}, "error main.c:2:14 “beep” is in sound.h"},
      {{{"main.c", "int main() { beep(); }"}, {"a.c.txt", body}},
       "error main.c:1:14 “beep” is in a.c.txt"},
      {{{"main.c", "extern int n[];\nint main() { return n[0]; }"}, {"data", "int n[2] = {1};"}},
       "error main.c:2:21 “n” is in data"},
      {{{"main.c", calls}, {"notes", "void beep(void); void f() { beep(); }"}},
       "error main.c:2:14 “beep” is declared, but is not defined"},
  });
}

TEST_CASE("a variable that several files define draws one warning, unless GCC has -fcommon") {
  const std::string include = "#include \"a.h\"\n";
  for (const char* own : {"", "int dx = 0;"}) {
    Files files{{"a.c", include + own},
                {"a.h", "\nint dx;"},
                {"b.c", include},
                {"main.c", include + "int main() { printf(\"%d\", dx); }"}};
    CHECK_THAT(report_on(files), StartsWith("warning a.h:2:5 “dx” is defined in both a.c and b.c"));
    CHECK(cc::compile(project_with(files)).warnings.size() == 1);
    files["Makefile"] = "CFLAGS = -O2 -fcommon";
    CHECK(report_on(files) == "0");
  }
  check_reports({
      {{{"a.c", include + "int dx;"},
        {"a.h", "extern int dx;"},
        {"main.c", include + "int dx;\nint main() {}"}},
       "warning main.c:2:5 “dx” is defined in both"},
      {{{"a.c", include + "int dx; int dx;"},
        {"a.h", "extern int dx;"},
        {"main.c", include + "int main() { printf(\"%d\", dx); }"}},
       "0"},
  });
}

TEST_CASE("a full-width character draws one warning a file, where GCC would read it") {
  const auto warned_at = [](const std::string& source) {
    std::string places;
    const cc::Compiled compiled = cc::compile(cc::project_of("int main() {}\n" + source));
    CHECK_FALSE(compiled.error);
    for (const cc::Diagnostic& warning : compiled.warnings) {
      places += described(warning, compiled) + "\n";
    }
    CHECK(compiled.warnings.size() <= 1);
    return places.empty() ? "none" : places;
  };
  check_each(warned_at, {
                            {"int　a；\nint　b;", "main.c:2:4 “　” (U+3000)"},
                            {"int ａ;", "main.c:2:5 “ａ”"},
                            {"char* s = “a”;", "main.c:2:11 ““”"},
                            {"int a;　// b", "main.c:2:7"},
                            {"\n　\n", "main.c:3:1"},
                            {"#define　A 1", "main.c:2:8"},
                            {"#if 0\n　a\n#endif\n　int a;", "main.c:5:1"},
                            {"char* s = \"　“ａ”\"; // ；\n/*　ａ */", "none"},
                            {"#if 0\n　a；\n#endif\n#pragma region　ａ", "none"},
                        });
}

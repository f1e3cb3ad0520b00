#include "cc/projects.hpp"

using namespace subpixel;
using namespace subpixel::testing;

TEST_CASE("a clash names both places") {
  check_reports({
      {{{"a.c", "void f(void) {}"}, {"src/main.c", "\nvoid f(void) {} int main() {}"}},
       "error src/main.c:2:6 “f” is defined twice: at a.c:1 and at src/main.c:2."},
      {{{"a.c", "extern int n;\nint n = 1;"}, {"main.c", "int n = 1; int main() {}"}},
       "error main.c:1:5 “n” is defined twice: at a.c:2 and at main.c:1."},
      {{{"a.c", "int f;"}, {"main.c", "void f(void) {} int main() {}"}},
       "error a.c:1:5 “f” is defined twice: at main.c:1 and at a.c:1."},
      {{{"a.c", "int main() {}"}, {"b.c", "int main() {}"}},
       "error b.c:1:5 “main” is defined twice: at a.c:1 and at b.c:1."},
      {{{"a.h", "void f(void) {}"}, {"a.c", "#include \"a.h\""}, {"b.c", "#include \"a.h\""}},
       "error a.h:1:6 “f” is defined twice, because a.c and b.c both include its body at a.h:1."},
      {{{"a.h", "int n = 1;"}, {"a.c", "#include \"a.h\""}, {"b.c", "#include \"a.h\""}},
       "error a.h:1:5 “n” is defined twice, because a.c and b.c both include its value"},
  });
}

TEST_CASE("a missing name is shown where it is used, with what may be the cause") {
  const std::string main = "void draw(void);\nint main() { draw(); }";
  check_reports({
      {{{"main.c", main}}, "error main.c:2:14 “draw” is declared, but is not defined anywhere"},
      {{{"main.c", "extern int n;\nint main() { return n; }"}},
       "error main.c:2:21 “n” is declared"},
      {{{"a.c", "void Draw(void) {}"}, {"main.c", main}},
       "error main.c:2:14 “draw” is declared, but is not defined anywhere. Did you mean “Draw”?"},
      {{{"a.c", "\nstatic void draw(void) {}"}, {"main.c", main}},
       "error main.c:2:14 “draw” is static at a.c:2"},
      {{{"a.c", "void draw(void) {}"}, {"main.c", "int main() { void* p = draw; }"}},
       "error main.c:1:24 “draw” is a function of this project, but has no prototype"},
      {{{"main.c", "#include <gba.h>\nint main() { irqInit(); }"}},
       "error main.c:2:14 “irqInit” belongs to the library libgba"},
      {{{"main.c", "void draw(void);\nvoid old(void) { draw(); } int main() {}"}},
       "warning main.c:2:18 “draw” is not defined anywhere"},
  });
  CHECK(report_on(Files{{"main.c", "extern int n; int f(void); inline int g(void) { return f(); }\n"
                                   "int main() { printf(\"%u\", sizeof n + sizeof f()); }"}}) ==
        "8");
}

TEST_CASE("files that disagree about a name link, with a warning") {
  check_reports({
      {{{"a.c", "short n = 3;"}, {"main.c", "extern char n; int main() { return n; }"}},
       "warning main.c:1:13 “n” is char here, but is defined as short at a.c:1."},
      {{{"a.c", "struct S { int x, y; } s;"},
        {"main.c", "extern struct S { int x; } s; int main() { return s.x; }"}},
       "warning main.c:1:28 “s” is struct S both here and at a.c:1, but the two files give"},
      {{{"a.c", "void f(float x) {}"}, {"main.c", "void f(); int main() { f(1); }"}},
       "warning main.c:1:26 This is passed as int, but f takes float, so on a GBA"},
      {{{"a.c", "void f(int x, int y) {}"}, {"main.c", "void f(); int main() { f(1); }"}},
       "warning main.c:1:24 f takes 2 argument(s), but is given 1"},
      {{{"a.c", "int f;"}, {"main.c", "void f(void); int main() { f(); }"}},
       "error main.c:1:6 “f” is void () here, but int at a.c:1."},
      {{{"a.c", "struct S { int x; }; void f(struct S s) {}"},
        {"main.c", "void f(); int main() { f(1); }"}},
       "error main.c:1:26 This is int, but struct S is needed"},
  });
  CHECK_THAT(report_on(Files{{"a.c", "float f(void) { return 1; }"},
                             {"main.c", "int main() { return f(); }"}}),
             ContainsSubstring("takes the result of f for int, but it is float"));
}

TEST_CASE("a project's own names come before the library's, which keeps to its own") {
  CHECK(report_on(Files{{"a.c", "unsigned strlen(const char* s) { return 7; } int rand = 2;"},
                        {"b.c", "extern int rand; int get(void) { return rand; }"},
                        {"main.c", R"(int get(void); int main() { char s[4]; strcpy(s, "abc");
                                      printf("%s %u %d", s, strlen(s), get()); })"}}) == "abc 7 2");
}

TEST_CASE("only what is used of the library and of headers is compiled") {
  const cc::Compiled compiled = cc::compile(cc::project_of(
      "#include <gba.h>\nstatic const char unused[9] = {1};\nint main() { return abs(-1); }"));
  std::vector<std::string> names;
  for (const cc::Function* function : compiled.program->checked->linked_functions) {
    names.push_back(function->name);
  }
  CHECK(names == std::vector<std::string>{"main", "abs"});
  CHECK(compiled.program->globals.empty());
}

TEST_CASE("what is not the game's C is set aside") {
  const std::string main = "void fast(void); int main() { puts(\"ran\"); }";
  const std::string calls_fast = "void fast(void); int main() { fast(); }";
  check_reports({
      {{{"crt0.s", "b main"}, {"main.c", main}}, "note crt0.s is start-up code, and was set aside"},
      {{{"fast.S", "fast: bx lr"}, {"main.c", main}}, "note fast.S is assembly, which is not"},
      {{{"main.s", ".file \"main.c\""}, {"main.c", main}}, "ran"},
      {{{"font.c", "WIDTH, 2"},
        {"main.c", "#define WIDTH 1\nint a[] = {\n#include \"font.c\"\n};" + main}},
       "ran"},
      {{{"a.c", "int n = 1;"}, {"main.c", "#include \"a.c\"\n" + main}}, "ran"},
      {{{"Makefile", "OBJS = game.o # not old.o"}, {"game.c", main}, {"old.c", "int main() {}"}},
       "note old.c was set aside. It defines “main” as game.c does"},
      {{{"Makefile", "SOURCES := source"},
        {"source/game.c", main},
        {"tools/convert.c", "#include <png.h>\nint main() {}"}},
       "note tools/convert.c was set aside"},
  });
  CHECK_THAT(report_on(Files{{"fast.S", ".global fast\nfast: bx lr"}, {"main.c", calls_fast}}),
             ContainsSubstring("error main.c:1:31 “fast” is in fast.S, which is assembly"));
  CHECK_THAT(report_on(Files{{"main.cpp", main}}),
             ContainsSubstring("“main” is in main.cpp, which is C++"));
}

TEST_CASE("a program starts at its constructors, and then at main or AgbMain") {
  CHECK(report_on(Files{{"a.c", "__attribute__((constructor)) static void a() { printf(\"a\"); }"},
                        {"b.c", "void AgbMain(void) { printf(\"b\"); }"}}) == "ab");
}

TEST_CASE("large data takes no room if main never leads into its file") {
  const std::string runs = "int main() { printf(\"ran\"); }";
  for (const std::string size : {"40000", "800000"}) {
    const std::string song =
        "char song[" + size +
        "] = {1}; char* next = song + 1; int volume;"
        "int play(void) { static char mixed[300000]; return song[0] + *mixed; }";
    CHECK(report_on(Files{{"song.c", song}, {"main.c", runs}}) == "ran");
    for (const std::string use : {"play()", "volume", "*next"}) {
      const std::string uses =
          "int play(void); extern int volume; extern char* next; int main() { return " + use +
          "; }";
      CHECK_THAT(report_on(Files{{"song.c", song}, {"main.c", uses}}),
                 ContainsSubstring("The data does not fit"));
    }
  }
  CHECK_THAT(report_on(Files{{"song.h", "char song[800000];"},
                             {"main.c", "#include \"song.h\"\n" + runs}}),
             ContainsSubstring("The data does not fit"));
}

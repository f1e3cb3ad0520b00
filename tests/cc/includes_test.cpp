#include "cc/projects.hpp"

using namespace subpixel;
using namespace subpixel::testing;

namespace {

// Each header defines WHICH as its own path.
std::string included(const std::string& name, const std::vector<std::string>& headers) {
  Files files{{"src/main.c", "#include " + name + "\nint main() { printf(WHICH); }"}};
  for (const std::string& path : headers) {
    files[path] = "#define WHICH \"" + path + "\"";
  }
  return report_on(files);
}

} // namespace

TEST_CASE("an #include finds the file that is meant") {
  CHECK(included("\"a.h\"", {"a.h", "include/a.h", "src/a.h"}) == "src/a.h");
  CHECK(included("\"a.h\"", {"include/a.h", "old/a.h"}) == "include/a.h");
  CHECK(included("<a.h>", {"lib/deep/a.h"}) == "lib/deep/a.h");
  CHECK(included("\"../lib/./a.h\"", {"lib/a.h", "src/lib/a.h"}) == "lib/a.h");
  CHECK(included("<gfx/a.h>", {"include/gfx/a.h", "include/a.h"}) == "include/gfx/a.h");
  CHECK(included("\"My Font.DAT\"", {"src/my font.dat"}) == "src/my font.dat");
  CHECK(included("\"A.h\"", {"src/a.h", "src/A.h"}) == "src/A.h");
  CHECK(included(R"("..\images\new.h")", {"images/new.h"}) == "images/new.h");
  CHECK(included(R"(<images\title.h>)", {"images/title.h"}) == "images/title.h");
  CHECK(included("\"images/title.h\"", {"title.h"}) == "title.h");
  CHECK(included("\"画像.h\";", {"画像.h"}) == "画像.h");
  CHECK(included("<gba.h>", {"include/GBA.H"}) == "include/GBA.H");
  CHECK(included("\"math.h\"", {"src/math.h"}) == "src/math.h");
}

TEST_CASE("our own headers are there unless the project has its own") {
  const std::string use = "\nint main() { printf(\"%d\", SCREEN_WIDTH); }";
  check_reports({
      {{{"main.c", "#include <gba.h>\n#include \"gba.h\"" + use}}, "240"},
      {{{"gba.h", "#include <gba.h>"}, {"main.c", "#include \"gba.h\"" + use}}, "240"},
      {{{"String.h", "oops"}, {"main.c", "#include <string.h>\n#include <Gba.h>" + use}}, "240"},
      {{{"math.h", "#include <math.h>\n#define SCREEN_WIDTH (int)M_PI"},
        {"main.c", "#include \"math.h\"" + use}},
       "3"},
  });
}

TEST_CASE("a file that cannot be included is named, with the reason") {
  CHECK_THAT(included("\"a.h\"", {"one/a.h", "two/a.h"}),
             StartsWith("error src/main.c:1:2 “a.h” could be one/a.h or two/a.h"));
  CHECK_THAT(included("\"ball.h\"", {"include/balls.h"}),
             ContainsSubstring("no file “ball.h”. Did you mean “include/balls.h”?"));
  CHECK_THAT(included("\"ball.h\"", {}), ContainsSubstring("no file “ball.h”. Add it"));
  CHECK_THAT(included("<tonc.h>", {}), ContainsSubstring("library libtonc, which is not here"));
  CHECK_THAT(included("\"gba_video.h\"", {}), ContainsSubstring("library libgba"));
  CHECK_THAT(included("<maxmod.h>", {}), ContainsSubstring("library Maxmod"));
  CHECK_THAT(included("ball.h", {}), ContainsSubstring("needs a file’s name in quotes"));
}

TEST_CASE("a header is read once if it asks to be") {
  const std::string twice = "#include \"a.h\"\n#include \"a.h\"\nint main() { printf(\"%d\", n); }";
  check_reports({
      {{{"a.h", "#pragma once\nint n = 1;"}, {"main.c", twice}}, "1"},
      {{{"a.h", "#ifndef A\n#define A\nint n = 2;\n#endif A"}, {"main.c", twice}}, "2"},
      {{{"a.h", "#ifndef A\n#define A\n#else\nint n = 3;\n#endif"}, {"main.c", twice}}, "3"},
      {{{"a.h", "#ifndef A\n#define A\n#define B\n#endif\n#ifndef B\nint n = 4;\n#endif\n#undef B"},
        {"main.c", twice}},
       "4"},
      {{{"a.h", "struct S { int x; } n;"}, {"main.c", twice}},
       "error a.h:1:8 “struct S” is defined twice, because this file is included twice"},
      {{{"a.h", "#include \"b.h\""}, {"b.h", "\n#include \"a.h\""}, {"main.c", twice}},
       "error b.h:2:2 Files include one another deeper than the limit of 200"},
  });
}

TEST_CASE("every message has its file") {
  const std::string main = "#include \"a.h\"\nint main() { return f(N); }";
  check_reports({
      {{{"a.h", "\nint f(int n) { return n +; }"}, {"main.c", main}}, "error a.h:2:26 A value is"},
      {{{"a.h", "\n/* open"}, {"main.c", main}}, "error a.h:2:1 This comment has no */"},
      {{{"a.h", "#if 1"}, {"main.c", main + "\n#endif"}}, "error a.h:1:2 This #if has no #endif"},
      {{{"a.h", "#define N 3;"}, {"main.c", main}},
       "error a.h:1:12 This ; becomes part of N, which breaks main.c:2"},
      {{{"a.h", "#define N 0\r\nint f(int n) { return 1 / n; }\x1A"}, {"main.c", main}},
       "fault a.h:2:25 Division"},
      {{{"a.h", "#define N 0\nint f(int n) { n =+ 1; return n; }"}, {"main.c", main}},
       "warning a.h:2:18 =+ is"},
      {{{"a.h", "float main;"}, {"main.c", main}},
       "error main.c:2:5 “main” is already defined, at a.h:1"},
      {{{"main.c", "#include <gba.h>\ntypedef char u16;"}},
       "error main.c:2:14 “u16” is also defined by a header that comes with Subpixel"},
      {{{"main.c", "#define color 3\n#include <gba.h>"}}, "error main.c:2:2 Something above, such"},
  });
}

TEST_CASE("a project past a limit is refused with its figure") {
  Files many{{"main.c", "int main() { puts(\"ran\"); }"}};
  for (int i = 1; i < cc::limits::files; i++) {
    many["f" + std::to_string(i) + ".c"] = "int v" + std::to_string(i) + ";";
  }
  CHECK(report_on(many) == "ran\n");
  many["one-more.h"] = "";
  CHECK_THAT(report_on(many), ContainsSubstring("limit of 500 files"));

  Files large{{"main.c", "int main() { puts(\"ran\"); }"}};
  large["data.bin"].resize(cc::limits::source_bytes - large["main.c"].size());
  CHECK(report_on(large) == "ran\n");
  large["data.bin"] += ' ';
  CHECK_THAT(report_on(large), ContainsSubstring("limit of 4194304 bytes"));

  Files doubling{{"0.h", "#if 0\n" + repeated("x ", 1000) + "\n#endif"},
                 {"main.c", "#include \"40.h\""}};
  for (int i = 1; i <= 40; i++) {
    doubling[std::to_string(i) + ".h"] =
        repeated("#include \"" + std::to_string(i - 1) + ".h\"\n", 2);
  }
  CHECK_THAT(report_on(doubling), ContainsSubstring("limit of 3000000 tokens"));
  CHECK_THAT(report_on(Files{}), ContainsSubstring("This project has no C file"));
  CHECK_THAT(report_on(Files{{"a.h", "1 a\n2 b"}}),
             ContainsSubstring("This project has no C file"));
}

TEST_CASE("a change to any file shows in the next compilation") {
  cc::Project project = project_with({
      {"data.c", "const char data[] = {\n#include \"data.txt\"\n};"},
      {"data.txt", "65, 66, 67, 68, 69, 70, 71, 0"},
      {"main.c", "#include \"n.h\"\nextern const char data[];\nint main() { puts(data + N); }"},
      {"lib/n.h", "#define N 1"},
  });
  const auto after_writing = [&project](const std::string& path, const std::string& text) {
    project[path] = std::make_shared<const std::string>(text);
    return report_on(project);
  };
  CHECK(report_on(project) == "BCDEFG\n");
  CHECK(report_on(project) == "BCDEFG\n");
  CHECK(after_writing("lib/n.h", "#define N 2") == "CDEFG\n");
  CHECK(after_writing("data.txt", "65, 66, 97, 98, 99, 70, 71, 0") == "abcFG\n");
  CHECK_THAT(after_writing("lib/n.h", "#define N 3 +"), StartsWith("error main.c:3:"));
  CHECK(after_writing("n.h", "#define N 4") == "cFG\n");
  project.erase("n.h");
  CHECK_THAT(report_on(project), StartsWith("error main.c:3:"));
}

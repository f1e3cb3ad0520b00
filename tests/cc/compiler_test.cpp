#include <filesystem>
#include <fstream>
#include <sstream>

#include "cc/outcome.hpp"

using namespace subpixel;
using namespace subpixel::testing;

TEST_CASE("the programs that are compared with GCC run clean under the sanitizers") {
  for (const auto& file : std::filesystem::directory_iterator(PROGRAM_FOLDER)) {
    CAPTURE(file.path());
    std::stringstream source;
    source << std::ifstream(file.path()).rdbuf();
    CHECK(outcome(source.str()).ends_with('\n'));
  }
}

TEST_CASE("an array's elements must have a size") {
  check_each(in_main, {
                          {"void a[3];", "2:7 The type void has no known size"},
                          {"struct later a[3];", "2:15 struct later has not been defined above"},
                          {"int a[3][];", "2:6 The type int[] has no known size"},
                          {"typedef int f(void); f a[3];", "2:25 The type f has no known size"},
                          {"int a[3][-1];", "2:10 An array’s length cannot be negative"},
                      });
}

TEST_CASE("a missing } is found by the indents") {
  const std::string start =
      "int f(int a) {\n  if (a) {\n a++;\n }\n}\nint main() {\n  int a = 0;\n";
  const auto after_start = [&start](const std::string& rest) { return outcome(start + rest); };
  for (const auto& [rest, expected] : Cases{
           {"  if (a) {\n    a++;\n  a--;\n}", "8:10 This { is never closed"},
           {"  for (;;) {\n    if (a) {\n      a++;\n  }\n}", "9:12 This { is never closed"},
           {"  if (a &&\n      a) {\n    a++;\n  }\n  if (a)\n  {\n}", "13:3 This { is never"},
           {"  if (a) {\n    a++;\n}\nvoid g() {\n}", "8:10 This { is never closed"},
           {"  if (a) {\n    a++;\n  }\n", "6:12 This { is never closed"},
           {"  a++;\nvoid g() {\n}", "9:6 A function cannot be defined inside"},
       }) {
    CAPTURE(rest);
    CHECK_THAT(after_start(rest), StartsWith(expected));
  }
}

TEST_CASE("a compile error has its place and its cause") {
  check_each(
      in_main,
      {
          {"int x = 1\nint y;", "2:10 A ; is missing here"},
          {"if (1) {", "1:16 This { is never closed"},
          {"}", "3:1 This } closes nothing"},
          {"if (1); puts(\"\"); else {}", "2:19 This else has no if"},
          {"int count; cuont = 1;", "2:12 “cuont” has not been declared. Did you mean “count”?"},
          {"return INT_MAX;", "2:8 “INT_MAX” needs #include <limits.h>"},
          {"u16 color;", "2:1 “u16” is not a type until you #include <gba.h>, or define it: "
                         "typedef uint16_t u16;"},
          {"vu16 color;", "2:1 “vu16” is not a type until you #include <gba.h>."},
          {"u64 ticks;", "2:1 “u64” is not a type until you define it: typedef uint64_t u64;"},
          {"int a; int a;", "2:12 “a” is already defined, on line 2"},
          {"const int a = 1; a++;", "2:19 This is const"},
          {"int a[2], b[2]; a = b;", "2:19 A whole array cannot be assigned"},
          {"struct { int x; } s, *p = &s; p.x;",
           "2:33 This is a pointer to a struct, so write ->x"},
          {"1.5 % 2;", "2:5 % works on whole numbers only"},
          {"abs(1, 2);", "2:1 abs takes 1 argument(s), but is given 2"},
          {"void h(int), on(void (*)(int)); on(h());",
           "2:36 The function itself is wanted here. Write h alone"},
          {"break;", "2:1 This break is not inside a loop"},
          {"switch (1) { case 1: case 1:; }", "2:22 This switch already has this label"},
          {"return 09;", "2:8 “09” starts with 0"},
          {"puts(\"hi);", "2:6 This \" is not closed"},
          {"for (int i = 0, i < 3, i++) {}", "2:18 The three parts of a for have ;"},
          {"if (1 &lt; 2) {}", "2:10 This line has a web page’s escapes"},
          {"if (1) {} else (2 == 2) {}", "2:11 An else has no test of its own"},
          {"if (1) {} elseif (2) {}", "2:11 An else has no test of its own"},
          {"if (1 and 2) {}", "2:7 C writes “and” as &&"},
          {"if (not 2) {}", "2:5 C writes “not” as !"},
          {"printf(\"%d\" 3);", "2:12 A comma or an operator is missing here, before “3”"},
          {"int a, *p = &a; a = 1\n(p)[0] = 3;", "2:22 A ; is missing here, before “(”"},
          {"int a, *p = &a; a = 1\n*p = 3;", "2:22 A ; is missing here, before “*”"},
          {"int a = 1; retrun a;", "2:12 “retrun” has not been declared. Did you mean “return”?"},
          {"Return 1;", "2:1 “Return” has not been declared. Did you mean “return”?"},
          {"float r = 1; r = r cos(r);", "2:19 An operator such as *, or a ;, is missing here"},
          {"sqrtf(rand);", "2:7 This is a function, but float is needed here."},
          {"return pi;", "2:8 “pi” has not been declared. Did you mean “M_PI”?"},
          {"0.5 ^ 2;", "2:5 ^ is not a power"},
          {"void step(Dda& x);", "2:14 A reference (&) is C++"},
          {"/* note", "2:1 This comment has no */"},
      });
  check_each(
      outcome,
      {
          {"", "1:1 There is no main"},
          {"int main() { f(); }\nfloat f() {}", "1:14 “f” is declared further down, on line 2"},
          {"struct A { int x; }\nint main() {}", "1:20 A ; is missing after the }"},
          {"int f(); int main() { f(); }", "1:23 “f” is declared, but is not defined"},
          {"int a = 1; int b = a; int main() {}",
           "1:20 A global or static variable must start from a constant"},
          {"#define N = 3\nint main() { int a[N]; }", "1:11 A #define has no ="},
          {"#define RED 31;\nint main() { abs(RED); }",
           "1:15 This ; becomes part of RED, which breaks line 2"},
          {"#define SQ (x) ((x) * (x))\nint main() { SQ(2); }", "1:12 With a space before this ("},
          {"int main(void);\n{ }", "1:15 A function’s { comes straight after"},
          {"#include &lt;stdio.h&gt;", "1:2 This line has a web page’s escapes"},
          {"#if 1\nint main() {}", "1:2 This #if has no #endif"},
      });
}

TEST_CASE("legal C that is probably a slip runs, with a warning") {
  const auto warning = [](const std::string& body) -> std::string {
    const cc::Compiled compiled =
        cc::compile(cc::project_of("int main() { int a = 0; char* s = 0;\n" + body + "\n}"));
    REQUIRE(compiled.program);
    if (compiled.warnings.empty()) {
      return "none";
    }
    const cc::Diagnostic& first = compiled.warnings.front();
    return std::to_string(first.location.column) + " " + first.text();
  };
  check_each(warning,
             {
                 {"if (a = 5) {}", "7 This = assigns"},
                 {"if (a > 9); a == 4;", "11 This ; ends the if"},
                 {"if (a && 0x0001) {}", "7 && only asks"},
                 {"if (rand) {}", "5 “rand” is a function"},
                 {"int (*f)(void) = rand; if (f && a & 0x10 && 1) {}", "none"},
                 {"a == 4;", "3 This == compares"},
                 {"rand;", "1 “rand” alone does nothing"},
                 {"if (a & 2 == 2) {}", "7 C does the == before this &"},
                 {"if (0 < a < 5) {}", "11 a < x < b compares"},
                 {"if (s == \"abc\") {}", "7 == compares where two strings are"},
                 {"if ((a = 5)) {} while (a--); (void)a; a = (a & 2) == 2 | (0 < a) < 5;", "none"},
             });
}

TEST_CASE("what is not supported is named as such") {
  for (const char* body :
       {"scanf(\"\");", "setjmp(0);", R"(asm("ldmia r0!, {r1}");)",
        R"(asm goto("b %l0" :::: end); end:;)", "int n; int& r = n;", "_Complex double z;",
        "int v __attribute__((vector_size(16)));", "__builtin_return_address(0);",
        "#include <iostream>", "#include <conio.h>"}) {
    CAPTURE(body);
    CHECK_THAT(in_main(body), StartsWith("2:") && ContainsSubstring("supported here"));
  }
}

TEST_CASE("code from a handout works, or its fault names the cause") {
  CHECK(outcome(
            "\xEF\xBB\xBF#define A 1 + \\ \r\n2\r\nint main() {\r\n  printf(\"%d\", A); // x\r}") ==
        "3");
  CHECK(in_main("　int\u00A0n\u200B ＝ １２ − ２；printf（“%d %c”，n, ‘a’）；") == "10 a");
  CHECK(in_main("ﬂoat diﬀ = 1; printf(\"ﬁ%g\", diff);") == "ﬁ1");
  CHECK(in_main(R"(#include <stdio.h>;
    static const char image[] __attribute__((aligned(4))) = {1};
    __asm__ volatile("nop");
    fprintf(stderr, "%d", (int)image % 4); fputs("%", stdout); fflush(stdout);)") == "0%");
  CHECK(in_main("short* control = (short*)0x04000000; *control = 1 << 10; *control |= 3;").empty());
  CHECK(in_main("puts(\"“a”　１\"); /* ＊／ */") == "“a”　１\n");
  check_each(
      outcome,
      {
          {"int main() {\r\n\r\n  return 1 / 0;\r\n}", "3:12 Division"},
          {"int main() { /* 日本語 */ return 2 × 3; }", "1:33 The character “×” (U+00D7)"},
          {"int main() { return –1; }", "1:21 “–” (U+2013) is a dash"},
          {"int main() { puts(\"a¥n\"); }", "1:19 “¥n” has a yen sign"},
          {"int main() { \xFF }", "1:14 The character “�”"},
          {"1 int main() {\n2   return 0;\n3 }", "1:1 These lines begin with line numbers"},
          {"01: #include <stdio.h>\n02:\n03: int main() {}",
           "1:1 These lines begin with line numbers"},
          {"int main() {\n12  int x = 0;\n13  x++;\n}", "2:3 These lines begin with line numbers"},
      });
}

TEST_CASE("each limit is refused with its figure") {
  for (const std::string& body :
       {repeated("(", 9000), repeated("{", 9000), repeated("- ", 9000) + "1;",
        "1" + repeated("+1", 9000) + ";", repeated("if (1) ", 5000) + ";",
        "int " + repeated("*", 9000) + "p;", "int a" + repeated("[1]", 9000) + ";",
        "int a[1] = " + repeated("{", 9000), repeated("struct { ", 5000),
        "int a; " + repeated("a = ", 9000) + "1;", repeated("(int)", 9000) + "1;",
        repeated("sizeof(int[", 3000), repeated("({", 3000), repeated("typeof(", 3000),
        repeated("void f() {", 3000), repeated("_Generic(", 3000),
        repeated("int __attribute__((aligned(sizeof(", 3000),
        "#define F(x) x\n" + repeated("F(", 255) + "1" + repeated(")", 255) + ";"}) {
    CAPTURE(body.substr(0, 30));
    CHECK_THAT(in_main(body), ContainsSubstring("limit of 250 levels"));
  }
  CHECK(in_main("printf(\"%d\", " + repeated("(", 100) + "1" + repeated("+1)", 100) + ");") ==
        "101");

  const auto chain = [](int count) {
    return "int n = 0;" + repeated("if (n++ < 0) {} else ", count) + "printf(\"%d\", n);";
  };
  CHECK(in_main(chain(1000)) == "1000");
  CHECK_THAT(in_main(chain(1001)), ContainsSubstring("limit of 1000 branches"));

  std::string doubling = "#define A0 x x\n";
  for (int i = 1; i < 60; i++) {
    doubling += "#define A" + std::to_string(i) + repeated(" A" + std::to_string(i - 1), 2) + "\n";
  }
  CHECK_THAT(outcome(doubling + "A59"),
             StartsWith("61:1 Macros expand to more than the limit of 500000"));
  for (const auto& [body, limit] : Cases{
           {"static char a[262145];", "262144"},
           {"char a[200000], b[200000];", "limit of 262144 bytes"},
           {"int a[1000][1000][1000][1000];", "limit of 33554432 bytes"},
           {"char a[] = {[2000000000] = 1};", "limit of 33554432 bytes"},
           {"static char* a[8000000] = {[0 ... 7999999] = \"\"};", "far more memory than a GBA"},
       }) {
    CAPTURE(body);
    CHECK_THAT(in_main(body), ContainsSubstring(limit));
  }
  CHECK_THAT(in_main("printf(\"%2000000000d\", 1);"), ContainsSubstring("limit of 65536 bytes"));
}

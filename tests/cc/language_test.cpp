// The messages of the rarer parts of C. tests/c compares what they do with GCC.
#include "cc/projects.hpp"
#include "cc/sources/provided.hpp"

using namespace subpixel;
using namespace subpixel::testing;

namespace {

std::string report_on_file(const std::string& source) {
  return report_on(cc::project_of(source));
}

// The body starts on line 2.
std::string report_on_body(const std::string& body) {
  return report_on_file("int main(void) {\n" + body + "\n}");
}

} // namespace

TEST_CASE("what GCC only warns of runs, with a beginner's explanation") {
  check_each(
      report_on_body,
      {
          {"int a[2] = {1, 2, 3};", "warning main.c:2:19 There are more values"},
          {"char s[2] = \"abc\";", "warning main.c:2:13 There are more values"},
          {"int n = 1; int* p = n;",
           "warning main.c:2:21 This is int, but int * is needed here. Is an & missing?"},
          {"int a[1] = {0}; void* p = a[0];",
           "warning main.c:2:28 This is int, but void * is needed here. Is an & missing?"},
          {"int n, *p = &n; n = p;",
           "warning main.c:2:21 This is int *, but int is needed here. Is a * missing?"},
          {"short* screen = 0x06000000;", "warning main.c:2:17 This is int, but short * is needed "
                                          "here. To use it as an address, put (short *)"},
          {"int n; short* p = &n;", "warning main.c:2:20 This is int *, but short * is needed"},
          {"unsigned n = rand;", "warning main.c:2:14 This is a function, but unsigned int is"},
          {"char* p = 0; if (p == 'a') {}",
           "warning main.c:2:20 == has char * on one side and int"},
          {"int n = 'hi';", "warning main.c:2:9 Single quotes hold exactly one"},
          {"char s = \"hello\";", "warning main.c:2:10 A char holds one character"},
          {R"(puts("C:\dos");)", R"(warning main.c:2:6 “\d” is not an escape)"},
          {R"(puts("\x141");)", R"(warning main.c:2:6 “\x141” is too large)"},
          {"return;", "warning main.c:2:1 main returns int, so this return needs a value"},
          {"static n;", "warning main.c:2:8 This declaration has no type"},
          {"switch (1) { case 3 ... 2:; }", "warning main.c:2:14 This range ends below its start"},
          {"enum { BIG = 65536 * 65536 };",
           "warning main.c:2:20 This constant does not fit in int"},
          {"static unsigned short n = -1.5;",
           "warning main.c:2:27 This constant does not fit in unsigned short. GCC takes the "
           "nearest value that does, which is 0."},
          {"char* list; __builtin_va_arg(list, float);",
           "warning main.c:2:13 An extra argument of float is passed as"},
          {"void f(void) {}", "warning main.c:2:6 “f” is defined inside another function"},
          {"struct { int x } s;", "warning main.c:2:15 A ; is missing here"},
          {"int n __attribute__((alinged(4)));", "warning main.c:2:22 The attribute “alinged” is"},
          {"#define N 1\n#define N 2",
           "warning main.c:3:9 The macro N was already defined, as “1”"},
          {"#define N = 3", "warning main.c:2:11 A #define has no ="},
      });
  check_each(
      report_on_file,
      {
          {"int main() { f(); }\nvoid f() {}", "warning main.c:1:14 “f” is called before it is"},
          {"main() {}", "warning main.c:1:1 This declaration has no type"},
          {"int f(a) char a; { return a; } int main() {}",
           "warning main.c:1:5 f is written in the old"},
          {"void f(void) { return 1; } int main() {}", "warning main.c:1:16 f is void"},
          {"void f() {} int main() { f(1); }", "warning main.c:1:26 f takes 0 argument(s)"},
          {"int a[]; int main() {}", "warning main.c:1:5 “a” has no length anywhere"},
      });
  CHECK(report_on_body("#define N 1\n#define N 1\n#define NULL 0\nputs(\"same\");") == "same\n");
}

TEST_CASE("a mistake with a rarer part of C is named") {
  check_each(
      in_main,
      {
          {"goto end;", "2:6 This function has no label “end”"},
          {"a: a:;", "2:4 “a” is already defined, on line 2"},
          {"goto in; ({ in: 1; });", "2:6 This function has no label “in” that can be reached"},
          {"switch (1) { ({ case 1:; }); }", "2:17 This case is not inside a switch"},
          {"int n = 1; goto in; { int a[n]; in:; }", "2:27 A goto or a switch jumps past"},
          {"switch (1) { case 1 ... 5: case 3:; }", "2:28 This switch already has this label"},
          {"int n = 2; static int a[n];", "2:23 This array’s length must be a constant"},
          {"int n = 2; int a[n] = {0};", "2:16 The length of “a” is not a constant"},
          {"int a[2.5];", "2:7 An array’s length must be a whole number"},
          {"struct { int a[], n; } s;", "2:19 “a” has no length, so it must be the last"},
          {"struct { float x : 3; } s;", "2:16 A bit-field must have an integer type"},
          {"struct { char x : 9; } s;", "2:19 A bit-field of char must have from 1 to 8 bits"},
          {"struct { int x : 3; } s; &s.x;", "2:26 & cannot be used on a bit-field"},
          {"struct { int x; struct { int x; }; } s;", "2:34 “x” is defined twice"},
          {"_Alignas(3) int n;", "2:1 An alignment must be a power of two"},
          {"_Generic(1.0, int: 1);", "2:1 This _Generic has no branch for double"},
          {"_Static_assert(0, \"Too big.\");", "2:1 This static assertion is false. Too big."},
          {"char* list; __builtin_va_start(list, 0);", "2:13 va_start needs a function whose"},
          {"struct { int x = 1; } s;", "2:15 C does not allow = here"},
          {"int a[2]; a = {1, 2};", "2:15 A list in braces can only give"},
          {"abs(int n);", "2:5 A value is needed here, and not “int”. In a call"},
          {"struct { int xpos; } s; s.xPos;", "2:27 struct has no member “xPos”. Did you mean"},
          {"float x __attribute__((mode(QI)));", "2:24 This mode is not supported for float"},
          {"static char s[4]; static int n = strlen(s);", "2:34 A global or static variable must"},
          {"void* p = 0; int n = *p;", "2:23 This is void"},
          {"_Float32 x;", "2:1 “_Float32” is not supported here"},
          {"puts(R\"(a);", "2:6 This \" is not closed"},
          {"struct { int x; } s = {1}; printf(\"%d\", s);", "2:41 struct cannot be printed whole"},
          {R"(asm("swi 5; stmia r0!, {r1}");)", "2:1 The assembly “stmia r0!, {r1}” is not"},
          {"pritnf(\"a\");", "2:1 “pritnf” has not been declared. Did you mean “printf”?"},
          {"assert(1);", "2:1 “assert” needs #include <assert.h>"},
          {"REG_DISPCNT = 3;", "2:1 “REG_DISPCNT” needs #include <gba.h>"},
          {"int x = 1; 画面を消す\nx++;", "2:12 “画面を消す” is not a name that has been declared"},
      });
  check_each(outcome, {
                          {"int n = 3; int a[n];", "1:18 This array’s length must be a constant"},
                          {"int a[2]; a[0] = 1;", "1:11 Only declarations can stand outside"},
                          {"printf(\"hi\");", "1:1 Only declarations can stand outside"},
                          {"void f(a)\nint main() {}", "2:5 “main” is not one of the parameters"},
                          {"struct S s; int main() {}", "1:10 struct S has not been defined above"},
                          {"int f(void) __attribute__((alias(\"g\")));", "1:28 An alias must name"},
                          {"class Ball {};", "1:1 “class” is C++"},
                      });
}

TEST_CASE("the checks hold in the rarer parts of C") {
  for (const auto& [body, expected] : Cases{
           {"int* p; { int n = 1; p = &n; } return *p;", "block"},
           {"int* p; for (;;) { int n = 1; p = &n; break; } return *p;", "block"},
           {"int* p; { int a[1] = {1}; p = a; goto out; } out: return *p;", "block"},
           {"int* p = ({ int n = 1; &n; }); return *p;", "block"},
           {"goto past; int n = 1; past: return n;", "before"},
           {"for (int i = 0; i < 2; i++) { if (i) goto past; int n = 1; past: i += n - 1; }",
            "before"},
           {"int n = 3; int row[n]; row[n] = 1;", "row"},
           {"int n = 3; int row[n]; return row[0];", "before"},
           {"void* to = &&a; a: goto*(to + 1);", "2:"},
       }) {
    CAPTURE(body);
    CHECK_THAT(report_on_body(body), StartsWith("fault main.c:2:") && ContainsSubstring(expected));
  }
  CHECK_THAT(report_on_file("#include <stdarg.h>\n"
                            "int f(int n, ...) { va_list l; va_start(l, n);\n"
                            "  va_arg(l, int); return va_arg(l, int); }\n"
                            "int main() { f(1, 2); }"),
             StartsWith("fault main.c:3:"));
}

TEST_CASE("a list of numbers keeps the places of what follows it") {
  const std::string numbers = "1, 2, 3, 4, /* 五 */ 5,\r\n6, 7, // 八\r8, 9, 10";
  CHECK_THAT(outcome("int a[] = {" + numbers + ", oops};"), StartsWith("3:11 “oops” has not"));
  CHECK_THAT(outcome("int a[] = {" + numbers + " 11};"), StartsWith("3:9 A , is missing here"));
  CHECK_THAT(outcome("int a[] = {" + numbers + ", 08};"), StartsWith("3:11 “08” starts with 0"));
  CHECK_THAT(report_on_file("int a[9] = {" + numbers + "}; int main() {}"),
             StartsWith("warning main.c:1:13 There are more values"));
  CHECK(in_main("#define NINTH(a, b, c, d, e, f, g, h, i, j) i\n"
                "printf(\"%d\", NINTH(" +
                numbers + "));") == "9");
  CHECK(report_on(Files{
            {"list.txt", numbers},
            {"main.c", "int main() { printf(\"%d%d%d\",\n#include \"list.txt\"\n); }"}}) == "123");
}

// A program has only what it uses of it checked, and its faults would have no places.
TEST_CASE("all of the library compiles without a warning") {
  CHECK(report_on_file(cc::library_source() + "int main(void) {}").empty());
}

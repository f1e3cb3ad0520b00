#include "cc/outcome.hpp"

using namespace subpixel;
using namespace subpixel::testing;

TEST_CASE("printf takes the lengths that newlib's leaves out") {
  CHECK(in_main(R"(printf("%zu %hhd %jd %td", sizeof(long), 200, -1LL, 2);)") == "4 -56 -1 2");
}

TEST_CASE("undefined arithmetic stops at its operator, with the values") {
  check_each(
      in_main,
      {
          {"int x = 2147483647; x + 1;",
           "2:23 Signed overflow: 2147483647 + 1 does not fit in int"},
          {"int x = 51200; x *= x;", "2:18 Signed overflow: 51200 * 51200"},
          {"int x = -2147483647 - 1; x--;", "2:27 Signed overflow: -2147483648 - 1"},
          {"int x = -2147483647 - 1; -x;", "2:26 Signed overflow: -(-2147483648)"},
          {"int x = -2147483647 - 1; x / -1;", "2:28 Signed overflow: -2147483648 / -1"},
          {"int x = -2147483647 - 1;\nabs(x);", "3:1 Signed overflow"},
          {"long long x = 1LL << 62; x + x;", "2:28 Signed overflow: 4611686018427387904 + "
                                              "4611686018427387904 does not fit in long long"},
          {"uint16_t x = 65535; x * x;", "2:23 Signed overflow: 65535 * 65535"},
          {"int x = 1 << 24; x << 8;", "2:20 Signed overflow: 16777216 << 8"},
          {"int n = 32; 1 << n;",
           "2:15 Bad shift: 1 << 32. A value of type int can be shifted by 0 to 31"},
          {"int n = -1; 8u >> n;", "2:16 Bad shift: 8 >> -1"},
          {"int n = 0; 7 / n;", "2:14 Division by zero: 7 / 0"},
          {"return 7 % 0;", "2:10 Division by zero: 7 % 0"},
          {"float f = 3e9; int n = f;", "2:24 3e+09 cannot be converted to int"},
          {"int n = -3; printf(\"%d %d\", n << 30, n >> 1);", "1073741824 -2"},
      });
}

TEST_CASE("a value that was never set is named when it is read") {
  check_each(
      in_main,
      {
          {"int n; return n;", "2:15 n is uninitialised"},
          {"int n = n + 1;", "2:9 n is uninitialised"},
          {"for (int i = 0; i < 2; i++) { int n; if (i == 0) n = 1;\nn++; }",
           "3:1 n is uninitialised"},
          {"int a[4]; a[0] = 1; return a[3];", "2:29 a[3] is uninitialised"},
          {"struct { int x, y; } p[2], q; p[1].x = 1; q = p[1]; return q.y;",
           "2:62 q.y is uninitialised"},
          {"int n; int* p = &n; return *p;", "2:28 n is uninitialised"},
          {"struct { short a, b; } s; s.a = 1; return *(int*)&s;", "2:43 s.b is uninitialised"},
          {"int* p; *p = 1;", "2:10 p is uninitialised"},
          {"char s[4]; s[0] = 'a'; puts(s);", "2:24 s[1] is uninitialised"},
          {"switch (1) { case 0:; int n = 5; case 1: return n; }", "2:49 n is uninitialised"},
      });
}

TEST_CASE("memory that is not the program's own cannot be touched") {
  check_each(
      in_main,
      {
          {"int a[3]; a[3] = 1;",
           "2:12 Index 3 is outside the array a, whose indexes run from 0 to 2"},
          {"int a[3], b[3]; int* p = b; p[-1] = 1;", "2:35 Index -1 is outside the array b"},
          {"int m[2][3]; m[0][3] = 1;", "2:18 Index 3 is outside the array m[…]"},
          {"struct { int a[2], b; } s; s.a[2] = 1;", "2:31 Index 2 is outside the array s.a"},
          {"int a[2], b[2]; struct { int* p; } s = {a}, t = s; t.p[2] = 1;",
           "2:59 Index 2 is outside the array a"},
          {"char s[3]; strcpy(s, \"abc\");", "2:12 Index 3 is outside the array s"},
          {"char s[3]; sprintf(s, \"%d\", 100);", "2:12 Index 3 is outside the array s"},
          {"int n; (&n)[1] = 1;", "2:16 This pointer reaches outside n"},
          {"short* screen = (short*)0x06000000; screen[160 * 240 + 5] = 1;",
           "2:59 This is outside the screen: pixel 38405, which is x = 5, y = 160"},
          {"short* screen = (short*)0x06000000; screen[-240] = 1;",
           "2:50 This is outside the screen: pixel -240, which is x = 0, y = -1"},
          {"int* p = NULL; *p = 1;", "2:19 This pointer is NULL"},
          {"void (*f)(void) = 0; f();", "2:22 This pointer is NULL"},
          {"char* s = \"abc\"; s[0] = 1;", "2:23 \"abc\" is constant"},
          {"char s[8] = {0}; *(int*)(s + 1) = 1;", "2:33 The address"},
          {"*(short*)0x04100000 = 1;", "2:21 There is nothing at the address 0x04100000"},
          {"((short*)0x05000000)[512] = 1;", "2:27 This pointer reaches outside the palette"},
          {"((short*)0x07000000)[-1] = 1;", "2:26 This pointer reaches outside OAM"},
          {"*(short*)0x08001000 = 1;", "2:21 ROM is constant"},
          {"printf(\"%d\", 1.5);", "2:1 In this format, %d is given a value of type double"},
          {"printf(\"%d\", 1LL);", "2:1 In this format, %d is given a value of type long long"},
          {"printf(\"%d %s\", 1);", "2:1 In this format, %s has no value"},
          {"printf(\"100%\");", "2:1 The format “%”"},
      });
}

TEST_CASE("a pixel far outside the screen is not taken for other hardware") {
  const auto drawn = [](const std::string& body) {
    return outcome("uint16_t* screen = (uint16_t*)0x06000000; int main(void) {\n" + body + "\n}");
  };
  for (const auto& [body, location] : Cases{
           {"unsigned short y = 0; y--; screen[y * 240] = 31;", "x = 0, y = 65535"},
           {"unsigned y = 0; y--; screen[y * 240 + 3] = 31;", "x = 3, y = -1"},
           {"screen[0x800000] = 31;", "x = 128, y = 34952"},
           {"screen[-0x1000000] = 31;", "x = 224, y = -69906"},
           {"return screen[100000 * 240];", "x = 0, y = 100000"},
           {"int at = 0x06000000; ((short*)at)[999999 * 240] = 1;", "x = 0, y = 999999"},
           {"int y = 65535; *(short*)(0x06000000 + 480 * y) = 1;", "x = 0, y = 65535"},
       }) {
    CAPTURE(body);
    CHECK_THAT(drawn(body), ContainsSubstring("outside the screen") && ContainsSubstring(location));
  }
  CHECK(drawn("*(short*)0x07000000 = 1;").empty());
  CHECK(drawn("printf(\"%d\", screen + 1 == (uint16_t*)0x06000002);") == "1");
}

TEST_CASE("a copy onto its own source stops, unless it is by memmove") {
  const auto with_text = [](const std::string& body) {
    return outcome("int main(void) { char s[20] = \"abcde\";\n" + body + "\nputs(s); }");
  };
  check_each(with_text, {
                            {"memcpy(s + 1, s, 5);", "2:1 memcpy is copying onto"},
                            {"memcpy(s, s + 1, 2);", "2:1 memcpy is copying onto"},
                            {"strcpy(s, s + 1);", "2:1 strcpy is copying onto"},
                            {"strncpy(s + 1, s, 3);", "2:1 strncpy is copying onto"},
                            {"strcat(s, s);", "2:1 strcat is copying onto"},
                            {"sprintf(s, \"x%s\", s);", "2:1 sprintf is writing over"},
                            {"snprintf(s + 5, 4, \"%s\", s);", "2:1 snprintf is writing over"},
                            {"memmove(s + 1, s, 5);", "aabcde\n"},
                            {"memcpy(s + 2, s, 2);", "ababe\n"},
                            {"sprintf(s + 5, \"%.5s\", s);", "abcdeabcde\n"},
                            {"sprintf(s, \"%c\", s[1]);", "b\n"},
                        });
}

TEST_CASE("a struct may be copied byte by byte, and what was not set stays so") {
  const auto copied = [](const std::string& body) {
    return outcome("int main(void) { struct { char c; int n, m; } a, b; a.c = 1; a.n = 2;"
                   "char *from = (char*)&a, *to = (char*)&b;"
                   "for (int i = 0; i < sizeof a; i++) to[i] = from[i];\n" +
                   body + "\n}");
  };
  check_each(copied, {
                         {"printf(\"%d%d\", b.c, b.n);", "12"},
                         {"return b.m;", "2:10 b.m is uninitialised"},
                         {"return from[8];", "2:12 a.m is uninitialised"},
                     });
  CHECK_THAT(in_main("char a[2], b[2]; b[0] = a[0];"), ContainsSubstring("a[0] is uninitialised"));
}

TEST_CASE("a program may print for ever, and its latest lines are kept") {
  const std::string kept = in_main(R"(for (int i = 0; i < 30000; i++) printf("line %d\n", i);)");
  CHECK_THAT(kept, StartsWith("line 24043\n"));
  CHECK(kept.ends_with("line 29999\n"));
  CHECK(in_main("for (int i = 0; i < 50000; i++) printf(\"あ\");") == repeated("あ", 65'536 / 3));
}

TEST_CASE("calls that go wrong stop at their line") {
  check_each(
      outcome,
      {
          {"int f(int n) {\nreturn f(n + 1); }\nint main() { f(0); }",
           "2:8 Runaway recursion: f is called 16384 calls deep"},
          {"void f() { int a[1000];\nf(); }\nint main() { f(); }", "2:1 Runaway recursion"},
          {"int f() {\n}\nint main() { return f(); }", "2:1 f reached its end without a return"},
          {"int* f() { int n = 1; return &n; }\nint main() { return *f(); }",
           "2:21 This pointer is to a local variable"},
          {"#include <assert.h>\nint main() { assert(1 > 2); }", "2:14 Assertion failed: 1 > 2"},
      });
}

#include "runtime/headers.hpp"

#include <array>

namespace subpixel::cc {
namespace {

constexpr std::string_view stdint_text = R"(
#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MIN (-2147483647 - 1)
#define INT32_MAX 2147483647
#define UINT32_MAX 4294967295U
#define INT64_MIN (-9223372036854775807LL - 1)
#define INT64_MAX 9223372036854775807LL
#define UINT64_MAX 18446744073709551615ULL
#define SIZE_MAX 4294967295U
#define INT32_C(value) value##L
#define UINT32_C(value) value##UL
#define INT64_C(value) value##LL
#define UINT64_C(value) value##ULL
)";

constexpr std::string_view inttypes_text = R"(
#include <stdint.h>
#define PRId8 "d"
#define PRIu8 "u"
#define PRIx8 "x"
#define PRId16 "d"
#define PRIu16 "u"
#define PRIx16 "x"
#define PRId32 "ld"
#define PRIi32 "li"
#define PRIu32 "lu"
#define PRIx32 "lx"
#define PRIX32 "lX"
#define PRId64 "lld"
#define PRIi64 "lli"
#define PRIu64 "llu"
#define PRIx64 "llx"
#define PRIX64 "llX"
)";

constexpr std::string_view limits_text = R"(
#define CHAR_BIT 8
#define CHAR_MIN 0
#define CHAR_MAX 255
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MIN (-2147483647 - 1)
#define INT_MAX 2147483647
#define UINT_MAX 4294967295U
#define LONG_MIN (-2147483647L - 1)
#define LONG_MAX 2147483647L
#define ULONG_MAX 4294967295UL
#define LLONG_MIN (-9223372036854775807LL - 1)
#define LLONG_MAX 9223372036854775807LL
#define ULLONG_MAX 18446744073709551615ULL
)";

constexpr std::string_view float_text = R"(
#define FLT_EPSILON 0x1p-23f
#define FLT_MIN 0x1p-126f
#define FLT_MAX 0x1.fffffep127f
#define DBL_EPSILON 0x1p-52
#define DBL_MIN 0x1p-1022
#define DBL_MAX 0x1.fffffffffffffp1023
)";

constexpr std::string_view math_text = R"(
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_E 2.7182818284590452354
#define M_LN2 0.69314718055994530942
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define INFINITY (1.0f / 0.0f)
#define HUGE_VAL (1.0 / 0.0)
#define NAN (0.0f / 0.0f)
)";

// There is one stream, and it has no buffer.
constexpr std::string_view stdio_text = R"(
#define EOF (-1)
#define fprintf(stream, ...) printf(__VA_ARGS__)
#define fputs(text, stream) printf("%s", text)
#define fflush(stream) ((void)0)
)";

constexpr std::string_view stdlib_text = R"(
#define RAND_MAX 2147483647
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
)";

constexpr std::string_view stddef_text = R"(
#define offsetof(type, member) ((size_t)&((type*)0)->member)
)";

constexpr std::string_view assert_text = R"(
#undef assert
#ifdef NDEBUG
#define assert(test) ((void)0)
#else
#define assert(test) ((test) ? (void)0 : __assertion_failed(#test))
#endif
#define static_assert _Static_assert
)";

constexpr auto headers = std::to_array<Header>({
    {"assert.h", assert_text},
    {"ctype.h", ""},
    {"float.h", float_text},
    {"inttypes.h", inttypes_text},
    {"limits.h", limits_text},
    {"math.h", math_text},
    {"stdbool.h", "#define true 1\n#define false 0\n"},
    {"stddef.h", stddef_text},
    {"stdint.h", stdint_text},
    {"stdio.h", stdio_text},
    {"stdlib.h", stdlib_text},
    {"string.h", ""},
    {"time.h", ""},
});

} // namespace

std::span<const Header> standard_headers() {
  return headers;
}

std::string_view predefined_macros() {
  return "#define NULL ((void*)0)\n"
         "#define __FILE__ \"main.c\"\n"
         "#define __STDC__ 1\n"
         "#define __STDC_VERSION__ 201710L\n";
}

std::string_view header_defining(const std::string& macro) {
  for (const Header& header : headers) {
    if (header.text.find("#define " + macro + " ") != std::string_view::npos ||
        header.text.find("#define " + macro + "(") != std::string_view::npos) {
      return header.name;
    }
  }
  return {};
}

} // namespace subpixel::cc

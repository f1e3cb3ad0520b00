#include "cc/sources/provided.hpp"

#include <map>

#include "cc/lexer/spelling.hpp"
#include "runtime/builtins.hpp"
#include "runtime/headers.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view gba_header =
#include "embedded/gba.h.inc"
    ;

constexpr std::string_view library_files =
#include "embedded/library.inc"
    ;

// Those of `arm-none-eabi-gcc -mcpu=arm7tdmi -mthumb` that programs ask about.
constexpr std::string_view compiler_macros = R"(
#define __STDC__ 1
#define __STDC_VERSION__ 201710L
#define __STDC_HOSTED__ 1
#define __STDC_NO_COMPLEX__ 1
#define __GNUC__ 12
#define __GNUC_MINOR__ 2
#define __GNUC_PATCHLEVEL__ 1
#define __GNUC_STDC_INLINE__ 1
#define __VERSION__ "12.2.1"
#define __ELF__ 1
#define __arm__ 1
#define __thumb__ 1
#define __THUMBEL__ 1
#define __THUMB_INTERWORK__ 1
#define __ARMEL__ 1
#define __ARM_ARCH 4
#define __ARM_ARCH_4T__ 1
#define __ARM_EABI__ 1
#define __SOFTFP__ 1
#define __CHAR_UNSIGNED__ 1
#define __ORDER_LITTLE_ENDIAN__ 1234
#define __ORDER_BIG_ENDIAN__ 4321
#define __BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__
#define __BIGGEST_ALIGNMENT__ 8
#define __CHAR_BIT__ 8
#define __SCHAR_MAX__ 0x7f
#define __SHRT_MAX__ 0x7fff
#define __INT_MAX__ 0x7fffffff
#define __LONG_MAX__ 0x7fffffffL
#define __LONG_LONG_MAX__ 0x7fffffffffffffffLL
#define __SIZE_MAX__ 0xffffffffU
#define __SIZEOF_SHORT__ 2
#define __SIZEOF_INT__ 4
#define __SIZEOF_LONG__ 4
#define __SIZEOF_LONG_LONG__ 8
#define __SIZEOF_POINTER__ 4
#define __SIZEOF_SIZE_T__ 4
#define __SIZEOF_FLOAT__ 4
#define __SIZEOF_DOUBLE__ 8
#define __SIZE_TYPE__ unsigned int
#define __PTRDIFF_TYPE__ int
#define __WCHAR_TYPE__ unsigned int
#define __INTPTR_TYPE__ int
#define __UINTPTR_TYPE__ unsigned int
#define __INT8_TYPE__ signed char
#define __INT16_TYPE__ short int
#define __INT32_TYPE__ long int
#define __INT64_TYPE__ long long int
#define __UINT8_TYPE__ unsigned char
#define __UINT16_TYPE__ short unsigned int
#define __UINT32_TYPE__ long unsigned int
#define __UINT64_TYPE__ long long unsigned int
#define __DATE__ "Jan  1 1970"
#define __TIME__ "00:00:00"
#define __TIMESTAMP__ "Thu Jan  1 00:00:00 1970"
#define __has_attribute(name) 1
#define __has_builtin(name) 0
)";

std::optional<std::string_view> text_of_header(std::string_view name) {
  for (const Header& header : standard_headers()) {
    if (header.name == name) {
      return header.text;
    }
  }
  return name == "gba.h" ? std::optional(gba_header) : std::nullopt;
}

// A macro, a function or a typedef.
bool is_in_gba_header(const std::string& name) {
  const Tokens& tokens = provided_header("gba.h")->tokens;
  int depth = 0;
  for (size_t i = 1; i + 1 < tokens.size(); i++) {
    depth += (tokens[i].is("{") ? 1 : 0) - (tokens[i].is("}") ? 1 : 0);
    const bool is_declared = depth == 0 && is_among(tokens[i + 1].text, " ( ; ");
    if (tokens[i].is(name) && (tokens[i - 1].is("define") || is_declared)) {
      return true;
    }
  }
  return false;
}

} // namespace

const LexedFile* provided_header(std::string_view name) {
  static std::map<std::string, LexedFile> headers;
  const std::string folded = lower_case(std::string(name));
  auto found = headers.find(folded);
  if (found == headers.end()) {
    const std::optional<std::string_view> text = text_of_header(folded);
    if (!text) {
      return nullptr;
    }
    found = headers.emplace(folded, lex_hidden(*text)).first;
  }
  return &found->second;
}

std::string provided_header_names() {
  std::string names = "gba.h";
  for (const Header& header : standard_headers()) {
    append_to_list(names, header.name);
  }
  return names;
}

std::string_view header_for(const std::string& name) {
  const std::string_view standard = header_defining(name);
  return standard.empty() && is_in_gba_header(name) ? "gba.h" : standard;
}

const LexedFile& predefined() {
  static const LexedFile lexed =
      lex_hidden(std::string(predefined_macros()).append(compiler_macros));
  return lexed;
}

std::string library_source() {
  return builtin_prototypes().append("\n").append(library_files);
}

} // namespace subpixel::cc

#include "cc/parser/keywords.hpp"

#include <algorithm>
#include <unordered_map>

namespace subpixel::cc {
namespace {

constexpr std::string_view unsupported_words =
    " _Complex __complex__ _Imaginary __real__ __imag__ __int128 _Fract _Accum _Sat _Decimal32 "
    "_Decimal64 _Decimal128 _Float16 _Float32 _Float64 _Float128 __fp16 ";

struct KeywordEntry {
  Keyword keyword = Keyword::none;
  std::string_view spelling;
};

using KeywordTable = std::unordered_map<std::string, KeywordEntry>;

KeywordTable all_keywords() {
  constexpr std::pair<Keyword, std::string_view> groups[] = {
      {Keyword::basic_type, " void _Bool char short int long signed unsigned float double "},
      {Keyword::tag, " struct union enum typeof __auto_type __builtin_va_list "},
      {Keyword::storage, " typedef static extern "},
      {Keyword::qualifier, " const volatile restrict _Atomic __attribute__ "},
      {Keyword::specifier, " auto register inline _Noreturn _Thread_local __thread _Alignas "},
      {Keyword::other, " break case continue default do else for goto if return sizeof switch "
                       "while asm _Static_assert _Alignof _Generic __label__ __extension__ "},
      {Keyword::other, unsupported_words},
  };
  KeywordTable table;
  for (auto [keyword, words] : groups) {
    while (words.size() > 1) {
      const std::string_view word = words.substr(1, words.find(' ', 1) - 1);
      words.remove_prefix(word.size() + 1);
      table[std::string(word)] = {keyword, word};
    }
  }
  for (const std::string word :
       {"signed", "typeof", "const", "volatile", "restrict", "inline", "asm"}) {
    table["__" + word] = table["__" + word + "__"] = table[word];
  }
  table["__alignof"] = table["__alignof__"] = table["_Alignof"];
  table["__attribute"] = table["__attribute__"];
  return table;
}

// [[gnu::packed]] becomes __attribute__((packed)), which has room in the same tokens. Those left
// over become __extension__, which is dropped.
void respell_gnu_attribute(std::span<Token> tokens) {
  const auto is_prefix = [tokens](size_t at) {
    return at + 2 < tokens.size() && is_among(tokens[at].text, " gnu __gnu__ ") &&
           tokens[at + 1].is(":") && tokens[at + 2].is(":");
  };
  if (!is_prefix(2)) {
    return;
  }
  // So that brackets that are never closed are not each followed to the end of the file.
  constexpr size_t longest = 256;
  int depth = 2;
  for (size_t i = 2; i + 1 < std::min(tokens.size(), longest) && depth > 0; i++) {
    if (is_prefix(i)) {
      for (Token& token : tokens.subspan(i, 3)) {
        token.text = "__extension__";
      }
    } else if (tokens[i].is("[")) {
      depth++;
    } else if (tokens[i].is("]") && --depth < 2) {
      tokens[i].text = ")";
    }
  }
  tokens[0].kind = Token::Kind::name;
  tokens[0].text = "__attribute__";
  tokens[1].text = "(";
  tokens[2] = tokens[1];
}

} // namespace

void mark_keywords(Tokens& tokens) {
  static const KeywordTable table = all_keywords();
  size_t kept = 0;
  int square_brackets = 0;
  for (size_t i = 0; i < tokens.size(); i++) {
    Token& token = tokens[i];
    const bool is_last = i + 1 == tokens.size();
    if (!is_last && square_brackets == 0 && token.is("[") && tokens[i + 1].is("[")) {
      respell_gnu_attribute(std::span(tokens).subspan(i));
    }
    if (!is_last && (square_brackets > 0 || (token.is("[") && tokens[i + 1].is("[")))) {
      square_brackets += (token.is("[") ? 1 : 0) - (token.is("]") ? 1 : 0);
      continue;
    }
    if (const auto found = token.is_name() ? table.find(token.text) : table.end();
        found != table.end()) {
      token.keyword = found->second.keyword;
      token.text = found->second.spelling;
    }
    if (!token.is("__extension__") && kept++ != i) {
      tokens[kept - 1] = std::move(token);
    }
  }
  tokens.resize(kept);
}

bool is_unsupported_keyword(const Token& token) {
  return is_among(token.text, unsupported_words);
}

} // namespace subpixel::cc

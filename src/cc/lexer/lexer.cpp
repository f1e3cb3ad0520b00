#include "cc/lexer/lexer.hpp"

#include <cctype>
#include <cstdlib>

#include "cc/lexer/characters.hpp"
#include "cc/lexer/messages.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view long_symbols =
    " ... <<= >>= -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= ## ";
constexpr std::string_view short_symbols = "[](){}.&*+-~!/%<>^|?:;=,#";

bool is_digit(char c) {
  return std::isdigit(c) != 0;
}

bool is_in_name(char c) {
  return std::isalnum(c) != 0 || c == '_';
}

class Lexer {
public:
  Lexer(std::string_view source, FirstError& errors)
      : characters_(characters_of(source)), errors_(errors) {}

  Tokens read_all() {
    Tokens tokens;
    for (bool is_first = true;; is_first = false) {
      Token token{.starts_line = is_first};
      skip_space(token);
      if (is_at_end()) {
        return tokens;
      }
      const size_t start = next_;
      token.kind = read(token.text);
      token.location = characters_[start].location;
      token.location.length = static_cast<int>(next_ - start);
      tokens.push_back(std::move(token));
    }
  }

private:
  [[nodiscard]] bool is_at_end() const {
    return next_ >= characters_.size();
  }

  [[nodiscard]] char peek(size_t ahead = 0) const {
    return next_ + ahead < characters_.size() ? characters_[next_ + ahead].plain : '\n';
  }

  char take() {
    return characters_[next_++].plain;
  }

  void skip_space(Token& token) {
    for (; !is_at_end(); token.follows_space = true) {
      if (peek() == ' ' || peek() == '\n') {
        token.starts_line = take() == '\n' || token.starts_line;
      } else if (peek() == '/' && peek(1) == '/') {
        while (peek() != '\n') {
          next_++;
        }
      } else if (peek() == '/' && peek(1) == '*') {
        skip_block_comment();
      } else {
        return;
      }
    }
  }

  void skip_block_comment() {
    const SourceLocation start = characters_[next_].location;
    // Only plain ASCII ends it, so that a row of ＊ and ／ in a comment stays a comment.
    const bool is_plain = characters_[next_].code == '/';
    for (next_ += 2; !is_at_end(); next_++) {
      if (peek() == '*' && peek(1) == '/' && (!is_plain || characters_[next_].code == '*')) {
        next_ += 2;
        return;
      }
    }
    errors_.report(start, message::unclosed_comment);
  }

  Token::Kind read(std::string& text) {
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) {
      read_number(text);
      return Token::Kind::number;
    }
    if (is_in_name(peek())) {
      while (is_in_name(peek())) {
        text += take();
      }
      return Token::Kind::name;
    }
    if (peek() == '"' || peek() == '\'') {
      return read_quoted(text);
    }
    if (short_symbols.find(peek()) == std::string_view::npos) {
      text = valid_utf8(characters_[next_++].bytes);
      return Token::Kind::stray;
    }
    text = {peek(), peek(1), peek(2)};
    while (text.size() > 1 && (text.back() == ' ' || !is_among(text, long_symbols))) {
      text.pop_back();
    }
    next_ += text.size();
    return Token::Kind::symbol;
  }

  // All that could belong to a number, as C has it. Whether it is one is decided later.
  void read_number(std::string& text) {
    const auto follows_exponent = [&text] {
      return std::string_view("eEpP").find(text.back()) != std::string_view::npos;
    };
    do {
      text += take();
    } while (is_in_name(peek()) || peek() == '.' ||
             ((peek() == '+' || peek() == '-') && follows_exponent()));
  }

  // Between straight quotes, curly ones are text. They close only if no straight one does.
  [[nodiscard]] size_t closing_quote() const {
    const Character& opening = characters_[next_];
    const bool is_straight = opening.code < 0x80;
    size_t curly = 0;
    for (size_t ahead = 1; peek(ahead) != '\n'; ahead++) {
      const Character& seen = characters_[next_ + ahead];
      if (seen.code == '\\') {
        ahead += peek(ahead + 1) != '\n' ? 1 : 0;
      } else if (seen.plain == opening.plain && (!is_straight || seen.code < 0x80)) {
        return ahead;
      } else if (seen.plain == opening.plain) {
        curly = ahead;
      }
    }
    return curly;
  }

  Token::Kind read_quoted(std::string& text) {
    const size_t closing = next_ + closing_quote();
    const char quote = take();
    text = quote;
    if (closing < next_) {
      while (peek() != '\n') {
        next_++;
      }
      return Token::Kind::unclosed;
    }
    while (next_ < closing) {
      text += characters_[next_++].bytes;
    }
    text += take();
    return quote == '"' ? Token::Kind::string : Token::Kind::character;
  }

  std::vector<Character> characters_;
  FirstError& errors_;
  size_t next_ = 0;
};

} // namespace

Tokens tokens_of(std::string_view source, FirstError& errors) {
  return Lexer(source, errors).read_all();
}

void report_if_malformed(const Token& token, FirstError& errors) {
  if (token.kind == Token::Kind::unclosed) {
    errors.report(token.location, message::unclosed_quote, {token.text});
  } else if (token.kind == Token::Kind::stray) {
    const char32_t code = characters_of(token.text).front().code;
    const bool is_dash = (code >= 0x2010 && code <= 0x2015) || code == U'ー';
    errors.report(token.location, is_dash ? message::stray_dash : message::stray_character,
                  {token.text, code_point_name(code)});
  }
}

bool has_line_number(const Tokens& tokens, int line) {
  long previous_number = 0;
  int previous_line = -1;
  for (size_t i = 0; i < tokens.size(); i++) {
    const Token& token = tokens[i];
    const bool is_in_list = i + 1 < tokens.size() && tokens[i + 1].is(",");
    if (!token.starts_line || token.kind != Token::Kind::number || is_in_list) {
      continue;
    }
    const long number = std::strtol(token.text.c_str(), nullptr, 10);
    const bool counts_up =
        token.location.line <= previous_line + 2 && number - 1 == previous_number;
    if (counts_up && line >= previous_line - 1 && line <= token.location.line) {
      return true;
    }
    previous_number = number;
    previous_line = token.location.line;
  }
  return false;
}

} // namespace subpixel::cc

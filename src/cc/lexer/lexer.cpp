#include "cc/lexer/lexer.hpp"

#include <algorithm>

#include "cc/lexer/characters.hpp"
#include "cc/lexer/messages.hpp"
#include "cc/lexer/number_runs.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view long_symbols =
    " <<= >>= -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= ## ";
constexpr std::string_view short_symbols = "(),;{}[].=&*+-~!/%<>^|?:#";
// Each is two characters, and then the one that they stand for.
constexpr std::string_view digraphs[] = {"<:[", ":>]", "<%{", "%>}", "%:#"};
constexpr size_t shortest_run = 8;

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_in_name(char c) {
  return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '_' || is_digit(c) || c == '$';
}

// GCC takes the letters of other scripts in names too.
bool is_foreign_letter(char32_t code) {
  constexpr std::pair<char32_t, char32_t> ranges[] = {
      {0xC0, 0xD6},     {0xD8, 0xF6},     {0xF8, 0x2FF},    {0x370, 0x167F}, {0x1E00, 0x1FFF},
      {0x3005, 0x3007}, {0x3041, 0x30FA}, {0x30FC, 0xD7FF}, {0xFF66, 0xFF9F}};
  return code >= 0xC0 && std::ranges::any_of(ranges, [code](const auto& range) {
           return code >= range.first && code <= range.second;
         });
}

class Lexer {
public:
  Lexer(std::string_view source, int file) : reader_(source), file_(file) {}

  LexedFile read_all() {
    for (bool is_first = true;; is_first = false) {
      Token token{.starts_line = is_first};
      skip_space(token);
      if (reader_.is_at_end()) {
        return std::move(lexed_);
      }
      token.location = reader_.location(file_);
      length_ = 0;
      is_in_directive_ = is_in_directive_ && !token.starts_line;
      token.kind = read_run(token) ? Token::Kind::number_run : read(token.text);
      token.location.length = length_;
      is_in_directive_ = is_in_directive_ || (token.starts_line && token.is("#"));
      if (!is_in_directive_) {
        brackets_ += (token.is("(") ? 1 : 0) - (token.is(")") && brackets_ > 0 ? 1 : 0);
      }
      lexed_.tokens.push_back(std::move(token));
    }
  }

private:
  [[nodiscard]] char peek() const {
    return reader_.current().plain;
  }

  [[nodiscard]] char peek_ahead(int count) const {
    CharacterReader ahead = reader_;
    for (; count > 0; count--) {
      ahead.advance();
    }
    return ahead.current().plain;
  }

  char take() {
    note_look_alike();
    return take_as_text();
  }

  void note_look_alike() {
    const Character& character = reader_.current();
    if (character.code < 0x80 || character.plain == 0) {
      return;
    }
    const SourceLocation location = reader_.location(file_);
    if (lexed_.look_alikes.empty() || lexed_.look_alikes.back().location.line != location.line) {
      lexed_.look_alikes.push_back({location, character.code});
    }
  }

  // In a string or a comment.
  char take_as_text() {
    const char taken = peek();
    reader_.advance();
    length_++;
    return taken;
  }

  void skip_line() {
    while (peek() != '\n') {
      take_as_text();
    }
  }

  void skip_space(Token& token) {
    for (; !reader_.is_at_end(); token.follows_space = true) {
      if (peek() == ' ' || peek() == '\n') {
        token.starts_line = take() == '\n' || token.starts_line;
      } else if (peek() == '/' && peek_ahead(1) == '/') {
        take();
        take();
        skip_line();
      } else if (peek() == '/' && peek_ahead(1) == '*') {
        skip_block_comment();
      } else {
        return;
      }
    }
  }

  void skip_block_comment() {
    const SourceLocation start = reader_.location(file_);
    // Only plain ASCII ends it, so that a row of ＊ and ／ in a comment stays a comment.
    const bool is_plain = reader_.current().code == '/';
    take();
    take();
    while (!reader_.is_at_end()) {
      const bool may_end = !is_plain || reader_.current().code == '*';
      if (take_as_text() == '*' && may_end && peek() == '/') {
        take();
        return;
      }
    }
    lexed_.error = {start, &message::unclosed_comment};
  }

  // Inside brackets the numbers could be a macro's arguments, and have to stay apart.
  bool read_run(Token& token) {
    if ((!is_digit(peek()) && peek() != '-') || is_in_directive_ || brackets_ > 0) {
      return false;
    }
    const Tokens& tokens = lexed_.tokens;
    if (!tokens.empty() && !tokens.back().is(",") && !tokens.back().is("{")) {
      return false;
    }
    run_.clear();
    const size_t size = read_number_run(reader_.rest(), run_);
    if (run_.size() < shortest_run) {
      return false;
    }
    token.text = std::to_string(run_.front());
    token.run = lexed_.runs.emplace_back(std::make_unique<NumberRun>(std::move(run_))).get();
    length_ = 1;
    reader_.skip_bytes(size);
    return true;
  }

  Token::Kind read(std::string& text) {
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek_ahead(1)))) {
      read_number(text);
      return Token::Kind::number;
    }
    // In front of a name, this one stands for a minus.
    if (reader_.current().code != U'ー') {
      read_name(text);
    }
    const bool is_quote = peek() == '"' || peek() == '\'';
    if (is_quote && (text.empty() || is_among(text, " L u U u8 "))) {
      return read_quoted(text);
    }
    if (peek() == '"' && is_among(text, " R LR uR UR u8R ")) {
      return read_raw_string(text);
    }
    if (!text.empty()) {
      return Token::Kind::name;
    }
    if (short_symbols.find(peek()) == std::string_view::npos) {
      text = valid_utf8(reader_.current().bytes);
      take();
      return Token::Kind::stray;
    }
    read_symbol(text);
    return Token::Kind::symbol;
  }

  void read_name(std::string& text) {
    for (;; take()) {
      if (is_in_name(peek())) {
        text += peek();
      } else if (is_foreign_letter(reader_.current().code)) {
        text += reader_.current().bytes;
      } else {
        return;
      }
    }
  }

  void read_symbol(std::string& text) {
    text += take();
    if (read_digraph(text)) {
      return;
    }
    if (text[0] == '.' && peek() == '.' && peek_ahead(1) == '.') {
      text += {take(), take()};
    }
    while ((peek() == '=' || peek() == '>' || peek() == text[0]) &&
           is_among(text + peek(), long_symbols)) {
      text += take();
    }
  }

  // `text` has the first character, and is given the usual spelling.
  bool read_digraph(std::string& text) {
    for (const std::string_view digraph : digraphs) {
      if (text[0] == digraph[0] && peek() == digraph[1]) {
        take();
        text = digraph[2];
        if (text == "#" && peek() == '%' && peek_ahead(1) == ':') {
          take();
          take();
          text = "##";
        }
        return true;
      }
    }
    return false;
  }

  // R"tag(…)tag" becomes the ordinary string with the same characters.
  Token::Kind read_raw_string(std::string& text) {
    constexpr size_t longest_tag = 16;
    const std::string_view rest = reader_.rest();
    const size_t open = rest.substr(0, longest_tag + 2).find('(');
    text.back() = '"';
    if (open == std::string_view::npos) {
      skip_line();
      return Token::Kind::unclosed;
    }
    const std::string closing = ")" + std::string(rest.substr(1, open - 1)) + '"';
    const size_t close = rest.find(closing, open);
    if (close == std::string_view::npos) {
      reader_.skip_bytes(rest.size());
      return Token::Kind::unclosed;
    }
    for (const char c : rest.substr(open + 1, close - open - 1)) {
      if (c == '"' || c == '\\' || c == '\n') {
        text += {'\\', c == '\n' ? 'n' : c};
      } else if (c != '\r') {
        text += c;
      }
    }
    text += '"';
    reader_.skip_bytes(close + closing.size());
    return Token::Kind::string;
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

  // How many characters ahead it is, or 0. Between straight quotes, curly ones are text. They
  // close only if no straight one does.
  [[nodiscard]] int closing_quote() const {
    const Character opening = reader_.current();
    const bool is_straight = opening.code < 0x80;
    CharacterReader ahead = reader_;
    ahead.advance();
    int curly = 0;
    bool is_escaped = false;
    for (int count = 1; ahead.current().plain != '\n'; count++, ahead.advance()) {
      const Character& seen = ahead.current();
      if (!is_escaped && seen.plain == opening.plain) {
        if (!is_straight || seen.code < 0x80) {
          return count;
        }
        curly = count;
      }
      is_escaped = !is_escaped && seen.code == '\\';
    }
    return curly;
  }

  Token::Kind read_quoted(std::string& text) {
    const int closing = closing_quote();
    const char quote = take();
    text += quote;
    if (closing == 0) {
      skip_line();
      return Token::Kind::unclosed;
    }
    for (int count = 1; count < closing; count++, take_as_text()) {
      text += reader_.current().bytes;
    }
    text += take();
    return quote == '"' ? Token::Kind::string : Token::Kind::character;
  }

  CharacterReader reader_;
  int file_;
  LexedFile lexed_;
  NumberRun run_;
  // Of the token at hand, in characters.
  int length_ = 0;
  int brackets_ = 0;
  bool is_in_directive_ = false;
};

} // namespace

LexedFile lex(std::string_view source, int file) {
  return Lexer(source, file).read_all();
}

LexedFile lex_hidden(std::string_view source) {
  LexedFile lexed = lex(source, 0);
  for (Token& token : lexed.tokens) {
    token.location = {};
  }
  lexed.look_alikes.clear();
  return lexed;
}

void report_if_malformed(const Token& token, FirstError& errors) {
  if (token.kind == Token::Kind::unclosed) {
    errors.report(token.location, message::unclosed_quote, {token.text});
  } else if (token.kind == Token::Kind::stray) {
    const char32_t code = first_character(token.text).code;
    const bool is_dash = (code >= 0x2010 && code <= 0x2015) || code == U'ー';
    errors.report(token.location, is_dash ? message::stray_dash : message::stray_character,
                  {token.text, code_point_name(code)});
  }
}

} // namespace subpixel::cc

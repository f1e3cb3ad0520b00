// Reading tokens, and saying what was expected.
#include "cc/parser/parser.hpp"

#include <algorithm>

#include "cc/lexer/lexer.hpp"
#include "cc/parser/keywords.hpp"
#include "cc/parser/messages.hpp"
#include "cc/sources/provided.hpp"

namespace subpixel::cc {

syntax::Items Parser::file(Tokens tokens) {
  tokens_ = std::move(tokens);
  mark_keywords(tokens_);
  next_ = 0;
  syntax::Items items;
  while (!is_at_end()) {
    if (const Statement* next = item()) {
      items.push_back(next);
    }
    nested_function_.reset();
  }
  tokens_ = Tokens();
  return items;
}

// item = declarations | assertion | assembly | ";"
const syntax::Statement* Parser::item() {
  if (starts_type(peek()) || starts_untyped_declaration()) {
    return declarations();
  }
  if (peek().is("_Static_assert")) {
    return assertion();
  }
  if (peek().is("asm")) {
    return assembly();
  }
  if (peek().is("}")) {
    report_error(message::extra_brace);
  } else if (peek().is("{") && next_ >= 2 && tokens_[next_ - 1].is(";") &&
             tokens_[next_ - 2].is(")")) {
    errors_.report(tokens_[next_ - 1].location, message::semicolon_before_body);
  } else if (is_plain_name(peek()) && (peek(1).is_name() || peek(1).is("*"))) {
    report_unknown_type();
  } else if (!accept(";")) {
    report_error(message::outside_function);
  }
  return nullptr;
}

// Old C takes `main()` or `count = 0;` for an int. What can only be a statement is not one.
bool Parser::starts_untyped_declaration() const {
  size_t at = 0;
  while (peek(at).is("*") || peek(at).is("(")) {
    at++;
  }
  const bool is_new = !scopes_.front().names.contains(peek(at).text);
  if (!is_plain_name(peek(at)) || is_typedef_name(peek(at))) {
    return false;
  }
  const Token& next = peek(at + 1);
  if (next.is("(")) {
    const Token& first = peek(at + 2);
    const bool has_name = is_plain_name(first) && is_among(peek(at + 3).text, " , ) ");
    return first.is(")") || starts_type(first) || has_name;
  }
  return at > 0 ? is_new && is_among(next.text, " ; , [ ) ")
                : is_among(next.text, " = ; , ") || (next.is("[") && is_new);
}

const syntax::Expression* Parser::lone_expression(Tokens tokens) {
  tokens_ = std::move(tokens);
  next_ = 0;
  const Expression* whole = conditional();
  if (!is_at_end()) {
    report_error(message::unsupported);
  }
  return whole;
}

Parser::NestingGuard::NestingGuard(Parser& parser) : parser_(parser) {
  if (++parser_.depth_ > limits::nesting) {
    parser_.errors_.report_nesting(parser_.peek().location);
  }
}

const Token& Parser::peek(size_t ahead) const {
  return errors_.any() ? tokens_.back() : tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

bool Parser::is_at_end() const {
  return peek().kind == Token::Kind::end;
}

const Token& Parser::advance() {
  const Token& token = peek();
  next_ += is_at_end() ? 0 : 1;
  return token;
}

bool Parser::accept(const char* spelling) {
  const bool is_there = peek().is(spelling);
  next_ += is_there ? 1 : 0;
  return is_there;
}

void Parser::expect(const char* spelling) {
  if (accept(spelling)) {
    return;
  }
  report_if_malformed(peek(), errors_);
  // It belongs after what came before, which may be lines above what comes next.
  errors_.report(after_previous(),
                 is_at_end() ? message::expected_symbol_at_end : message::expected_symbol,
                 {spelling, excerpt(peek().text)});
}

Token Parser::expect_name() {
  if (!is_plain_name(peek())) {
    report_error(message::expected_name);
  }
  return advance();
}

bool Parser::is_inside_braces(SourceLocation opening) {
  if (is_at_end()) {
    errors_.report(nested_function_.value_or(opening),
                   nested_function_ ? message::nested_function : message::unclosed_brace);
    return false;
  }
  return !accept("}");
}

void Parser::report_error(const Text& message) {
  const Token& token = peek();
  report_if_malformed(token, errors_);
  if (is_at_end()) {
    errors_.report(after_previous(), message::ends_too_soon);
  }
  errors_.report(token.location, is_unsupported_keyword(token) ? message::unsupported : message,
                 {excerpt(token.text)});
}

void Parser::report_unknown_type() {
  const Token& name = peek();
  if (peek(1).is("&")) {
    errors_.report(peek(1).location, message::unsupported_reference);
    return;
  }
  const bool is_of_gba = header_for(name.text) == "gba.h";
  if (!is_among(name.text, " u8 u16 u32 u64 s8 s16 s32 s64 ")) {
    report_error(is_of_gba ? message::needs_gba_header : message::unknown_type);
    return;
  }
  const std::string standard = (name.text[0] == 'u' ? "uint" : "int") + name.text.substr(1) + "_t";
  errors_.report(name.location, is_of_gba ? message::needs_gba_or_typedef : message::needs_typedef,
                 {name.text, standard});
}

SourceLocation Parser::after_previous() const {
  return tokens_[next_ == 0 ? 0 : next_ - 1].location.after();
}

bool Parser::is_plain_name(const Token& token) {
  return token.is_name() && token.keyword == Keyword::none;
}

} // namespace subpixel::cc

// #if and its family.
#include <algorithm>

#include "cc/preprocessor/messages.hpp"
#include "cc/preprocessor/preprocessor.hpp"

namespace subpixel::cc {
namespace {

Token truth(bool value, SourceLocation location) {
  return {Token::Kind::number, value ? "1" : "0", location};
}

// An #if works in the widest integers, and takes any name that is left for 0.
Token widened(Token token) {
  if (token.is_name()) {
    token = truth(false, token.location);
  }
  if (token.kind == Token::Kind::number) {
    std::erase_if(token.text, [](char c) { return c == 'l' || c == 'L'; });
    token.text += "LL";
  }
  return token;
}

} // namespace

bool Preprocessor::carry_out_conditional(const Token& directive, TokenSpan line) {
  if (directive.is("define")) {
    return false;
  }
  if (is_among(directive.text, " if ifdef ifndef ")) {
    const bool is_taken = is_active() && holds(directive, line);
    conditions_.push_back({directive.location, is_taken, is_taken || !is_active()});
    return true;
  }
  if (is_among(directive.text, " elif elifdef elifndef else endif ")) {
    continue_condition(directive, line);
    return true;
  }
  return false;
}

void Preprocessor::continue_condition(const Token& directive, TokenSpan line) {
  if (conditions_.size() == outer_conditions_ ||
      (conditions_.back().has_else && !directive.is("endif"))) {
    errors_.report(directive.location, message::misplaced_directive, {directive.text});
  } else if (directive.is("endif")) {
    conditions_.pop_back();
  } else {
    Condition& condition = conditions_.back();
    condition.has_else = directive.is("else");
    condition.is_active = !condition.is_settled && (condition.has_else || holds(directive, line));
    condition.is_settled = condition.is_settled || condition.is_active;
  }
}

bool Preprocessor::holds(const Token& directive, TokenSpan line) {
  if (directive.text.ends_with("def")) {
    return starts_with_name(directive, line) &&
           macros_.has(line[0].text) != directive.text.ends_with("ndef");
  }
  const Tokens words = macros_.expand_condition(with_header_tests_answered(line));
  Tokens condition;
  for (size_t i = 0; i < words.size(); i++) {
    Token word = words[i];
    if (word.is("defined") && i + 1 < words.size()) {
      const bool has_brackets =
          i + 3 < words.size() && words[i + 1].is("(") && words[i + 3].is(")");
      word = truth(macros_.has(words[i + (has_brackets ? 2 : 1)].text), word.location);
      i += has_brackets ? 3 : 1;
    }
    condition.push_back(widened(std::move(word)));
  }
  condition.push_back({.location = directive.location});
  return !errors_.any() && is_true_(std::move(condition), errors_);
}

Tokens Preprocessor::with_header_tests_answered(TokenSpan line) {
  Tokens answered;
  for (size_t i = 0; i < line.size(); i++) {
    answered.push_back(line[i]);
    if (!line[i].is("__has_include") || i + 1 == line.size() || !line[i + 1].is("(")) {
      continue;
    }
    const TokenSpan rest = line.subspan(i + 2);
    const TokenSpan inside(rest.begin(), std::ranges::find(rest, ")", &Token::text));
    const std::optional<HeaderName> name = header_name(inside);
    const FoundHeader found = name ? find_header(*name) : FoundHeader{};
    answered.back() = truth(!found.files.empty() || found.provided != nullptr, line[i].location);
    i += inside.size() + 2;
  }
  return answered;
}

} // namespace subpixel::cc

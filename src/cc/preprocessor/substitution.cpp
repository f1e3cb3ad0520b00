// Putting a macro's arguments into its body, with # and ##.
#include <utility>

#include "cc/preprocessor/macros.hpp"
#include "cc/preprocessor/messages.hpp"

namespace subpixel::cc {
namespace {

Token stringized(const Tokens& argument, SourceLocation location) {
  std::string text = "\"";
  for (const Token& token : argument) {
    text += token.follows_space && text.size() > 1 ? " " : "";
    for (const char c : token.text) {
      text += (c == '"' || c == '\\') && token.kind != Token::Kind::stray ? "\\" : "";
      text += c;
    }
  }
  return {Token::Kind::string, text + '"', location};
}

bool is_paste_at(TokenSpan body, size_t at) {
  return at < body.size() && body[at].is("##");
}

// What lies between the ( at the start of `tokens` and its ).
TokenSpan inside_brackets(TokenSpan tokens) {
  size_t end = 1;
  for (int depth = 1; end < tokens.size(); end++) {
    depth += (tokens[end].is("(") ? 1 : 0) - (tokens[end].is(")") ? 1 : 0);
    if (depth == 0) {
      break;
    }
  }
  return tokens.subspan(1, end - 1);
}

} // namespace

Tokens Macros::substitute(const Call& call, TokenSpan body) {
  const SourceLocation location = call.name.location;
  Tokens result;
  result.reserve(body.size());
  bool has_left_half = false;
  for (size_t at = 0; at < body.size() && !errors_.any(); at++) {
    const Token& written = body[at];
    count(written, location);
    if (written.is("##")) {
      continue;
    }
    bool pastes = has_left_half && is_paste_at(body, at - 1);
    const size_t parameter = call.macro.parameter_named(written);
    if (!pastes && parameter == call.arguments.size() && !written.is("#") &&
        !written.is("__VA_OPT__")) {
      result.push_back(written);
      result.back().location = location;
      has_left_half = true;
      continue;
    }
    Tokens piece = replacement(call, body, at);
    has_left_half = pastes || !piece.empty();
    // GCC's ", ## __VA_ARGS__" drops the comma when nothing follows it.
    if (pastes && call.macro.is_variadic && parameter + 1 == call.arguments.size() &&
        result.back().is(",")) {
      result.resize(result.size() - (piece.empty() ? 1 : 0));
      has_left_half = !piece.empty();
      pastes = false;
    }
    append(result, std::move(piece), written, pastes, location);
  }
  return result;
}

Tokens Macros::replacement(const Call& call, TokenSpan body, size_t& at) {
  const auto argument_at = [&](size_t i) {
    const size_t index = i < body.size() ? call.macro.parameter_named(body[i]) : SIZE_MAX;
    return index < call.arguments.size() ? &call.arguments[index] : nullptr;
  };
  const Token& written = body[at];
  if (written.is("#") && argument_at(at + 1) != nullptr) {
    return {stringized(*argument_at(++at), call.name.location)};
  }
  if (written.is("__VA_OPT__") && call.macro.is_variadic && at + 1 < body.size() &&
      body[at + 1].is("(") && body.data() == call.macro.body.data()) {
    const TokenSpan optional = inside_brackets(body.subspan(at + 1));
    at += optional.size() + 2;
    budget_.left -= static_cast<int>(optional.size());
    Tokens rest;
    budget_.left -= static_cast<int>(call.arguments.back().size());
    expand(call.arguments.back(), rest, call.depth + 1);
    return rest.empty() ? Tokens{} : substitute(call, optional);
  }
  const Tokens* argument = argument_at(at);
  if (argument == nullptr) {
    return {{written.kind, written.text, call.name.location}};
  }
  if (is_paste_at(body, at - 1) || is_paste_at(body, at + 1)) {
    return *argument;
  }
  Tokens expanded;
  budget_.left -= static_cast<int>(argument->size());
  expand(*argument, expanded, call.depth + 1);
  return expanded;
}

// `piece` is what one token of a macro's body, `written`, has become.
void Macros::append(Tokens& result, Tokens piece, const Token& written, bool pastes,
                    SourceLocation location) {
  if (!piece.empty()) {
    piece.front().follows_space = written.follows_space;
  }
  for (Token& token : piece) {
    if (std::exchange(pastes, false)) {
      paste(result, token);
    } else {
      result.push_back(std::move(token));
    }
    count(result.back(), location);
  }
}

void Macros::paste(Tokens& result, const Token& right) {
  Token& left = result.back();
  const std::string joined = left.text + right.text;
  const Tokens read = lex(joined, 0).tokens;
  if (read.size() != 1 || read[0].text != joined) {
    errors_.report(left.location, message::bad_paste, {excerpt(joined)});
    return;
  }
  left = {read[0].kind, joined, left.location, false, left.follows_space};
}

} // namespace subpixel::cc

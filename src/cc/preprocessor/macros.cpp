#include "cc/preprocessor/macros.hpp"

#include <algorithm>
#include <utility>

#include "cc/lexer/lexer.hpp"
#include "cc/limits.hpp"
#include "cc/preprocessor/messages.hpp"

namespace subpixel::cc {
namespace {

Token take_last(Tokens& tokens) {
  Token last = std::move(tokens.back());
  tokens.pop_back();
  return last;
}

Token stringized(const Tokens& argument, SourceLocation location) {
  std::string text = "\"";
  for (const char c : spelled(argument)) {
    if (c == '"' || c == '\\') {
      text += '\\';
    }
    text += c;
  }
  return {Token::Kind::string, text + '"', location};
}

} // namespace

std::string spelled(std::span<const Token> tokens) {
  std::string text;
  for (const Token& token : tokens) {
    text += token.follows_space && !text.empty() ? " " + token.text : token.text;
  }
  return text;
}

void Macros::define(std::span<const Token> line) {
  const Token& name = line.front();
  Macro macro;
  line = line.subspan(1);
  if (!line.empty() && line[0].is("(") && !line[0].follows_space) {
    line = read_parameters(line, macro);
  }
  if (line.size() > 1 && line[0].is("=")) {
    errors_.report(line[0].location, message::macro_with_equals, {name.text});
  }
  macro.body.assign(line.begin(), line.end());
  macros_[name.text] = std::move(macro);
}

std::span<const Token> Macros::read_parameters(std::span<const Token> line, Macro& macro) {
  macro.takes_arguments = true;
  if (line.size() > 1 && line[1].is(")")) {
    return line.subspan(2);
  }
  for (size_t i = 1; i + 1 < line.size() && (line[i].is_name() || line[i].is("...")); i += 2) {
    macro.is_variadic = line[i].is("...");
    macro.parameters.push_back(macro.is_variadic ? "__VA_ARGS__" : line[i].text);
    if (line[i + 1].is(")")) {
      return line.subspan(i + 2);
    }
    if (macro.is_variadic || !line[i + 1].is(",")) {
      break;
    }
  }
  errors_.report(line[0].location, message::bad_macro_parameters);
  return {};
}

Tokens Macros::expand(Tokens input, int depth) {
  if (depth > limits::nesting && !input.empty()) {
    errors_.report_nesting(input[0].location);
  }
  Tokens& pending = input;
  std::ranges::reverse(pending);
  Tokens output;
  for (close_finished(pending); !pending.empty() && !errors_.any(); close_finished(pending)) {
    Token token = take_last(pending);
    if (token.is("__LINE__")) {
      token = {Token::Kind::number, std::to_string(token.location.line), token.location};
    }
    const auto found = token.is_name() ? macros_.find(token.text) : macros_.end();
    Macro* const macro = found == macros_.end() ? nullptr : &found->second;
    token.is_never_expanded = token.is_never_expanded || (macro != nullptr && macro->is_expanding);
    if (macro == nullptr || token.is_never_expanded) {
      output.push_back(std::move(token));
      continue;
    }

    std::vector<Tokens> arguments;
    if (macro->takes_arguments) {
      close_finished(pending);
      if (pending.empty() || !pending.back().is("(")) {
        output.push_back(std::move(token));
        continue;
      }
      arguments = take_arguments(token, *macro, pending);
    }
    const Tokens body = substitute(token, *macro, arguments, depth);
    macro->is_expanding = true;
    pending.push_back({Token::Kind::end, token.text});
    pending.insert(pending.end(), body.rbegin(), body.rend());
  }
  return output;
}

void Macros::close_finished(Tokens& pending) {
  while (!pending.empty() && pending.back().kind == Token::Kind::end) {
    macros_[take_last(pending).text].is_expanding = false;
  }
}

std::vector<Tokens> Macros::take_arguments(const Token& name, const Macro& macro, Tokens& pending) {
  const size_t wanted = macro.parameters.size();
  std::vector<Tokens> arguments(1);
  pending.pop_back();
  for (int depth = 0;;) {
    close_finished(pending);
    if (pending.empty()) {
      errors_.report(name.location, message::unclosed_macro, {name.text});
      break;
    }
    Token token = take_last(pending);
    if (token.is(")") && depth-- == 0) {
      break;
    }
    depth += token.is("(") ? 1 : 0;
    const bool is_in_rest = macro.is_variadic && arguments.size() == wanted;
    if (token.is(",") && depth == 0 && !is_in_rest) {
      arguments.emplace_back();
    } else {
      count(token, name.location);
      arguments.back().push_back(std::move(token));
    }
  }

  const size_t given =
      wanted == 0 && arguments.size() == 1 && arguments[0].empty() ? 0 : arguments.size();
  const bool lacks_only_rest = macro.is_variadic && given + 1 == wanted;
  if (given != wanted && !lacks_only_rest) {
    errors_.report(name.location, message::macro_argument_count,
                   {name.text, std::to_string(wanted), std::to_string(given)});
  }
  arguments.resize(wanted);
  return arguments;
}

Tokens Macros::substitute(const Token& name, const Macro& macro,
                          const std::vector<Tokens>& arguments, int depth) {
  const Tokens& body = macro.body;
  const auto is_paste_at = [&body](size_t i) { return i < body.size() && body[i].is("##"); };
  const auto argument_at = [&](size_t i) {
    const size_t index = i < body.size() ? macro.parameter_named(body[i].text) : SIZE_MAX;
    return index < arguments.size() ? &arguments[index] : nullptr;
  };

  Tokens result;
  bool has_left_half = false;
  for (size_t i = 0; i < body.size() && !errors_.any(); i++) {
    count(body[i], name.location);
    if (is_paste_at(i)) {
      continue;
    }
    const Token& written = body[i];
    const bool follows_paste = is_paste_at(i - 1);
    Tokens piece{written};
    piece[0].location = name.location;
    if (written.is("#") && argument_at(i + 1) != nullptr) {
      piece = {stringized(*argument_at(++i), name.location)};
    } else if (const Tokens* argument = argument_at(i)) {
      piece = follows_paste || is_paste_at(i + 1) ? *argument : expand(*argument, depth + 1);
    }
    has_left_half = has_left_half && follows_paste;
    append(result, piece, written, has_left_half, name.location);
    has_left_half = (has_left_half || !piece.empty()) && !result.empty();
  }
  if (!result.empty()) {
    result[0].follows_space = name.follows_space;
  }
  return result;
}

// `piece` is what one token of a macro's body, `written`, has become.
void Macros::append(Tokens& result, const Tokens& piece, const Token& written, bool pastes,
                    SourceLocation location) {
  // GCC's ", ## __VA_ARGS__" drops the comma when nothing follows it.
  if (pastes && result.back().is(",") && written.is("__VA_ARGS__")) {
    result.resize(result.size() - (piece.empty() ? 1 : 0));
    pastes = false;
  }
  for (const Token& token : piece) {
    if (std::exchange(pastes, false)) {
      paste(result, token);
    } else {
      result.push_back(token);
      result.back().follows_space =
          &token == piece.data() ? written.follows_space : token.follows_space;
    }
    count(result.back(), location);
  }
}

void Macros::paste(Tokens& result, const Token& right) {
  Token& left = result.back();
  const std::string joined = left.text + right.text;
  FirstError ignored;
  const Tokens read = tokens_of(joined, ignored);
  if (read.size() != 1 || read[0].text != joined) {
    errors_.report(left.location, message::bad_paste, {excerpt(joined)});
    return;
  }
  left = {read[0].kind, joined, left.location, false, left.follows_space};
}

void Macros::count(const Token& token, SourceLocation location) {
  tokens_made_++;
  bytes_made_ += token.text.size();
  if (tokens_made_ > limits::expanded_tokens || bytes_made_ > limits::expanded_bytes) {
    errors_.report(
        location, message::macros_too_large,
        {std::to_string(limits::expanded_tokens), std::to_string(limits::expanded_bytes)});
  }
}

} // namespace subpixel::cc

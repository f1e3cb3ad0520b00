// Reading a file's lines, and the directives that are not conditions, #include or #pragma.
#include "cc/preprocessor/preprocessor.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "cc/lexer/characters.hpp"
#include "cc/lexer/messages.hpp"
#include "cc/preprocessor/messages.hpp"
#include "cc/sources/provided.hpp"

namespace subpixel::cc {
namespace {

// The text up to the next # line.
TokenSpan text_at_start_of(TokenSpan tokens) {
  size_t size = 0;
  while (size < tokens.size() && !(tokens[size].starts_line && tokens[size].is("#"))) {
    size++;
  }
  return tokens.first(size);
}

} // namespace

Preprocessed Preprocessor::run(int file, const Harness& harness) {
  read(predefined());
  // The macros point into it, so it must last until all is read.
  const LexedFile options = lex_hidden(sources_.makefile().macros());
  read(options);
  result_.macros.clear();
  const LexedFile declarations = lex_hidden(harness.declarations);
  read(declarations);
  if (!harness.caller.empty()) {
    macros_.keep_present_ones();
  }
  const Tokens& own = sources_.lexed(file)->tokens;
  result_.tokens.reserve(own.size() + 1);
  read_file(file);
  result_.tokens.push_back(
      {.location = own.empty() ? SourceLocation{1, 1, 0, file} : own.back().location});
  if (!harness.caller.empty() && !errors_.any()) {
    read_caller(harness.caller);
  }
  return std::move(result_);
}

void Preprocessor::read_caller(std::string_view caller) {
  macros_.drop_students_own();
  const LexedFile lexed = lex_hidden(caller);
  std::swap(result_.tokens, result_.caller);
  const size_t own_macros = result_.macros.size();
  read(lexed);
  result_.macros.resize(own_macros);
  std::swap(result_.tokens, result_.caller);
}

bool Preprocessor::is_active() const {
  return conditions_.empty() || conditions_.back().is_active;
}

void Preprocessor::read(const LexedFile& lexed) {
  if (lexed.error) {
    errors_.report(lexed.error->location, *lexed.error->message);
  }
  const LexedFile* const includer = std::exchange(lexed_, &lexed);
  const size_t outer = std::exchange(outer_conditions_, conditions_.size());
  const Tokens& tokens = lexed.tokens;
  bool is_guarded = tokens.size() > 2 && tokens[0].is("#") && tokens[1].is("ifndef");
  std::span<const LookAlike> look_alikes = lexed.look_alikes;
  for (TokenSpan rest = tokens; !rest.empty() && !errors_.any();) {
    const TokenSpan text = text_at_start_of(rest);
    const TokenSpan line = text.empty() ? first_line_of(rest) : text;
    rest = rest.subspan(line.size());
    for (const Token& token : line[0].location.is_hidden() ? TokenSpan{} : line) {
      budget_.spend(token);
    }
    budget_.check(line[0].location, errors_);
    const bool is_free_text =
        text.empty() && line.size() > 1 && is_among(line[1].text, " error warning pragma ");
    pass_look_alikes(look_alikes, line[0].location.line - 1, is_active());
    pass_look_alikes(look_alikes, line.back().location.line, is_active() && !is_free_text);
    if (!text.empty()) {
      add_text(text);
    } else if (line.size() > 1 && !carry_out_conditional(line[1], line.subspan(2)) && is_active()) {
      flush();
      carry_out(line[1], line.subspan(2));
    }
    const size_t depth = conditions_.size() - outer_conditions_;
    const bool has_branch = depth == 1 && line.size() > 1 && is_among(line[1].text, " else elif ");
    is_guarded = is_guarded && (depth > 0 || rest.empty()) && !(has_branch && text.empty());
  }
  pass_look_alikes(look_alikes, INT32_MAX, true);
  flush();
  if (conditions_.size() > outer_conditions_) {
    errors_.report(conditions_.back().location, message::unclosed_if);
  }
  if (is_guarded) {
    guards_[&lexed] = tokens[2].text;
  }
  outer_conditions_ = outer;
  lexed_ = includer;
}

// Drops those up to a line. If GCC would read them, it warns of the first and drops all.
void Preprocessor::pass_look_alikes(std::span<const LookAlike>& rest, int last_line, bool is_code) {
  while (!rest.empty() && rest[0].location.line <= last_line) {
    if (is_code) {
      errors_.warn(rest[0].location, message::look_alike,
                   {utf8_of(rest[0].code), code_point_name(rest[0].code)});
    }
    rest = rest.subspan(is_code ? rest.size() : 1);
  }
}

void Preprocessor::add_text(TokenSpan text) {
  if (is_active()) {
    text_.push_back(text);
  }
}

void Preprocessor::flush() {
  if (text_.empty()) {
    return;
  }
  Tokens joined;
  for (size_t i = 0; text_.size() > 1 && i < text_.size(); i++) {
    joined.insert(joined.end(), text_[i].begin(), text_[i].end());
  }
  Tokens& output = result_.tokens;
  const size_t start = output.size();
  macros_.expand(text_.size() > 1 ? joined : text_[0], output);
  text_.clear();
  apply_pragmas(start);
}

void Preprocessor::carry_out(const Token& directive, TokenSpan line) {
  if (directive.is("define") || directive.is("undef")) {
    define(directive, line);
  } else if (is_among(directive.text, " include include_next import ")) {
    include(directive, line);
  } else if (directive.is("pragma")) {
    pragma(line);
  } else if (directive.is("error")) {
    errors_.report(directive.location, message::error_directive, {spelled(line)});
  } else if (directive.is("warning")) {
    errors_.warn(directive.location, message::warning_directive, {spelled(line)});
  } else if (directive.is("line")) {
    set_line(directive, line);
  } else if (directive.kind == Token::Kind::number) {
    set_line(directive, {&directive, line.size() + 1});
  } else if (!is_among(directive.text, " ident sccs ")) {
    errors_.report(directive.location, message::unknown_directive, {excerpt(directive.text)});
  }
}

void Preprocessor::define(const Token& directive, TokenSpan line) {
  if (!starts_with_name(directive, line)) {
    return;
  }
  if (directive.is("undef")) {
    macros_.undefine(line[0].text);
    return;
  }
  macros_.define(line);
  constexpr size_t most_shown = 24;
  result_.macros.push_back(
      {.name = line[0].text,
       .kind = Definition::Kind::macro,
       .detail = spelled(line.subspan(1, std::min(line.size() - 1, most_shown))),
       .location = line[0].location,
       .is_private = true});
}

// Messages keep to the lines that the editor shows.
void Preprocessor::set_line(const Token& directive, TokenSpan line) {
  Tokens words;
  macros_.expand(line, words);
  if (words.empty() || words[0].kind != Token::Kind::number) {
    errors_.report(directive.location, message::needs_line_number);
    return;
  }
  const long long number = std::strtoll(words[0].text.c_str(), nullptr, 10);
  macros_.place.line_shift =
      static_cast<int>(std::min<long long>(number, INT32_MAX)) - directive.location.line - 1;
  if (words.size() > 1 && words[1].text.starts_with('"') && words[1].kind == Token::Kind::string) {
    macros_.place.file = words[1].text.substr(1, words[1].text.size() - 2);
  }
}

bool Preprocessor::starts_with_name(const Token& directive, TokenSpan line) {
  const bool has_name = !line.empty() && line[0].is_name();
  if (!has_name) {
    errors_.report(directive.location, message::needs_macro_name, {directive.text});
  }
  return has_name;
}

} // namespace subpixel::cc

// #pragma and _Pragma.
#include <algorithm>

#include "cc/lexer/literals.hpp"
#include "cc/preprocessor/messages.hpp"
#include "cc/preprocessor/preprocessor.hpp"

namespace subpixel::cc {
namespace {

bool starts_with_pragma(TokenSpan tokens) {
  return tokens.size() >= 4 && tokens[0].is("_Pragma") && tokens[1].is("(") &&
         tokens[2].kind == Token::Kind::string && tokens[3].is(")");
}

// The first string of a line without its quotes, or nothing.
std::string string_in(TokenSpan line) {
  const auto found = std::ranges::find(line, Token::Kind::string, &Token::kind);
  return found == line.end() ? "" : found->text.substr(1, found->text.size() - 2);
}

} // namespace

void Preprocessor::apply_pragmas(size_t start) {
  Tokens& output = result_.tokens;
  size_t kept = start;
  for (size_t i = start; i < output.size(); i++) {
    if (starts_with_pragma(TokenSpan(output).subspan(i))) {
      Tokens words = lex(string_value({&output[i + 2], 1}, errors_).bytes, 0).tokens;
      for (Token& word : words) {
        word.location = output[i].location;
      }
      pragma(words);
      i += 3;
      continue;
    }
    output[i].packing = packings_.back().bytes;
    if (kept++ != i) {
      output[kept - 1] = std::move(output[i]);
    }
  }
  output.resize(kept);
}

// The others only steer GCC's optimiser and its warnings.
void Preprocessor::pragma(TokenSpan line) {
  if (line.empty()) {
    return;
  }
  const Token& word = line[0];
  const bool is_gcc = word.is("GCC") && line.size() > 1;
  if (word.is("once")) {
    read_once_.insert(lexed_);
  } else if (word.is("pack")) {
    pack(line.subspan(1));
  } else if (word.is("push_macro")) {
    macros_.push(string_in(line));
  } else if (word.is("pop_macro")) {
    macros_.pop(string_in(line));
  } else if (is_gcc && line[1].is("error")) {
    errors_.report(word.location, message::error_directive, {string_in(line)});
  } else if (is_gcc && line[1].is("warning")) {
    errors_.warn(word.location, message::warning_directive, {string_in(line)});
  }
}

// pack = "(" (number? | "push" ("," name)? ("," number)? | "pop" ("," name)?) ")"
void Preprocessor::pack(TokenSpan line) {
  if (line.size() == 2) {
    packings_.back().bytes = 0;
    return;
  }
  const std::string label = line.size() > 3 && line[3].is_name() ? line[3].text : "";
  for (const Token& word : line) {
    if (word.is("push")) {
      packings_.push_back({packings_.back().bytes, label});
    } else if (word.is("pop")) {
      for (bool is_found = false; !is_found && packings_.size() > 1; packings_.pop_back()) {
        is_found = label.empty() || packings_.back().label == label;
      }
    } else if (is_among(word.text, " 0 1 2 4 8 16 ")) {
      packings_.back().bytes = static_cast<uint8_t>(number_value(word, errors_).value);
    }
  }
}

} // namespace subpixel::cc

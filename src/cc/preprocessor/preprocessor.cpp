#include "cc/preprocessor/preprocessor.hpp"

#include <algorithm>
#include <utility>

#include "cc/lexer/lexer.hpp"
#include "cc/preprocessor/macros.hpp"
#include "cc/preprocessor/messages.hpp"
#include "runtime/headers.hpp"

namespace subpixel::cc {
namespace {

using Line = std::span<const Token>;

// An #if works in the widest integers, and takes any name that is left for 0.
Token widened(Token token) {
  if (token.is_name()) {
    token = {Token::Kind::number, "0", token.location};
  }
  if (token.kind == Token::Kind::number) {
    std::erase_if(token.text, [](char c) { return c == 'l' || c == 'L'; });
    token.text += "LL";
  }
  return token;
}

class Preprocessor {
public:
  Preprocessor(ConditionTest is_true, FirstError& errors)
      : is_true_(is_true), errors_(errors), macros_(errors) {}

  Tokens run(const Tokens& source) {
    read(tokens_of(predefined_macros(), errors_));
    read(source);
    flush();
    if (!conditions_.empty()) {
      errors_.report(conditions_.back().location, message::unclosed_if);
    }
    return std::move(output_);
  }

private:
  struct Condition {
    SourceLocation location;
    bool is_active = false;
    // No later branch may be taken.
    bool is_settled = false;
    bool has_else = false;
  };

  [[nodiscard]] bool is_active() const {
    return conditions_.empty() || conditions_.back().is_active;
  }

  void read(Line rest) {
    while (!rest.empty() && !errors_.any()) {
      const auto end = std::ranges::find_if(rest.subspan(1), &Token::starts_line);
      const Line line(rest.begin(), end);
      rest = rest.subspan(line.size());
      if (!line[0].is("#")) {
        text_.insert(text_.end(), line.begin(), is_active() ? line.end() : line.begin());
      } else if (line.size() > 1) {
        flush();
        carry_out(line[1], line.subspan(2));
      }
    }
  }

  void flush() {
    for (Token& token : macros_.expand(std::exchange(text_, {}))) {
      output_.push_back(std::move(token));
    }
  }

  void carry_out(const Token& directive, Line line) {
    if (is_among(directive.text, " if ifdef ifndef ")) {
      const bool is_taken = is_active() && holds(directive, line);
      conditions_.push_back({directive.location, is_taken, is_taken || !is_active()});
    } else if (is_among(directive.text, " elif else endif ")) {
      continue_condition(directive, line);
    } else if (is_active()) {
      carry_out_active(directive, line);
    }
  }

  void carry_out_active(const Token& directive, Line line) {
    if (directive.is("define") || directive.is("undef")) {
      if (!starts_with_name(directive, line)) {
        return;
      }
      macros_.undefine(line[0].text);
      if (directive.is("define")) {
        macros_.define(line);
      }
    } else if (directive.is("include")) {
      // GCC lets a ; at the end pass too.
      const bool ends_in_semicolon = !line.empty() && line.back().is(";");
      include(directive, spelled(line.first(line.size() - (ends_in_semicolon ? 1 : 0))));
    } else if (directive.is("error")) {
      errors_.report(directive.location, message::error_directive, {spelled(line)});
    } else if (directive.is("pragma") && !line.empty() && line[0].is("pack")) {
      errors_.report(directive.location, message::unknown_directive, {"pragma pack"});
    } else if (!directive.is("pragma") && !directive.is("warning")) {
      errors_.report(directive.location, message::unknown_directive, {excerpt(directive.text)});
    }
  }

  void continue_condition(const Token& directive, Line line) {
    if (conditions_.empty() || (conditions_.back().has_else && !directive.is("endif"))) {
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

  bool starts_with_name(const Token& directive, Line line) {
    const bool has_name = !line.empty() && line[0].is_name();
    if (!has_name) {
      errors_.report(directive.location, message::needs_macro_name, {directive.text});
    }
    return has_name;
  }

  bool holds(const Token& directive, Line line) {
    if (directive.is("ifdef") || directive.is("ifndef")) {
      return starts_with_name(directive, line) &&
             macros_.has(line[0].text) == directive.is("ifdef");
    }
    Tokens condition;
    for (size_t i = 0; i < line.size(); i++) {
      condition.push_back(line[i]);
      const bool has_brackets = i + 3 < line.size() && line[i + 1].is("(") && line[i + 3].is(")");
      if (line[i].is("defined") && i + 1 < line.size()) {
        const bool is_defined = macros_.has(line[i + (has_brackets ? 2 : 1)].text);
        condition.back() = {Token::Kind::number, is_defined ? "1" : "0", line[i].location};
        i += has_brackets ? 3 : 1;
      }
    }
    condition = macros_.expand(std::move(condition));
    std::ranges::transform(condition, condition.begin(), widened);
    condition.push_back({.location = directive.location});
    return is_true_(std::move(condition), errors_);
  }

  void include(const Token& directive, std::string named) {
    std::erase(named, ' ');
    std::string names;
    for (const Header& header : standard_headers()) {
      const std::string name(header.name);
      append_to_list(names, name);
      if (named != "<" + name + ">" && named != '"' + name + '"') {
        continue;
      }
      if (std::ranges::find(included_, name) == included_.end()) {
        included_.push_back(name);
        read(tokens_of(header.text, errors_));
      }
      return;
    }
    errors_.report(directive.location, message::unknown_header, {excerpt(named), names});
  }

  ConditionTest is_true_;
  FirstError& errors_;
  Macros macros_;
  std::vector<Condition> conditions_;
  std::vector<std::string> included_;
  // Held back until the next # line, because a macro's arguments may span lines.
  Tokens text_;
  Tokens output_;
};

} // namespace

Tokens preprocess(const Tokens& source, ConditionTest is_true, FirstError& errors) {
  return Preprocessor(is_true, errors).run(source);
}

} // namespace subpixel::cc

// The macros that are defined, and their expansion.
#pragma once

#include <algorithm>
#include <map>
#include <span>

#include "cc/lexer/token.hpp"

namespace subpixel::cc {

// The tokens as they were written, with single spaces.
[[nodiscard]] std::string spelled(std::span<const Token> tokens);

class Macros {
public:
  explicit Macros(FirstError& errors) : errors_(errors) {}

  // `line` is what follows #define, and starts with a name.
  void define(std::span<const Token> line);
  void undefine(const std::string& name) {
    macros_.erase(name);
  }
  [[nodiscard]] bool has(const std::string& name) const {
    return macros_.contains(name);
  }

  // What comes out of a macro's body takes the place of the macro's name, for messages.
  [[nodiscard]] Tokens expand(Tokens input, int depth = 0);

private:
  struct Macro {
    bool takes_arguments = false;
    bool is_variadic = false;
    std::vector<std::string> parameters;
    Tokens body;
    bool is_expanding = false;

    // Past the last if there is none.
    [[nodiscard]] size_t parameter_named(const std::string& name) const {
      return static_cast<size_t>(std::ranges::find(parameters, name) - parameters.begin());
    }
  };

  std::span<const Token> read_parameters(std::span<const Token> line, Macro& macro);
  // `pending` has the next token last. A token of kind `end` there closes the macro that it names.
  void close_finished(Tokens& pending);
  std::vector<Tokens> take_arguments(const Token& name, const Macro& macro, Tokens& pending);
  Tokens substitute(const Token& name, const Macro& macro, const std::vector<Tokens>& arguments,
                    int depth);
  void append(Tokens& result, const Tokens& piece, const Token& written, bool pastes,
              SourceLocation location);
  void paste(Tokens& result, const Token& right);
  void count(const Token& token, SourceLocation location);

  FirstError& errors_;
  std::map<std::string, Macro> macros_;
  int tokens_made_ = 0;
  size_t bytes_made_ = 0;
};

} // namespace subpixel::cc

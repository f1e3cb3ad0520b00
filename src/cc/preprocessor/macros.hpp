// The macros that are defined, and their expansion.
#pragma once

#include <map>
#include <unordered_map>

#include "cc/lexer/lexer.hpp"

namespace subpixel::cc {

// Counts the preprocessor's work, which #include and macros could otherwise multiply without end.
struct TokenBudget {
  int left = limits::project_tokens;

  void spend(const Token& token) {
    left -= 1 + static_cast<int>(token.text.size() / 32);
  }
  // Reports it if nothing is left.
  void check(SourceLocation location, FirstError& errors) const;
};

// What __FILE__ and __LINE__ give, which #line can change.
struct PresumedPlace {
  std::string file;
  int line_shift = 0;
  int include_level = 0;
};

class Macros {
public:
  Macros(TokenBudget& budget, Diagnostics& errors) : budget_(budget), errors_(errors) {}

  // `line` is what follows #define, and starts with a name. It must outlive this object.
  void define(TokenSpan line);
  void undefine(const std::string& name) {
    macros_.erase(name);
  }
  // For #pragma push_macro and pop_macro.
  void push(const std::string& name);
  void pop(const std::string& name);
  // For a harness. The second drops the student's macros, and brings back those of the first.
  void keep_present_ones();
  void drop_students_own();
  [[nodiscard]] bool has(const std::string& name) const;

  // What comes out of a macro's body takes the place of the macro's name, for messages.
  void expand(TokenSpan source, Tokens& output, int depth = 0);
  // For an #if, where the name after `defined` is left as it is.
  [[nodiscard]] Tokens expand_condition(TokenSpan input);

  PresumedPlace place;

private:
  struct Macro {
    bool takes_arguments = false;
    bool is_variadic = false;
    std::vector<std::string_view> parameters;
    TokenSpan body;
    SourceLocation location;
    bool is_expanding = false;

    // Past the last if there is none.
    [[nodiscard]] size_t parameter_named(const Token& name) const;
  };

  // The tokens that are still to be read: those that macros have made, and then the source's.
  struct Input {
    // The next is last. A token of kind `end` closes the last of `open`.
    Tokens pending;
    std::vector<Macro*> open;
    TokenSpan rest;

    // Null at the end.
    const Token* peek();
    Token take();
  };

  // One use of a macro.
  struct Call {
    const Token& name;
    const Macro& macro;
    std::vector<Tokens> arguments;
    int depth = 0;
  };

  TokenSpan read_parameters(TokenSpan line, Macro& macro);
  void replace(const Token& name, Macro& macro, Input& input, int depth);
  void replace_if_built_in(Token& name);
  std::vector<Tokens> take_arguments(const Token& name, const Macro& macro, Input& input);
  Tokens substitute(const Call& call, TokenSpan body);
  // Of the token at `at`, which is moved past any more that this takes.
  Tokens replacement(const Call& call, TokenSpan body, size_t& at);
  void append(Tokens& result, Tokens piece, const Token& written, bool pastes,
              SourceLocation location);
  void paste(Tokens& result, const Token& right);
  void count(const Token& token, SourceLocation location);

  TokenBudget& budget_;
  Diagnostics& errors_;
  std::unordered_map<std::string_view, Macro> macros_;
  std::unordered_map<std::string_view, Macro> kept_;
  // An entry is empty for a name that had no macro. No key is erased, since macros_ points to them.
  std::map<std::string, std::vector<std::optional<Macro>>> pushed_;
  // By the outermost use at hand.
  int tokens_made_ = 0;
  size_t bytes_made_ = 0;
  int counter_ = 0;
  bool is_in_condition_ = false;
};

} // namespace subpixel::cc

// The second stage: carries out the # lines, and expands macros.
#pragma once

#include <set>

#include "cc/definition.hpp"
#include "cc/harness.hpp"
#include "cc/preprocessor/macros.hpp"
#include "cc/sources/source_files.hpp"

namespace subpixel::cc {

// Works out an #if, whose tokens are by then only numbers and operators.
using ConditionTest = bool (*)(Tokens condition, FirstError& errors);

struct Preprocessed {
  // The last is of kind `end`.
  Tokens tokens;
  // Those of a harness's caller.
  Tokens caller;
  // The project's files that were read, by number.
  std::map<int, std::shared_ptr<const LexedFile>> files;
  std::vector<Definition> macros;
  // Of the #include of our own gba.h. A fault inside that header is shown there.
  SourceLocation gba_include;
};

// For one translation unit.
class Preprocessor {
public:
  Preprocessor(SourceFiles& sources, ConditionTest is_true, TokenBudget& budget,
               Diagnostics& errors)
      : sources_(sources), is_true_(is_true), budget_(budget), errors_(errors),
        macros_(budget, errors) {}

  [[nodiscard]] Preprocessed run(int file, const Harness& harness);

private:
  struct Condition {
    SourceLocation location;
    bool is_active = false;
    // No later branch may be taken.
    bool is_settled = false;
    bool has_else = false;
  };
  struct Packing {
    uint8_t bytes = 0;
    // What #pragma pack(push, label) has called it.
    std::string label;
  };
  struct HeaderName {
    std::string name;
    bool is_quoted = false;
  };
  // One of the project's files, or else one of ours, or neither.
  struct FoundHeader {
    std::vector<int> files;
    const LexedFile* provided = nullptr;
  };

  // preprocessor.cpp
  [[nodiscard]] bool is_active() const;
  void read(const LexedFile& lexed);
  void read_caller(std::string_view caller);
  void pass_look_alikes(std::span<const LookAlike>& rest, int last_line, bool is_code);
  void add_text(TokenSpan text);
  void flush();
  void carry_out(const Token& directive, TokenSpan line);
  void define(const Token& directive, TokenSpan line);
  void set_line(const Token& directive, TokenSpan line);
  bool starts_with_name(const Token& directive, TokenSpan line);

  // conditions.cpp. The first returns false for a directive of another kind.
  bool carry_out_conditional(const Token& directive, TokenSpan line);
  void continue_condition(const Token& directive, TokenSpan line);
  bool holds(const Token& directive, TokenSpan line);
  Tokens with_header_tests_answered(TokenSpan line);

  // pragmas.cpp. The first is for the result's tokens from `start` on.
  void apply_pragmas(size_t start);
  void pragma(TokenSpan line);
  void pack(TokenSpan line);

  // includes.cpp
  void read_file(int file);
  std::optional<HeaderName> header_name(TokenSpan line);
  FoundHeader find_header(const HeaderName& header);
  void include(const Token& directive, TokenSpan line);
  void report_missing(const HeaderName& header, SourceLocation location);

  SourceFiles& sources_;
  ConditionTest is_true_;
  TokenBudget& budget_;
  Diagnostics& errors_;
  Macros macros_;
  Preprocessed result_;

  std::vector<Condition> conditions_;
  // Of those, how many belong to the files that include the one at hand.
  size_t outer_conditions_ = 0;
  // Held back until a # line that could change it, because a macro's arguments may span lines.
  std::vector<TokenSpan> text_;

  int file_ = 0;
  const LexedFile* lexed_ = nullptr;
  int include_depth_ = 0;
  std::set<const LexedFile*> read_once_;
  // For a file that is all inside one #ifndef, the name that this tests.
  std::map<const LexedFile*, std::string> guards_;
  // The last is in force.
  std::vector<Packing> packings_{1};
};

} // namespace subpixel::cc

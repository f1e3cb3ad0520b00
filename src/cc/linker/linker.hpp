// The fifth stage: makes one program of the translation units and the library.
#pragma once

#include "cc/checker/checker.hpp"
#include "cc/linker/symbol_table.hpp"

namespace subpixel::cc {

// A file that is not compiled, but may be why a name is missing.
struct ForeignFile {
  enum class Kind : uint8_t { assembly, cpp, unread };

  std::string_view path;
  std::string_view text;
  Kind kind = Kind::unread;
};

class Linker : private NodeMaker {
public:
  Linker(CheckerContext& context, std::vector<ForeignFile> foreign_files, bool allows_common);

  // `start` is where to say that there is no function to start at.
  void link(const std::string& entry, SourceLocation start);

private:
  // linker.cpp
  Function* find_entry(const std::string& name, SourceLocation start);
  void call_constructors(Function& entry);
  void keep(Function& function);
  void keep(Variable& variable);
  void note_use_of_file(SourceLocation location);
  [[nodiscard]] bool is_left_out(const Variable& variable) const;
  void follow_uses();
  void link_function(Expression& node);
  void link_variable(Expression& node);
  Function* definition_of(Function& declared);
  Variable* definition_of(Variable& declared);
  void make_absent(Expression& node);
  void finish_variable(Variable& variable);

  // missing.cpp
  void warn_if_different(const Token& name, const Type& type, const SymbolTable::Entry& defined);
  void report_missing(const Token& use, bool is_implicit);
  bool report_if_elsewhere(const Token& use, bool is_implicit = false);

  // calls.cpp
  void fit_call(Expression& call);
  bool fit_arguments(Expression& call, const Function& function);
  void fit_result(Expression& call, const Function& function);

  CheckerContext& context_;
  Diagnostics& errors_;
  std::vector<ForeignFile> foreign_files_;
  SymbolTable symbols_;
  std::vector<const Uses*> waiting_;
  std::set<const Variable*> kept_;
  // Those that main leads into.
  std::set<int> used_files_;
  std::map<const Function*, Function*> functions_;
  std::map<const Variable*, Variable*> variables_;
  // A linker drops what main cannot reach, so a name that only such code lacks is no error.
  bool is_reachable_ = true;
};

} // namespace subpixel::cc

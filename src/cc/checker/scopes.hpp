// What the checker knows at one point of the source.
#pragma once

#include <array>
#include <map>

#include "cc/checker/typed_tree.hpp"

namespace subpixel::cc {

// One of the first four pointers is set.
struct Symbol {
  SourceLocation location;
  Variable* variable = nullptr;
  Function* function = nullptr;
  const Type* alias = nullptr;
  const Expression* enumerator = nullptr;
  // As it was declared, where the variable has another: a pointer to a variable-length array, or a
  // struct with room for its flexible array.
  const Type* declared_type = nullptr;
};

struct Tag {
  const Type* type = nullptr;
  Record* record = nullptr;
  SourceLocation location;
};

struct Label {
  std::string name;
  Statement* statement = nullptr;
  std::optional<SourceLocation> first_use;
  // Where the jumps to it are.
  Extent jumps;
  // Where they may be.
  Extent reach{0, INT32_MAX};
  int innermost_local = -1;
};

struct OpenFunction;

struct Scope {
  std::map<std::string, Symbol> symbols;
  std::map<std::string, Tag> tags;
  // Those that __label__ has declared.
  std::map<std::string, Label*> labels;
  const OpenFunction* owner = nullptr;
  int start = 0;
  int outer_local = -1;
};

// The function whose body is being checked.
struct OpenFunction {
  struct Local {
    Variable* variable = nullptr;
    // The one declared before it that is still in scope, or -1.
    int outer = -1;
    // Where the jumps into its scope are.
    Extent jumps;
  };
  struct Switch {
    Statement* statement = nullptr;
    int position = 0;
    // By their first values, as numbers that sort as those do.
    std::map<Word, const Statement*> cases;
    const Statement* otherwise = nullptr;
  };
  // A nested function reaches a variable of the one around it through a static pointer.
  struct Capture {
    Variable* variable = nullptr;
    Variable* pointer = nullptr;
  };
  // The innermost ({ … }).
  struct Enclosure {
    int start = 0;
    size_t outer_switches = 0;
    std::vector<Label*> labels;
  };
  static constexpr size_t register_count = 13;

  Function* function = nullptr;
  std::vector<Switch> switches;
  int loop_depth = 0;
  Enclosure enclosure;
  int position = 0;
  std::vector<Local> locals;
  int innermost_local = -1;
  std::list<Label> all_labels;
  std::map<std::string, Label*> labels;
  std::vector<Capture> captures;
  std::map<const Variable*, Variable*> capture_pointers;
  bool has_assembly = false;
  // For inline assembly: r0 to r12, and the variables that asm("r0") has tied to them.
  std::array<Variable*, register_count> registers{};
  std::array<Variable*, register_count> tied{};
};

} // namespace subpixel::cc

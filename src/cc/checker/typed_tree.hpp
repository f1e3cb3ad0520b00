// A program with every name looked up, every value typed and every conversion spelled out.
#pragma once

#include <algorithm>
#include <optional>

#include "cc/checker/types.hpp"
#include "cc/diagnostic.hpp"

namespace subpixel::cc {

struct Expression;
struct Statement;

// One value of an initialiser, and where in the object it goes.
struct InitialValue {
  int offset = 0;
  const Expression* value = nullptr;
  int size = 0; // of a struct or a string
};

// Where a `section` attribute puts a variable or a function.
enum class Section : uint8_t { usual, iwram, ewram };

struct Variable {
  std::string name; // empty for a string or a compound literal
  const Type* type = nullptr;
  SourceLocation location;
  bool is_static = false;
  bool is_global = false;
  bool is_defined = true; // not just extern
  bool is_address_taken = false;
  bool has_initializer = false;
  bool is_being_initialized = false;
  // A read may come before any write.
  bool may_be_unset = false;
  // A switch can jump past its declaration.
  bool is_skipped = false;
  bool is_used = false;
  std::vector<InitialValue> initial_values;
  // What a static one starts with, before its initial_values are put in. The rest is 0.
  std::string bytes;
  bool is_string = false;
  Section section = Section::usual;
  // From an `aligned` attribute.
  int least_alignment = 1;
  // Of a const number, so that it can be an array's length.
  std::optional<Word> constant;

  [[nodiscard]] bool is_in_memory() const {
    return is_static || is_address_taken || !type->is_scalar();
  }
};

struct Function {
  std::string name;
  const Type* type = nullptr;
  SourceLocation location;
  int index = 0;
  std::vector<const Variable*> parameters;
  const Statement* body = nullptr;
  std::optional<SourceLocation> first_use;
  bool is_recursive = false;
  Section section = Section::usual;
  // The library's function that a student's prototype turned out to be for.
  const Function* same_as = nullptr;
};

struct Expression {
  enum class Kind : uint8_t {
    constant,
    variable,
    function,
    compound_literal, // its variable is filled here
    dereference,
    member,
    address,
    conversion,
    binary,
    logical_and,
    logical_or,
    conditional,
    comma,
    pointer_step,       // pointer ± index, over elements of `amount` bytes
    pointer_difference, // the same, backward
    checked_index,      // below `amount`
    assignment,
    update, // ++, -- and the compound assignments
    call,
  };

  Kind kind = Kind::constant;
  const Type* type = nullptr;
  SourceLocation location;
  std::vector<Expression*> operands;
  Word value = 0;
  int amount = 0; // also a member's offset
  Operator operation = Operator::add;
  // What the operation is done in, which for a comparison or an update is not the node's own type.
  Scalar working_type = Scalar::i32;
  bool gives_old_value = false;
  // Taking an address may go one past the last element.
  bool allows_end = false;
  Variable* variable = nullptr;
  Function* function = nullptr;
  std::string name; // as the student would write it, where that is short

  [[nodiscard]] bool is(Kind wanted) const {
    return kind == wanted;
  }
};

// Null for a call through a pointer.
[[nodiscard]] inline const Function* callee_of(const Expression& call) {
  const Expression& callee = *call.operands[0];
  const Function* named =
      callee.is(Expression::Kind::address) ? callee.operands[0]->function : nullptr;
  return named != nullptr && named->same_as != nullptr ? named->same_as : named;
}

struct Statement {
  enum class Kind : uint8_t {
    block,
    declaration,
    expression,
    if_statement,
    while_or_for,
    do_while,
    switch_statement,
    case_label,
    break_statement,
    continue_statement,
    return_statement,
  };

  Kind kind = Kind::block;
  SourceLocation location;
  SourceLocation end;
  const Expression* value = nullptr;
  const Expression* step = nullptr;
  std::vector<const Statement*> parts;
  const Variable* variable = nullptr;
  // Of a switch: its labels, and the declarations that jumping to one passes over.
  std::vector<const Statement*> labels;
  std::vector<const Variable*> skipped;

  [[nodiscard]] bool does_nothing() const {
    const bool is_plain = kind == Kind::block || kind == Kind::expression;
    return is_plain && value == nullptr && std::ranges::all_of(parts, &Statement::does_nothing);
  }
};

// Owns every type, variable, function and node of one program. Pointers to them stay valid for as
// long as it lives.
struct CheckedProgram {
  Types types;
  std::deque<Variable> variables;
  std::deque<Function> functions;
  std::deque<Expression> expressions;
  std::deque<Statement> statements;
  const Function* entry = nullptr;
};

} // namespace subpixel::cc

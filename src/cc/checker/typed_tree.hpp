// A program with every name looked up, every value typed and every conversion spelled out.
#pragma once

#include <algorithm>
#include <optional>

#include "cc/checker/types.hpp"
#include "cc/diagnostic.hpp"

namespace subpixel::cc {

struct Expression;
struct Function;
struct Statement;

// Some bits of one or more units of memory, which are each read and written whole.
struct BitField {
  int width = 0; // 0 for what is not a bit-field
  int first_bit = 0;
  int unit_size = 1;
};

// One value of an initialiser, and where in the object it goes.
struct InitialValue {
  int offset = 0;
  // Null for zeros, over what an earlier value has put there.
  const Expression* value = nullptr;
  int size = 0; // of a struct, a string or zeros
  BitField bit_field;
  bool is_unaligned = false;
};

// Who else can mean it by its name: nobody, its own file, or any file.
enum class Linkage : uint8_t { none, internal, external };

// A stretch of a function's text, as its declarations, labels and jumps are counted.
struct Extent {
  int from = INT32_MAX;
  int to = 0;

  [[nodiscard]] bool contains(int position) const {
    return position >= from && position <= to;
  }
};

// For the linker: the nodes that name a function or a static variable, and the direct calls.
using Uses = std::vector<Expression*>;

// Where a `section` attribute puts a variable or a function.
enum class Section : uint8_t { usual, iwram, ewram };

// The instructions that a `target` attribute asks for.
enum class Mode : uint8_t { any, thumb, arm };

struct Variable {
  std::string name; // empty for a string or a compound literal
  const Type* type = nullptr;
  SourceLocation location;
  bool is_static = false;
  bool is_global = false;
  // Not just extern. The linker clears it on one that it leaves out.
  bool is_defined = true;
  bool is_address_taken = false;
  bool has_initializer = false;
  bool is_being_initialized = false;
  // A read may come before any write.
  bool may_be_unset = false;
  // A switch or a goto can jump past its declaration.
  bool is_skipped = false;
  std::vector<InitialValue> initial_values;
  // What a static one starts with, before its initial_values are put in. The rest is 0.
  std::string bytes;
  bool is_string = false;
  Section section = Section::usual;
  // From an `aligned` attribute.
  int least_alignment = 1;
  // Of a const number, so that it can be an array's length.
  std::optional<Word> constant;

  Linkage linkage = Linkage::none;
  // The C file that it was compiled with, unless it is the library's.
  int unit_file = 0;
  bool is_library = false;
  bool is_weak = false;
  // From asm("name"), if it has one.
  std::string link_name;
  Uses uses;

  // Of one that is not static: its function, where it can be named, and where its block begins.
  const Function* owner = nullptr;
  Extent scope;
  int block_start = 0;
  // Is run whenever its scope is left.
  const Expression* cleanup = nullptr;

  [[nodiscard]] bool is_in_memory() const {
    return is_static || is_address_taken || !type->is_scalar() || type->is_volatile;
  }
};

struct Function {
  std::string name;
  const Type* type = nullptr;
  SourceLocation location;
  // Its place in CheckedProgram::linked_functions.
  int index = -1;
  std::vector<Variable*> parameters;
  // Of one that takes ...: a last parameter, which points to the extra arguments as the AAPCS
  // lays them out.
  Variable* extra_arguments = nullptr;
  // The scalars that a jump can pass the declaration of, and those that have none.
  std::vector<const Variable*> hoisted;
  // The labels whose addresses are taken. Each has that address as its value.
  std::vector<const Statement*> labels;
  const Statement* body = nullptr;
  bool has_computed_goto = false;
  bool is_recursive = false;
  bool is_address_taken = false;
  Section section = Section::usual;
  Mode mode = Mode::any;
  bool is_never_inlined = false;

  Linkage linkage = Linkage::none;
  int unit_file = 0;
  bool is_library = false;
  // An exercise's hidden caller, or its driver.
  bool is_harness = false;
  // It has a body, though that may not have been checked yet.
  bool is_defined = false;
  bool is_weak = false;
  bool is_inline = false;
  // Its body was `extern inline`, which in old GNU C gives way to another.
  bool is_extern_inline = false;
  // It was called without being declared.
  bool is_implicit = false;
  bool is_constructor = false;
  std::string link_name;
  Uses uses;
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
    statements, // `body`, and then any operand for its value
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
  // A function that is named only to be called.
  bool is_called = false;
  BitField bit_field;
  Variable* variable = nullptr;
  Function* function = nullptr;
  const Statement* body = nullptr;
  std::string name; // as the student would write it, where that is short

  [[nodiscard]] bool is(Kind wanted) const {
    return kind == wanted;
  }
};

// Null for a call through a pointer.
[[nodiscard]] inline const Function* callee_of(const Expression& call) {
  const Expression& callee = *call.operands[0];
  return callee.is(Expression::Kind::address) ? callee.operands[0]->function : nullptr;
}

[[nodiscard]] inline bool is_lvalue(const Expression* node) {
  while (node->is(Expression::Kind::member)) {
    node = node->operands[0];
  }
  return node->is(Expression::Kind::variable) || node->is(Expression::Kind::dereference) ||
         node->is(Expression::Kind::compound_literal);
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
    label,
    goto_statement, // to `target`, or to the label whose address is `value`
    break_statement,
    continue_statement,
    return_statement,
  };

  Kind kind = Kind::block;
  SourceLocation location;
  SourceLocation end;
  const Expression* value = nullptr;
  // Also the end of a case's range.
  const Expression* step = nullptr;
  std::vector<const Statement*> parts;
  const Variable* variable = nullptr;
  // Of a switch.
  std::vector<const Statement*> labels;
  const Statement* target = nullptr;
  // Of a label.
  int position = 0;
  // Inline assembly, after which GCC reads memory afresh.
  bool is_barrier = false;

  [[nodiscard]] bool does_nothing() const {
    const bool is_plain = kind == Kind::block || kind == Kind::expression;
    return is_plain && value == nullptr && std::ranges::all_of(parts, &Statement::does_nothing);
  }
};

// From an `alias` attribute: another external name for a function, or else for a variable.
struct Alias {
  std::string name;
  SourceLocation location;
  Function* function = nullptr;
  Variable* variable = nullptr;
  bool is_weak = false;
};

// Owns every type, variable, function and node of one program. Pointers to them stay valid for as
// long as it lives.
struct CheckedProgram {
  Types types;
  std::list<Variable> variables;
  // Each translation unit has its own for each that it declares.
  std::list<Function> functions;
  std::vector<Alias> aliases;
  std::list<Expression> expressions;
  std::list<Statement> statements;
  // The work of filling in first values, in bytes, which ranges and headers can multiply.
  int64_t filled_bytes = 0;

  // The linker sets these. Every node that can be reached names one of these functions.
  std::vector<Function*> linked_functions;
  const Function* entry = nullptr;
};

} // namespace subpixel::cc

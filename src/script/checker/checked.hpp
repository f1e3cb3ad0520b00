// A program with every name looked up, every value typed and every conversion spelled out.
#pragma once

#include <algorithm>
#include <optional>

#include "script/checker/types.hpp"
#include "script/fault.hpp"

namespace subpixel::script {

struct Node;
struct Action;

// One value of an initialiser, and where in the object it goes.
struct Initial {
  int offset = 0;
  const Node* value = nullptr;
  int size = 0; // of a struct or a string
};

struct Variable {
  std::string name; // empty for a string or a compound literal
  const Type* type = nullptr;
  Place place;
  bool is_static = false;
  bool is_global = false;
  bool is_defined = true; // not just extern
  bool is_addressed = false;
  bool has_initializer = false;
  bool is_being_initialized = false;
  // A read may come before any write.
  bool may_be_unset = false;
  // A switch can jump past its declaration.
  bool is_skipped = false;
  bool is_used = false;
  std::vector<Initial> initials;
  std::string bytes; // of a string
  // Of a const number, so that it can be an array's length.
  std::optional<Word> constant;

  [[nodiscard]] bool is_in_memory() const {
    return is_static || is_addressed || !type->is_scalar();
  }
};

struct Function {
  std::string name;
  const Type* type = nullptr;
  Place place;
  int index = 0;
  std::vector<const Variable*> parameters;
  const Action* body = nullptr;
  std::optional<Place> first_use;
  bool is_recursive = false;
  // The library's function that a student's prototype turned out to be for.
  const Function* same_as = nullptr;
};

struct Node {
  enum class Form : uint8_t {
    constant,
    variable,
    function,
    literal, // a compound literal's variable, which is filled here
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

  Form form = Form::constant;
  const Type* type = nullptr;
  Place place;
  std::vector<Node*> operands;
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

  [[nodiscard]] bool is(Form wanted) const {
    return form == wanted;
  }
};

// Null for a call through a pointer.
[[nodiscard]] inline const Function* callee_of(const Node& call) {
  const Node& callee = *call.operands[0];
  const Function* named = callee.is(Node::Form::address) ? callee.operands[0]->function : nullptr;
  return named != nullptr && named->same_as != nullptr ? named->same_as : named;
}

// A statement.
struct Action {
  enum class Form : uint8_t {
    block,
    declaration,
    evaluation,
    branch,
    loop,
    do_loop,
    selection,
    label,
    leave, // break
    next,  // continue
    give,  // return
  };

  Form form = Form::block;
  Place place;
  Place end;
  const Node* value = nullptr;
  const Node* step = nullptr;
  std::vector<const Action*> parts;
  const Variable* variable = nullptr;
  // Of a switch: its labels, and the declarations that jumping to one passes over.
  std::vector<const Action*> labels;
  std::vector<const Variable*> skipped;

  [[nodiscard]] bool does_nothing() const {
    const bool is_plain = form == Form::block || form == Form::evaluation;
    return is_plain && value == nullptr && std::ranges::all_of(parts, &Action::does_nothing);
  }
};

// Owns it all.
struct CheckedProgram {
  Types types;
  std::deque<Variable> variables;
  std::deque<Function> functions;
  std::deque<Node> nodes;
  std::deque<Action> actions;
  const Function* entry = nullptr;
};

} // namespace subpixel::script

// From one function's typed tree to the IR. It makes no attempt at good code: the optimiser does.
#pragma once

#include <span>

#include "cc/arm/lowering/entities.hpp"

namespace subpixel::cc::arm {

class Lowering {
public:
  Lowering(const Function& function, Entities& entities)
      : function_(function), entities_(entities), location_(function.location) {}

  [[nodiscard]] Routine run();

private:
  // A narrow integer is extended to 32 bits. A struct's or an array's value is its address.
  struct Value {
    Operand low;
    // Of 64 bits.
    Operand high;
    // `high` only repeats the sign of `low`.
    bool is_short = false;
  };

  // A variable's registers, or else an address.
  struct Place {
    const Value* registers = nullptr;
    Operand pointer;
    BitField bit_field;
    bool is_unaligned = false;
    bool is_volatile = false;
  };

  // Where a break or a continue goes, and how many cleanups are still due there.
  struct Exit {
    int block = -1;
    size_t cleanups = 0;
  };

  // lowering.cpp
  void emit(Instruction instruction);
  Operand produce(Instruction instruction);
  Operand operate(Opcode opcode, Operand a, Operand b);
  Operand compare(Condition condition, Operand a, Operand b);
  Operand extend(Operand value, Scalar type);
  void assign(const Value& registers, Value value, Scalar type);
  Value new_variable(Scalar type);
  Value copy_of(const Value& registers, Scalar type);
  // These end the block. What follows is unreachable until `begin`.
  void jump(int block);
  void branch(Condition condition, Operand a, Operand b, int yes, int no);
  // The block before runs on into it.
  void begin(int block);

  // statements.cpp
  void statement(const Statement& source);
  void statements(const Statement& source);
  void clean_up_to(size_t count);
  void if_statement(const Statement& source);
  void loop(const Statement& source);
  void switch_statement(const Statement& source);
  void search(Value selector, Scalar type, std::span<const Statement* const> labels, int otherwise);
  void goto_statement(const Statement& source);
  void return_statement(const Expression* result);
  int block_of(const Statement& label);
  void test(const Expression& node, int yes, int no);

  // expressions.cpp
  Value value(const Expression& node);
  Value evaluate(const Expression& node);
  Value binary(const Expression& node, Value left, Value right);
  Value conditional(const Expression& node);
  Value statement_expression(const Expression& node);
  Value update(const Expression& node);
  Value assignment(const Expression& node);

  // arithmetic.cpp
  static Value constant_of(Word bits, Scalar type);
  Value compute(Operator operation, Scalar type, Value a, Value b);
  Value compute_wide(Operator operation, bool has_sign, Value a, Value b);
  Value shift_wide(Operator operation, bool has_sign, Value a, Operand count);
  Value compute_floating(Operator operation, Scalar type, Value a, Value b);
  Value convert(Value value, Scalar from, Scalar to);

  // places.cpp
  Operand new_slot(int size, int alignment);
  Operand address(const Expression& node);
  Operand address(const Variable& variable);
  Place place(const Expression& node);
  Place place(const Variable& variable);
  Value load(const Place& from, int offset, Scalar type);
  void store(const Place& to, int offset, Value value, Scalar type);
  Value read(const Place& from, const Type& type);
  Value write(const Place& to, Value value, const Type& type);
  Value read_bit_field(const Place& from, Scalar type);
  Value write_bit_field(const Place& to, Value value, Scalar type);
  Value cut_to_field(Value bits, BitField field, Scalar type);
  // With no source, it clears them.
  void copy_bytes(const Place& to, std::optional<Operand> from, int size, int alignment);
  void initialize(const Variable& variable);

  // calls.cpp
  void receive_arguments();
  Value call(const Expression& node);
  std::optional<Value> call_inline(const Function& callee, const std::vector<Value>& arguments);
  Register bios_register(int index);
  Operand pack(std::span<Expression* const> nodes, std::span<const Value> values);
  Value finish_call(Instruction call, bool is_wide, int first_register = 0);
  // Of one of libgcc's routines.
  Value call_helper(const std::string& name, std::vector<Operand> words, bool is_wide,
                    int first_register = 0);
  Operand call_library(const std::string& name, std::vector<Operand> words);

  const Function& function_;
  Entities& entities_;
  Routine routine_;
  int block_ = 0;
  SourceLocation location_;
  std::map<const Variable*, Value> registers_;
  std::map<const Variable*, int> slots_;
  std::map<const Statement*, int> labels_;
  std::vector<const Variable*> cleanups_;
  Exit break_;
  Exit continue_;
  // Every computed goto comes to one search of the labels.
  std::optional<std::pair<int, Value>> computed_goto_;
  // Where a struct is to be returned.
  Operand result_address_;
  // Where the stack of variable-length arrays stood at the start, if the function uses it.
  std::optional<Operand> stack_mark_;
  // Variables that hold what the latest BIOS call left in r0 to r3.
  Table<Register> bios_registers_;
  // For the extra arguments of variadic calls.
  int pack_slot_ = -1;
};

[[nodiscard]] constexpr bool is_wide(Scalar type) {
  return size_of(type) == 8;
}

// Anything else stands for its address.
[[nodiscard]] inline Scalar scalar_of(const Type& type) {
  return type.is_scalar() ? type.scalar : Scalar::pointer;
}

[[nodiscard]] Condition condition_of(Operator comparison, Scalar type);

} // namespace subpixel::cc::arm

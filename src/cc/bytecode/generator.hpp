// The last stage: from the linked program to bytecode.
#pragma once

#include <map>
#include <span>

#include "cc/bytecode/bytecode.hpp"

namespace subpixel::cc {

class Generator {
public:
  Generator(Program& program, FirstError& errors) : program_(program), errors_(errors) {}

  void generate();

private:
  using Jumps = std::vector<int>;

  // A variable's slot, or a slot with the address of memory.
  struct Target {
    const Local* local = nullptr;
    int pointer = 0;
    BitField bit_field;
    bool is_unaligned = false;
    // What is written is wanted afterward, as it reads back.
    bool is_result_used = false;
  };
  struct LabelPlace {
    int at = -1;
    Jumps jumps;
  };
  // How far the lists of variables in scope went as a block began.
  struct OpenBlock {
    int first_working_slot = 0;
    size_t in_scope = 0;
    size_t to_leave = 0;
    size_t cleanups = 0;
  };
  // Where a break or a continue goes.
  struct Exit {
    Jumps jumps;
    OpenBlock outside;
  };

  // generator.cpp
  void begin_routine(CompiledFunction& routine);
  void function(const Function& source, CompiledFunction& routine);
  void start_up(CompiledFunction& routine);
  // Reports it if the program has grown too large.
  bool has_room(SourceLocation location);
  int new_slot();
  int emit(const Instruction& instruction, SourceLocation location,
           const std::string* name = nullptr);
  // Emits it with a new slot as `a`, and returns that slot.
  int produce(Instruction instruction, SourceLocation location);
  void move(int to, int from, SourceLocation location);
  // The next instruction, as the target of a jump.
  int here();
  void patch_jumps(const Jumps& jumps);

  // layout.cpp
  void lay_out_globals();

  // variables.cpp
  int reserve(std::vector<Object>& objects, int& size, const Variable& variable);
  const Local& local(const Variable& variable);
  [[nodiscard]] Variable& new_object(const Type* type, SourceLocation location) const;
  void close_scope(size_t outer_count);
  void forget(const Variable& variable);
  void initialize(const Variable& variable);

  // statements.cpp
  void statement(const Statement& source);
  [[nodiscard]] OpenBlock open_block() const;
  void close_block(OpenBlock outer);
  void block(const Statement& source);
  int statement_expression(const Expression& node, bool uses_result);
  void declaration(const Variable& variable);
  void if_statement(const Statement& source);
  void loop(const Statement& source);
  void jump_on(const Expression& test, bool wanted, Jumps& jumps);
  void discard(const Expression& node);

  // jumps.cpp
  void clean_up(const Variable& variable);
  void end_life(const Variable& variable);
  void leave(OpenBlock outside, size_t most_ended);
  void jump_out(Exit& exit, SourceLocation location);
  void switch_statement(const Statement& source);
  void goto_statement(const Statement& source);
  void finish_labels(const Function& source);
  void return_statement(const Statement& source);
  void call_exit_handlers();
  void return_slot(int slot, bool has_value, const Function& function, SourceLocation location);

  // expressions.cpp. A struct's or an array's value is its address.
  int value(const Expression& node);
  int constant(Word value, SourceLocation location);
  int converted(int slot, Scalar from, Scalar to, SourceLocation location);
  int address(const Expression& node);
  int variable_address(const Variable& variable, SourceLocation location);
  int offset(int pointer, int bytes, SourceLocation location);
  Target target(const Expression& node);
  int read(Target from, const Expression& node);
  bool copy_byte(const Expression& assignment);
  int write(Target to, int slot, const Type& type, SourceLocation location);
  int right_operand(const Expression& node);
  int operate(const Expression& node, int left, int right);
  int binary(const Expression& node);
  int conditional(const Expression& node);
  int update(const Expression& node, bool uses_result);
  int assignment(const Expression& node, bool uses_result);

  // calls.cpp
  void receive_arguments(const Function& source);
  int call(const Expression& node, bool uses_result);
  void pack_arguments(std::span<Expression* const> arguments, int first, SourceLocation location);

  // bit_fields.cpp
  int compute(Operator operation, Scalar type, int left, int right, SourceLocation location);
  int compute_constant(Operator operation, Scalar type, int left, Word right,
                       SourceLocation location);
  int shifted(int slot, Scalar type, int count, SourceLocation location);
  int bit_field_value(int bits, BitField field, Scalar type, SourceLocation location);
  int load_unit(Target field, int at, SourceLocation location);
  int read_bit_field(Target from, Scalar type, SourceLocation location);
  int write_bit_field(Target to, int slot, Scalar type, SourceLocation location);

  Program& program_;
  FirstError& errors_;
  std::map<const Variable*, Word> globals_;
  // The function that calls what atexit was given, if it is linked.
  const Function* exit_handlers_ = nullptr;

  CompiledFunction* routine_ = nullptr;
  std::map<const Variable*, Local> locals_;
  // Indexes into the routine's locals.
  std::vector<size_t> in_scope_;
  // Slots from here up hold working values, and those from next_slot_ up are free.
  int first_working_slot_ = 0;
  int next_slot_ = 0;
  int last_jump_target_ = 0;
  // For the next instruction.
  int stop_line_ = 0;
  // The variables in scope whose end the machine is told of, and those that have a cleanup.
  std::vector<const Variable*> to_leave_;
  std::vector<const Variable*> cleanups_;
  Exit break_;
  Exit continue_;
  std::map<const Statement*, LabelPlace> labels_;
  // They go by way of this slot.
  Jumps computed_gotos_;
  int goto_slot_ = 0;
  // By their sizes.
  std::map<int, const Variable*> argument_packs_;
};

} // namespace subpixel::cc

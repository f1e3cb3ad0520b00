// The fifth stage: from the checked program to bytecode.
#pragma once

#include <map>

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
  };

  // generator.cpp
  void lay_out_globals();
  int reserve(std::vector<Object>& objects, int& size, const Variable& variable);
  void begin_routine(CompiledFunction& routine);
  void function(const Function& source, CompiledFunction& routine);
  void start_up(CompiledFunction& routine);
  const Local& local(const Variable& variable);
  void close_scope(size_t outer_count);
  void forget(const Variable& variable);
  void initialize(const Variable& variable);
  int new_slot();
  int emit(const Instruction& instruction, SourceLocation location,
           const std::string* name = nullptr);
  // Emits it with a new slot as `a`, and returns that slot.
  int produce(Instruction instruction, SourceLocation location);
  void move(int to, int from, SourceLocation location);
  // The next instruction, as the target of a jump.
  int here();
  void patch_jumps(const Jumps& jumps);

  // statements.cpp
  void statement(const Statement& source);
  void block(const Statement& source);
  void declaration(const Variable& variable);
  void if_statement(const Statement& source);
  void loop(const Statement& source);
  void switch_statement(const Statement& source);
  void return_statement(const Statement& source);
  void jump_on(const Expression& test, bool wanted, Jumps& jumps);
  void discard(const Expression& node);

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
  int call(const Expression& node, bool uses_result);

  Program& program_;
  FirstError& errors_;
  std::map<const Variable*, Word> globals_;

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
  Jumps breaks_;
  Jumps continues_;
  std::map<const Statement*, int> label_jumps_;
};

} // namespace subpixel::cc

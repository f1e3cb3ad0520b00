// The fifth stage: from the checked program to bytecode.
#pragma once

#include <map>

#include "script/bytecode/bytecode.hpp"

namespace subpixel::script {

class Generator {
public:
  Generator(Program& program, FirstFault& faults) : program_(program), faults_(faults) {}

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
  void begin_routine(Routine& routine);
  void function(const Function& source, Routine& routine);
  void start_up(Routine& routine);
  const Local& local(const Variable& variable);
  void close_scope(size_t outer_count);
  void forget(const Variable& variable);
  void initialize(const Variable& variable);
  int new_slot();
  int emit(const Instruction& instruction, Place place, const std::string* name = nullptr);
  // Emits it with a new slot as `a`, and returns that slot.
  int produce(Instruction instruction, Place place);
  void move(int to, int from, Place place);
  // The next instruction, as the target of a jump.
  int here();
  void land(const Jumps& jumps);

  // statements.cpp
  void action(const Action& source);
  void block(const Action& source);
  void declaration(const Variable& variable);
  void branch(const Action& source);
  void loop(const Action& source);
  void selection(const Action& source);
  void give(const Action& source);
  void jump_on(const Node& test, bool wanted, Jumps& jumps);
  void discard(const Node& node);

  // expressions.cpp. A struct's or an array's value is its address.
  int value(const Node& node);
  int constant(Word value, Place place);
  int converted(int slot, Scalar from, Scalar to, Place place);
  int address(const Node& node);
  int variable_address(const Variable& variable, Place place);
  int offset(int pointer, int bytes, Place place);
  Target target(const Node& node);
  int read(Target from, const Node& node);
  bool copy_byte(const Node& assignment);
  int write(Target to, int slot, const Type& type, Place place);
  int right_operand(const Node& node);
  int operate(const Node& node, int left, int right);
  int binary(const Node& node);
  int choice(const Node& node);
  int update(const Node& node, bool uses_result);
  int call(const Node& node, bool uses_result);

  Program& program_;
  FirstFault& faults_;
  std::map<const Variable*, Word> globals_;

  Routine* routine_ = nullptr;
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
  std::map<const Action*, int> label_jumps_;
};

} // namespace subpixel::script

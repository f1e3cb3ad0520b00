// A program as the machine runs it. A call has numbered slots, which hold its working values and
// the variables that nothing points to. Arrays, structs and globals are in memory.
#pragma once

#include <memory>

#include "cc/bytecode/addresses.hpp"
#include "cc/checker/typed_tree.hpp"

namespace subpixel::cc {

// a, b and c are slots unless it says otherwise.
enum class Op : uint8_t {
  constant,           // a = value
  copy,               // a = b
  compute,            // a = b `operation` c
  compute_constant,   // a = b `operation` value
  convert,            // a = b, from the type `from`
  local_address,      // a = the address of the call's object number b
  pointer_step,       // a = b + c × value, where c has the type `from`
  pointer_offset,     // a = b + value
  pointer_difference, // a = (b - c) / value
  load,               // a = *b
  call,               // a = the function at b, with the arguments from c on. Call site number value
  store,              // *a = b
  copy_bytes,         // to *a from *b, value of them
  clear_bytes,        // to 0
  unset_bytes,        // to not set
  expire,             // the call's object number b, whose block has ended
  check_set,          // that the flag a is not 0
  check_index,        // that 0 <= a < value
  jump,               // to instruction c
  jump_if,            // a is not 0. It costs value more when it jumps
  jump_unless,
  return_value,   // a
  return_void,    // returns with no value
  idle,           // an empty endless loop
  seal_constants, // once the globals have their first values
};

[[nodiscard]] constexpr bool writes_slot(Op op) {
  return op <= Op::call;
}

[[nodiscard]] constexpr bool is_branch(Op op) {
  return op == Op::jump || op == Op::jump_if || op == Op::jump_unless;
}

// An op together with its operator and type, so that one jump finds the code for it.
enum class FastOp : uint8_t {
  none,
  constant,
  copy,
  // Of ints.
  add,
  subtract,
  multiply,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  less,
  less_equal,
  greater,
  greater_equal,
  equal,
  not_equal,
  wrap, // converts between integers
  pointer_step,
  pointer_offset,
  call,
  return_value,
  check_set,
  check_index,
  jump,
  jump_if,
  jump_unless,
};

// What a load or a store is for, beyond moving a value.
enum class Access : uint8_t {
  plain,
  is_volatile,
  // One half of `*to = *from` on bytes, which carries a struct's unset byte across as unset.
  copies_byte,
  // Of a packed member, which may be at any address.
  unaligned,
  // Of the unit that holds a bit-field, which may be unaligned and partly unset.
  bit_field,
};

struct Instruction {
  Op op = Op::copy;
  int a = 0;
  int b = 0;
  int c = 0;
  Word value = 0;
  Scalar type = Scalar::i32;
  Scalar from = Scalar::i32;
  Operator operation = Operator::add;
  FastOp fast_op = FastOp::none;
  Access access = Access::plain;
  // Estimated, in tenths of a GBA cycle.
  uint32_t cost = 0;
};

// Where an instruction came from.
struct DebugInfo {
  SourceLocation location;
  // The debugger may stop before it, and show this line. Otherwise 0.
  int stop_line = 0;
  const std::string* name = nullptr;
};

struct Object {
  const Variable* variable = nullptr;
  int offset = 0; // in a call's memory
};

struct Global {
  const Variable* variable = nullptr;
  uint32_t address = 0;
  uint32_t size = 0;
  bool is_constant = false;
};

// For the debugger.
struct Local {
  const Variable* variable = nullptr;
  int slot = -1;
  int flag = -1; // the slot that says whether it has been set
  int object = -1;
  // The instructions that can see it.
  int from = 0;
  int to = INT32_MAX;
};

struct CompiledFunction {
  const Function* function = nullptr;
  int start = 0;
  int end = 0;
  int slot_count = 0;
  int memory_size = 0;
  std::vector<Object> objects;
  std::vector<Local> locals;
  // Its number among the machine's own functions, if it has no body.
  int builtin = -1;
  uint32_t builtin_cost = 0;
};

struct CallSite {
  const Type* type = nullptr;
  std::vector<Scalar> arguments;
  bool uses_result = true;
  int routine = -1; // where it is known
  // The last argument points to the variadic ones.
  bool is_packed = false;
  // Of a maths function whose result GCC would still have, so that it costs nothing.
  bool is_repeat = false;
};

struct Program {
  std::unique_ptr<CheckedProgram> checked;
  std::vector<Instruction> code;
  std::vector<DebugInfo> debug_info;
  // By Function::index. The last sets up the globals, and then calls the entry function.
  std::vector<CompiledFunction> routines;
  std::vector<CallSite> call_sites;
  std::vector<Global> globals;
  // Where the globals end, in each kind of memory.
  uint32_t iwram_end = address::iwram;
  uint32_t ewram_end = address::ewram;
  uint32_t rom_end = address::rom;
  uint32_t word_copy_cost = 0;
  // The paths that SourceLocation::file stands for.
  std::vector<std::string> files;
  bool is_multiboot = false;
  // From laying out the globals.
  std::vector<Diagnostic> warnings;
};

} // namespace subpixel::cc

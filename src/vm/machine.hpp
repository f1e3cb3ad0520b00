// The last stage: runs bytecode, and stops at whatever C leaves undefined. A copy is a snapshot.
#pragma once

#include "runtime/builtins.hpp"
#include "vm/hardware.hpp"
#include "vm/memory.hpp"
#include "vm/output.hpp"

namespace subpixel::vm {

class Machine {
public:
  enum class State : uint8_t { running, resting, finished, failed };

  struct Frame {
    const CompiledFunction* routine = nullptr;
    // Of the instruction that called it. -1 for the first.
    int call = -1;
    uint32_t first_slot = 0;
    Memory::Mark mark;
  };

  // The program must outlive it.
  explicit Machine(const Program& program);

  // Stops early when a frame ends or the program does. Returns the fuel that was used, which is
  // one for an instruction and more for a large copy.
  int run(int fuel);
  void begin_frame(uint16_t keys) {
    hardware_.begin_frame(keys, cycles());
  }
  // Starts the entry function of a finished program again, with the globals as they are.
  void call_again();
  // Stops it from outside, at the line it has got to.
  void fail(const Text& message, MessageArguments details = {});

  [[nodiscard]] State state() const {
    return state_;
  }
  [[nodiscard]] const std::optional<Diagnostic>& fault() const {
    return fault_;
  }
  // Those that only running shows, once for each place.
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const {
    return warnings_;
  }
  [[nodiscard]] const Output& output() const {
    return output_;
  }
  [[nodiscard]] uint64_t cycles() const {
    return tenths_of_cycles_ / 10;
  }
  [[nodiscard]] const Hardware& hardware() const {
    return hardware_;
  }
  // The innermost place that the student wrote.
  [[nodiscard]] SourceLocation location() const;

  // For the debugger.
  [[nodiscard]] const Program& program() const {
    return *program_;
  }
  [[nodiscard]] int next_instruction() const {
    return next_;
  }
  [[nodiscard]] std::span<const Frame> frames() const {
    return frames_;
  }
  [[nodiscard]] Word slot(const Frame& frame, int index) const {
    return slots_[frame.first_slot + static_cast<size_t>(index)];
  }
  [[nodiscard]] const Memory& memory() const {
    return memory_;
  }

  // What the hidden functions __in and __out read and write.
  std::vector<double> inputs;
  std::vector<double> results;

private:
  struct Position {
    const Instruction* next = nullptr;
    Word* slots = nullptr;
  };

  struct Span {
    Word pointer = 0;
    size_t size = 0;
  };

  // What a format comes to, and the strings that it was made from.
  struct Printing {
    std::string text;
    std::vector<Span> sources;
  };

  Word* current_slots() {
    return slots_.data() + frames_.back().first_slot;
  }

  // fast_path.cpp. Stops before an instruction that is for `execute`. False if fuel ran out first.
  bool run_fast_path();
  // These give false, with nothing changed, where the case is not the usual one.
  bool run_fast_op(const Instruction& instruction, Position& position);
  bool fast_call(const Instruction& call, Position& position);
  bool fast_return(Word result, Position& position);

  // machine.cpp
  void execute(const Instruction& instruction, Word* slots);
  void finish_instruction();
  void settle(const Instruction& instruction, Word* slots, Word right, Outcome outcome);
  void step_pointer(const Instruction& instruction, Word* slots);
  void subtract_pointers(const Instruction& instruction, Word* slots);
  void load(const Instruction& instruction, Word* slots);
  Word load_unset(const Instruction& instruction, Word pointer, int at);
  void store(const Instruction& instruction, const Word* slots);
  void change_bytes(const Instruction& instruction, const Word* slots);
  void copy_bytes(Word to, Word from, uint32_t size);
  void fill_bytes(Word to, uint8_t byte, uint32_t size);
  void call(const Instruction& instruction, Word* slots);
  void enter(const CompiledFunction& routine, int call, uint32_t first_slot);
  void leave(const Instruction& instruction, Word result);
  // Fails, and gives -1, where the memory may not be used.
  int locate(Word pointer, uint32_t size, bool writes);
  void charge_for(uint32_t bytes);

  // registers.cpp
  Word read_registers(uint32_t at, Scalar type);
  void write_registers(uint32_t at, Scalar type, Word value);
  void warn_of_plain_read(uint32_t at);
  void check_display();

  // runtime_errors.cpp
  void report_undefined_arithmetic(const Instruction& instruction, Undefined why, Word left,
                                   Word right);
  void report_bad_access(Word pointer, uint32_t size, bool writes);
  void report_out_of_bounds(const Memory::Region& region, Word pointer, uint32_t size);
  void report_bad_pixel(int64_t pixel);
  void report_bad_pointer_step(const Instruction& instruction, Word pointer, Word index);
  void report_overlap(std::string_view builtin);
  void report_misaligned(Word pointer, int size);
  void report_uninitialized(Word pointer);
  void report_failed_check(const Instruction& instruction, Word value);
  void report_bad_call(const CompiledFunction& routine);

  // builtin_calls.cpp
  Word call_builtin(const CompiledFunction& routine, const CallSite& site, const Word* arguments);
  std::string read_string(Word pointer, size_t most = SIZE_MAX);
  Printing formatted(const CallSite& site, const Word* arguments, size_t format);
  Word copy(const Builtin& builtin, const Word* arguments);
  Word print(const std::string& text);
  Word print_into(const Builtin& builtin, Word pointer, size_t room, const Printing& printing);

  const Program* program_;
  State state_ = State::running;
  std::optional<Diagnostic> fault_;
  // While an instruction runs, this is still its own number.
  int next_ = 0;
  int fuel_ = 0;
  uint64_t tenths_of_cycles_ = 0;
  std::vector<Frame> frames_;
  std::vector<Word> slots_;
  Memory memory_;
  Hardware hardware_;
  // A write that left the display in mode 0, which the next may put right.
  struct HalfSetDisplay {
    int instruction = 0;
    uint64_t cycles = 0;
  };
  std::optional<HalfSetDisplay> half_set_display_;
  std::vector<Diagnostic> warnings_;
  // By instruction, once there is any.
  std::vector<bool> has_warned_;
  Output output_;
};

} // namespace subpixel::vm

// The last stage: runs bytecode, and stops at whatever C leaves undefined.
#pragma once

#include <functional>
#include <set>

#include "hardware/gba.hpp"
#include "runtime/builtins.hpp"
#include "vm/format.hpp"
#include "vm/memory.hpp"
#include "vm/objects.hpp"
#include "vm/output.hpp"
#include "vm/stray_bytes.hpp"
#include "vm/wait_detector.hpp"

namespace subpixel::vm {

class Machine final : private hardware::Bus {
public:
  enum class State : uint8_t { running, resting, finished, failed };

  struct Frame {
    const CompiledFunction* routine = nullptr;
    // The instruction that called it, or that it interrupted. -1 for the first.
    int call = -1;
    uint32_t first_slot = 0;
    Objects::Mark mark = 0;
    bool is_interrupt_handler = false;
  };

  // Of one frame, in cycles.
  struct FrameTime {
    uint64_t worked = 0;
    uint64_t waited = 0;
  };

  struct Snapshot;

  // An exercise's harness calls it through __observe, before and after the student's function.
  using Observer = std::function<void(const Machine& machine, bool is_after)>;

  // The program must outlive it. With `goes_on`, a fault that a GBA would survive is a warning.
  explicit Machine(const Program& program, bool goes_on = false);
  Machine(Machine&&) = default;
  Machine& operator=(Machine&&) = default;

  // A snapshot can go back only into the machine that it came from.
  [[nodiscard]] Snapshot snapshot() const;
  void restore(const Snapshot& snapshot);

  // A held key is a 1.
  void begin_frame(uint16_t keys, bool is_drawn = true);
  // Stops early when a frame ends or the program does. Returns the fuel that was used, which is
  // one for an instruction and more for a large copy or for the hardware's work.
  int run(int fuel);
  // Sound goes on after a program has ended. Returns the fuel that was used.
  int finish_frame_idly();
  // Starts the entry function of a finished program again, with the globals as they are.
  void call_again();
  // Stops it from outside, at the line it has got to.
  void fail(const Text& message, MessageArguments details = {});

  [[nodiscard]] State state() const {
    return state_;
  }
  [[nodiscard]] bool has_frame_ended() const {
    return has_frame_ended_;
  }
  [[nodiscard]] const std::optional<Diagnostic>& fault() const {
    return fault_;
  }
  // Whether `goes_on` would have got past the fault.
  [[nodiscard]] bool could_go_on() const {
    return could_go_on_;
  }
  // Those that only running shows, once for each place.
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const {
    return warnings_;
  }
  [[nodiscard]] const Output& output() const {
    return output_;
  }
  // The processor's, from the start.
  [[nodiscard]] uint64_t cycles() const {
    return tenths_of_cycles_ / 10;
  }
  [[nodiscard]] FrameTime frame_time() const;
  // Since it last used the hardware, or waited for an interrupt.
  [[nodiscard]] uint64_t cycles_alone() const {
    return sleep_ ? 0 : cycles() - last_contact_;
  }
  // In this frame.
  [[nodiscard]] bool has_read_keys() const {
    return has_read_keys_;
  }
  // The innermost place that the student wrote.
  [[nodiscard]] SourceLocation location() const;

  // Null until the program has touched the hardware.
  [[nodiscard]] const hardware::Gba* gba() const {
    return gba_.get();
  }
  [[nodiscard]] bool has_set_display() const {
    return has_set_display_;
  }
  [[nodiscard]] bool has_sound() const;
  [[nodiscard]] std::vector<int16_t> take_sound();
  // The line that last wrote there in video memory, and the one that had called its function.
  [[nodiscard]] std::vector<SourceLocation> last_writers(uint32_t at) const;
  // Whether the student's own code has written there in video memory, as against a hidden caller.
  [[nodiscard]] bool has_student_written(uint32_t at) const;
  [[nodiscard]] bool has_read_vram() const {
    return has_read_vram_;
  }

  // For the debugger.
  [[nodiscard]] const Program& program() const {
    return *program_;
  }
  [[nodiscard]] int next_instruction() const {
    return failed_at_.value_or(next_);
  }
  // If not, the hardware comes first.
  [[nodiscard]] bool is_at_instruction() const {
    return tenths_of_cycles_ < deadline_;
  }
  [[nodiscard]] bool is_in_interrupt() const {
    return interruption_.has_value();
  }
  [[nodiscard]] std::span<const Frame> frames() const {
    return frames_;
  }
  [[nodiscard]] Word slot(const Frame& frame, int index) const {
    return slots_[frame.first_slot + static_cast<size_t>(index)];
  }
  [[nodiscard]] const Objects& objects() const {
    return objects_;
  }
  [[nodiscard]] const Memory& memory() const {
    return memory_;
  }
  // What a message calls it.
  [[nodiscard]] std::string name_of(const Region& region) const;

  // What the hidden functions __in and __out read and write.
  std::vector<double> inputs;
  std::vector<double> results;
  Observer observer;
  // The judge's stand-in for a background: what a read finds in VRAM that is 0, unless the student
  // has written there.
  uint16_t blank_vram = 0;

private:
  struct Position {
    const Instruction* next = nullptr;
    Word* slots = nullptr;
    uint64_t tenths = 0;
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

  // The processor stands still, in a BIOS call or an empty endless loop.
  struct Sleep {
    enum class Until : uint8_t { any_interrupt, bios_flags, never };

    Until until = Until::never;
    uint16_t flags = 0;
  };

  // What an interrupt's handler has put off.
  struct Interruption {
    std::optional<Sleep> sleep;
    // The rest of a long instruction.
    uint64_t cycles_left = 0;
    uint16_t requests = 0;
    bool is_acknowledged = false;
  };

  // How much a copy or a fill was told to move, for a fault's message.
  struct Order {
    // Empty for DMA.
    std::string_view function;
    int channel = 0;
    uint32_t count = 0;
    uint32_t unit = 1;
    // For DMA that starts at once, the instruction that set it going.
    std::optional<int> started_at;
    // For DMA, the call of the function that set it going.
    int call = -1;
  };

  // What a DMA channel or a BIOS call was last told to do.
  struct Transfer {
    Word source = 0;
    Word destination = 0;
    int instruction = 0;
    Order order;
  };

  // A built-in function that is called with too few arguments reads these.
  static constexpr size_t spare_slots = 8;

  // A copy shares the hardware, so it is only for snapshots.
  Machine(const Machine&) = default;
  Machine& operator=(const Machine&) = default;

  Word* current_slots() {
    return slots_.data() + frames_.back().first_slot;
  }
  void spend(uint64_t cycles) {
    tenths_of_cycles_ += 10 * cycles;
  }

  // fast_path.cpp. Stops before an instruction that is for `execute`, and then returns true.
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

  // calls.cpp
  void start_at(const CompiledFunction& routine);
  [[nodiscard]] const CompiledFunction* routine_at(uint32_t at) const;
  void call(const Instruction& instruction, Word* slots);
  void enter(const CompiledFunction& routine, int call, uint32_t first_slot);
  void begin_locals(Objects::Mark first, const CompiledFunction& routine);
  void leave(const Instruction& instruction, Word result);

  // accesses.cpp
  // Reports it if it is not allowed. A machine that goes on then does it all the same.
  bool check_access(Word pointer, uint32_t size, bool writes);
  bool check_alignment(const Instruction& instruction, Word pointer);
  void load(const Instruction& instruction, Word* slots);
  Word load_unset(const Instruction& instruction, Word pointer);
  void store(const Instruction& instruction, const Word* slots);
  // These take any address, as the hardware does.
  Word read_bus(Word pointer, int size);
  void write_bus(Word pointer, int size, Word bits);

  // copies.cpp
  void change_bytes(const Instruction& instruction, const Word* slots);
  // `unit` is the size of the accesses that the hardware sees.
  void copy_bytes(Word to, Word from, uint32_t size, uint32_t unit);
  void fill_bytes(Word to, uint8_t byte, uint32_t size);
  void charge_for(uint32_t at, uint32_t bytes);

  // hardware_access.cpp
  hardware::Gba& use_hardware();
  void note_contact(uint32_t at);
  uint32_t read_hardware(uint32_t at, int size);
  [[nodiscard]] uint32_t blank_bits_at(uint32_t at) const;
  void write_hardware(uint32_t at, int size, uint32_t bits);
  void write_register(uint32_t at, int size, uint32_t bits);
  void warn_of_register_read(const Instruction& instruction, uint32_t at);
  bool check_screen(Word pointer, uint32_t size, bool is_pixel);

  // time.cpp
  void run_hardware();
  void set_deadline();
  void notice_waiting(uint32_t at);
  void rest();
  void fall_asleep(Sleep sleep);
  void try_to_wake();
  const CompiledFunction* take_handler_from_table();
  void interrupt();
  void end_interrupt(int interrupted);

  // transfers.cpp
  void begin_dma(int channel);
  uint32_t read(int channel, uint32_t at, int size) override;
  void write(int channel, uint32_t at, int size, uint32_t value) override;
  void report_bad_transfer(int channel, Word pointer, int size, bool writes);

  // bios_calls.cpp
  void call_bios(int number);
  void wait_for_interrupt(bool discards_old, uint16_t flags);
  void set_or_copy(bool is_fast);
  void clear_ram(uint32_t which);
  void soft_reset();

  // runtime_errors.cpp
  [[nodiscard]] int visible_instruction() const;
  [[nodiscard]] int call_around(int instruction) const;
  [[nodiscard]] std::string place_of(int instruction) const;
  // A fault that a GBA would survive.
  void report(const Text& message, MessageArguments details = {});
  void warn(const Text& message, MessageArguments details = {});
  // Whether a machine that goes on has reported a fault here before.
  [[nodiscard]] bool has_reported_here() const;
  void report_undefined_arithmetic(const Instruction& instruction, Undefined why, Word left,
                                   Word right);
  void report_bad_access(Word pointer, uint32_t size, bool writes);
  void report_overrun(const Text& message, MessageArguments details);
  void set_order(const Builtin& builtin, uint32_t bytes);
  void report_out_of_bounds(const Region& region, Word pointer, uint32_t size);
  void report_bad_pointer_step(const Instruction& instruction, Word pointer, Word index);
  void report_overlap(std::string_view builtin);
  void report_uninitialized(Word pointer);
  void report_failed_check(const Instruction& instruction, Word* slots);
  void report_full_stack(const CompiledFunction& routine);

  // builtin_calls.cpp
  Word call_builtin(const CompiledFunction& routine, const CallSite& site, const Word* arguments);
  Word copy(const Builtin& builtin, const Word* arguments);
  std::string read_string(Word pointer, size_t most = SIZE_MAX);
  Printing formatted(const Builtin& builtin, const CallSite& site, const Word* arguments);
  std::optional<Argument> next_packed(Word& list, Scalar wanted);
  Word print(const std::string& text);
  Word print_into(const Builtin& builtin, Word pointer, size_t room, const Printing& printing);

  // allocation.cpp
  Word allocate(Word size, uint32_t alignment);
  Word allocate_cleared(Word size);
  Word reallocate(Word pointer, uint32_t size);
  const Region* block_to_free(Word pointer);
  void free(Word pointer);
  Word allocate_on_stack(uint32_t size, Word name);
  void restore_stack(Objects::Mark mark);

  const Program* program_;
  bool goes_on_;
  State state_ = State::running;
  // While an instruction runs, this is still its own number.
  int next_ = 0;
  int fuel_ = 0;
  std::vector<Frame> frames_;
  std::vector<Word> slots_;
  Objects objects_;
  Memory memory_;
  StrayBytes stray_bytes_;
  Output output_;

  std::optional<Diagnostic> fault_;
  bool could_go_on_ = false;
  std::vector<Diagnostic> warnings_;
  // By instruction. A null message stands for any fault.
  std::set<std::pair<int, const Text*>> reported_;
  // While DMA is at work, the instruction that set it going.
  std::optional<int> blamed_;
  // Of the copy at work. Its count is 0 if there is none.
  Order order_;
  // DMA fails only after the machine has moved on from the instruction that started it.
  std::optional<int> failed_at_;

  std::shared_ptr<hardware::Gba> gba_;
  uint16_t keys_ = 0;
  bool has_set_display_ = false;
  bool has_read_vram_ = false;
  // A program that names no palette address can only be drawing a bitmap.
  bool names_palette_ = false;
  // For each halfword of video memory, the instruction that last wrote it and the call that it was
  // in. Either may be -1.
  std::vector<std::array<int, 2>> writers_;
  std::array<Transfer, hardware::dma_channels + 1> transfers_;
  hardware::Gba::BiosRegisters bios_registers_{};
  int bios_accesses_left_ = 0;

  uint64_t tenths_of_cycles_ = 0;
  // The hardware must have its turn once the tenths have reached this.
  uint64_t deadline_ = UINT64_MAX;
  // How many of the processor's cycles the hardware has been through.
  uint64_t hardware_cycles_ = 0;
  // Frames end only once the program has shown that it lives in the GBA's time.
  bool keeps_time_ = false;
  bool has_frame_ended_ = false;
  std::optional<Sleep> sleep_;
  // The global IntrTable, if there is one.
  const Global* handler_table_ = nullptr;
  std::optional<Interruption> interruption_;
  WaitDetector wait_detector_;
  std::vector<Word> loop_state_;
  uint64_t last_contact_ = 0;
  // Since the frame began.
  bool has_read_keys_ = false;
  uint64_t frame_start_ = 0;
  uint64_t tenths_polled_ = 0;
  uint64_t cycles_asleep_ = 0;
  uint64_t cycles_stalled_ = 0;
};

// For message::outside_screen.
[[nodiscard]] MessageArguments pixel_details(int64_t pixel);

struct Machine::Snapshot {
  Machine machine;
  hardware::Gba::State hardware;
};

} // namespace subpixel::vm

#include "vm/machine.hpp"

#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

constexpr size_t most_slots = 1 << 19;

// In a slot, on its way from a load to a store that copy a byte.
constexpr Word unset_byte = 0x100;

constexpr bool is_register(Word pointer) {
  return pointer >> 24 == address::registers >> 24;
}

// The ARM7 needs no more than a word's alignment.
constexpr bool is_aligned(Word pointer, int size) {
  return (pointer & static_cast<Word>(size - 1) & 3) == 0;
}

} // namespace

Machine::Machine(const Program& program) : program_(&program), memory_(program) {
  enter(program.routines.back(), -1, 0);
}

void Machine::call_again() {
  state_ = State::running;
  output_ = {};
  for (; !frames_.empty(); frames_.pop_back()) {
    memory_.pop(frames_.back().mark);
  }
  enter(program_->routines[static_cast<size_t>(program_->checked->entry->index)], -1, 0);
}

int Machine::run(int fuel) {
  fuel_ = fuel;
  while (state_ == State::running && !hardware_.has_frame_ended() && run_fast_path()) {
    const Instruction& instruction = program_->code[static_cast<size_t>(next_)];
    tenths_of_cycles_ += instruction.cost;
    execute(instruction, current_slots());
    fuel_--;
  }
  check_display();
  return fuel - fuel_;
}

[[gnu::always_inline]] inline void Machine::execute(const Instruction& instruction, Word* slots) {
  const auto& [op, a, b, c, value, type, from, operation, fast_op, access, cost] = instruction;
  switch (op) {
  case Op::constant:
    slots[a] = value;
    break;
  case Op::copy:
    slots[a] = slots[b];
    break;
  case Op::compute:
    settle(instruction, slots, slots[c], compute(operation, type, slots[b], slots[c]));
    break;
  case Op::compute_constant:
    settle(instruction, slots, value, compute(operation, type, slots[b], value));
    break;
  case Op::convert:
    settle(instruction, slots, 0, convert(slots[b], from, type));
    if (type == Scalar::pointer) {
      slots[a] = pointer_from(slots[a]);
    }
    break;
  case Op::local_address:
    slots[a] = memory_.pointer_to_region(frames_.back().mark.regions + static_cast<size_t>(b));
    break;
  case Op::pointer_step:
    step_pointer(instruction, slots);
    break;
  case Op::pointer_offset:
    slots[a] = moved(slots[b], signed_of(value));
    break;
  case Op::pointer_difference:
    subtract_pointers(instruction, slots);
    break;
  case Op::load:
    load(instruction, slots);
    break;
  case Op::store:
    store(instruction, slots);
    break;
  case Op::copy_bytes:
  case Op::clear_bytes:
  case Op::unset_bytes:
    change_bytes(instruction, slots);
    break;
  case Op::expire:
    break;
  case Op::check_set:
  case Op::check_index:
    if (op == Op::check_set ? slots[a] == 0 : slots[a] >= value) {
      report_failed_check(instruction, slots[a]);
    }
    break;
  case Op::jump:
    next_ = c;
    return;
  case Op::jump_if:
  case Op::jump_unless:
    next_ = (slots[a] != 0) == (op == Op::jump_if) ? c : next_ + 1;
    return;
  case Op::call:
    call(instruction, slots);
    return;
  case Op::return_value:
  case Op::return_void:
    leave(instruction, slots[a]);
    return;
  case Op::idle:
    state_ = State::resting;
    break;
  case Op::delay:
    hardware_.delay(cycles());
    break;
  case Op::seal_constants:
    memory_.seal_constants();
    break;
  }
  finish_instruction();
}

// Moves on, unless the instruction failed.
void Machine::finish_instruction() {
  next_ += state_ == State::running ? 1 : 0;
}

void Machine::settle(const Instruction& instruction, Word* slots, Word right, Outcome outcome) {
  if (outcome.undefined == Undefined::no) {
    slots[instruction.a] = outcome.value;
  } else {
    report_undefined_arithmetic(instruction, outcome.undefined, slots[instruction.b], right);
  }
}

void Machine::step_pointer(const Instruction& instruction, Word* slots) {
  const Word index = slots[instruction.c];
  int32_t bytes = 0;
  if (__builtin_mul_overflow(signed_of(index), signed_of(instruction.value), &bytes)) {
    report_bad_pointer_step(instruction, slots[instruction.b], index);
    return;
  }
  slots[instruction.a] = moved(slots[instruction.b], bytes);
}

void Machine::subtract_pointers(const Instruction& instruction, Word* slots) {
  const Word left = slots[instruction.b];
  const Word right = slots[instruction.c];
  if (left >> 32 != right >> 32 && left >> 32 != 0 && right >> 32 != 0) {
    fail(message::unrelated_pointers);
    return;
  }
  const int64_t bytes = static_cast<int32_t>(left - right);
  slots[instruction.a] = static_cast<Word>(bytes / signed_of(instruction.value));
}

void Machine::load(const Instruction& instruction, Word* slots) {
  const Word pointer = slots[instruction.b];
  const int size = size_of(instruction.type);
  if (!is_aligned(pointer, size)) {
    report_misaligned(pointer, size);
  } else if (is_register(pointer)) {
    slots[instruction.a] = read_registers(static_cast<uint32_t>(pointer), instruction.type);
    if (instruction.access != Access::is_volatile) {
      warn_of_plain_read(static_cast<uint32_t>(pointer));
    }
  } else if (const int at = locate(pointer, static_cast<uint32_t>(size), false); at >= 0) {
    slots[instruction.a] = memory_.is_set(at, size) ? memory_.load(at, instruction.type)
                                                    : load_unset(instruction, pointer, at);
  }
}

Word Machine::load_unset(const Instruction& instruction, Word pointer, int at) {
  const int size = size_of(instruction.type);
  memory_.fill_padding(pointer, static_cast<uint32_t>(size));
  if (memory_.is_set(at, size)) {
    return memory_.load(at, instruction.type);
  }
  if (instruction.access != Access::copies_byte || !memory_.region_of(pointer)->holds_records()) {
    report_uninitialized(pointer);
  }
  return unset_byte;
}

void Machine::store(const Instruction& instruction, const Word* slots) {
  const Word pointer = slots[instruction.a];
  const int size = size_of(instruction.type);
  if (!is_aligned(pointer, size)) {
    report_misaligned(pointer, size);
  } else if (is_register(pointer)) {
    write_registers(static_cast<uint32_t>(pointer), instruction.type, slots[instruction.b]);
  } else if (const int at = locate(pointer, static_cast<uint32_t>(size), true); at >= 0) {
    memory_.store(at, instruction.type, slots[instruction.b]);
    if (instruction.access == Access::copies_byte && slots[instruction.b] == unset_byte) {
      memory_.forget(at, 1);
    }
  }
}

void Machine::change_bytes(const Instruction& instruction, const Word* slots) {
  const auto size = static_cast<uint32_t>(instruction.value);
  if (instruction.op == Op::copy_bytes) {
    copy_bytes(slots[instruction.a], slots[instruction.b], size);
  } else if (instruction.op == Op::clear_bytes) {
    fill_bytes(slots[instruction.a], 0, size);
  } else {
    memory_.forget(memory_.locate(slots[instruction.a], size, true), size);
    fuel_ -= static_cast<int>(size / 32);
  }
}

void Machine::copy_bytes(Word to, Word from, uint32_t size) {
  const int source = locate(from, size, false);
  const int target = locate(to, size, true);
  if (source >= 0 && target >= 0) {
    memory_.copy(target, source, size);
    charge_for(2 * size);
  }
}

void Machine::fill_bytes(Word to, uint8_t byte, uint32_t size) {
  if (const int target = locate(to, size, true); target >= 0) {
    memory_.fill(target, size, byte);
    charge_for(size);
  }
}

int Machine::locate(Word pointer, uint32_t size, bool writes) {
  const int at = memory_.locate(pointer, size, writes);
  if (at < 0) {
    report_bad_access(pointer, size, writes);
  }
  return at;
}

void Machine::charge_for(uint32_t bytes) {
  fuel_ -= static_cast<int>(bytes / 16);
  tenths_of_cycles_ += uint64_t{program_->word_copy_cost} * (bytes / 4);
}

void Machine::call(const Instruction& instruction, Word* slots) {
  const CallSite& site = program_->call_sites[instruction.value];
  const uint32_t offset = static_cast<uint32_t>(slots[instruction.b]) - address::functions;
  const CompiledFunction* routine = offset % 4 == 0 && offset / 4 + 1 < program_->routines.size()
                                        ? &program_->routines[offset / 4]
                                        : nullptr;
  const bool is_right = routine != nullptr && (routine->end > 0 || routine->builtin >= 0) &&
                        (site.routine >= 0 || are_compatible(*routine->function->type, *site.type));
  if (!is_right) {
    const bool is_null = static_cast<uint32_t>(slots[instruction.b]) == 0;
    fail(is_null ? message::null_pointer : message::wrong_function, {site.type->spelling()});
  } else if (routine->builtin >= 0) {
    tenths_of_cycles_ += routine->builtin_cost;
    const Word result = call_builtin(*routine, site, slots + instruction.c);
    if (state_ == State::running) {
      slots[instruction.a] = result;
    }
    finish_instruction();
  } else {
    enter(*routine, next_, frames_.back().first_slot + static_cast<uint32_t>(instruction.c));
  }
}

void Machine::enter(const CompiledFunction& routine, int call, uint32_t first_slot) {
  const Memory::Mark mark = memory_.mark();
  const size_t slot_count = first_slot + static_cast<size_t>(routine.slot_count);
  if (frames_.size() > limits::call_depth || slot_count > most_slots || !memory_.push(routine)) {
    report_bad_call(routine);
    return;
  }
  if (slots_.size() < slot_count) {
    slots_.resize(slot_count);
  }
  frames_.push_back({&routine, call, first_slot, mark});
  fuel_ -= routine.memory_size / 32 + static_cast<int>(routine.objects.size());
  next_ = routine.start;
}

void Machine::leave(const Instruction& instruction, Word result) {
  const Frame frame = frames_.back();
  // main stays, so that its variables can still be seen.
  if (frame.call < 0 || frames_[frames_.size() - 2].routine->function == nullptr) {
    state_ = State::finished;
    return;
  }
  const Instruction& caller = program_->code[static_cast<size_t>(frame.call)];
  if (instruction.op == Op::return_void && program_->call_sites[caller.value].uses_result) {
    fail(message::no_result, {frame.routine->function->name});
    return;
  }
  memory_.pop(frame.mark);
  frames_.pop_back();
  slots_[frames_.back().first_slot + static_cast<size_t>(caller.a)] = result;
  next_ = frame.call + 1;
}

} // namespace subpixel::vm

// Carries out the usual case of the commonest instructions. Anything else, and every fault, is left
// to Machine::execute, which would give the same results alone in three times as long.
#include "vm/machine.hpp"

namespace subpixel::vm {
namespace {

[[gnu::always_inline]] inline bool fits_int(Word exact) {
  return signed_of(exact) == static_cast<int32_t>(exact);
}

[[gnu::always_inline]] inline bool put_int(Word exact, Word& slot) {
  if (fits_int(exact)) {
    slot = exact;
  }
  return fits_int(exact);
}

[[gnu::always_inline]] inline bool put_truth(bool truth, Word& slot) {
  slot = truth ? 1 : 0;
  return true;
}

[[gnu::always_inline]] inline bool put_moved(Word pointer, Word bytes, Word& slot) {
  if (fits_int(bytes)) {
    slot = moved(pointer, signed_of(bytes));
  }
  return fits_int(bytes);
}

} // namespace

// The counters are copied so that they can stay in registers.
bool Machine::run_fast_path() {
  Position position{&program_->code[static_cast<size_t>(next_)], current_slots(),
                    tenths_of_cycles_};
  int fuel = fuel_;
  const uint64_t deadline = deadline_;
  for (; fuel > 0 && position.tenths < deadline; fuel--) {
    const Instruction& instruction = *position.next++;
    if (!run_fast_op(instruction, position)) {
      position.next = &instruction;
      break;
    }
    position.tenths += instruction.cost;
  }
  next_ = static_cast<int>(position.next - program_->code.data());
  fuel_ = fuel;
  tenths_of_cycles_ = position.tenths;
  return fuel > 0 && position.tenths < deadline;
}

[[gnu::always_inline]] inline bool Machine::run_fast_op(const Instruction& instruction,
                                                        Position& position) {
  const auto& [op, a, b, c, value, type, from, operation, fast_op, access, cost] = instruction;
  Word* const slots = position.slots;
  const auto right = [&] { return *(op == Op::compute ? &slots[c] : &value); };
  const auto jump_if = [&](bool is_taken) {
    if (is_taken) {
      position.next = &program_->code[static_cast<size_t>(c)];
      position.tenths += value;
    }
    return true;
  };

  switch (fast_op) {
  case FastOp::none:
    break;
  case FastOp::constant:
    slots[a] = value;
    return true;
  case FastOp::copy:
    slots[a] = slots[b];
    return true;
  case FastOp::add:
    return put_int(slots[b] + right(), slots[a]);
  case FastOp::subtract:
    return put_int(slots[b] - right(), slots[a]);
  case FastOp::multiply:
    return put_int(slots[b] * right(), slots[a]);
  case FastOp::shift_left:
    return right() < 32 && put_int(slots[b] << right(), slots[a]);
  case FastOp::shift_right:
    return right() < 32 && put_int(static_cast<Word>(signed_of(slots[b]) >> right()), slots[a]);
  case FastOp::bit_and:
    return put_int(slots[b] & right(), slots[a]);
  case FastOp::bit_or:
    return put_int(slots[b] | right(), slots[a]);
  case FastOp::bit_xor:
    return put_int(slots[b] ^ right(), slots[a]);
  case FastOp::less:
    return put_truth(signed_of(slots[b]) < signed_of(right()), slots[a]);
  case FastOp::less_equal:
    return put_truth(signed_of(slots[b]) <= signed_of(right()), slots[a]);
  case FastOp::greater:
    return put_truth(signed_of(slots[b]) > signed_of(right()), slots[a]);
  case FastOp::greater_equal:
    return put_truth(signed_of(slots[b]) >= signed_of(right()), slots[a]);
  case FastOp::equal:
    return put_truth(slots[b] == right(), slots[a]);
  case FastOp::not_equal:
    return put_truth(slots[b] != right(), slots[a]);
  case FastOp::wrap:
    slots[a] = wrapped(slots[b], type);
    return true;
  case FastOp::pointer_step:
    return put_moved(slots[b], slots[c] * value, slots[a]);
  case FastOp::pointer_offset:
    return put_moved(slots[b], value, slots[a]);
  case FastOp::call:
    return fast_call(instruction, position);
  case FastOp::return_value:
    return fast_return(slots[a], position);
  case FastOp::check_set:
    return slots[a] != 0;
  case FastOp::check_index:
    return slots[a] < value;
  case FastOp::jump:
    return jump_if(true);
  case FastOp::jump_if:
    return jump_if(slots[a] != 0);
  case FastOp::jump_unless:
    return jump_if(slots[a] == 0);
  }
  return false;
}

// Only where an earlier call has made room for the slots.
[[gnu::always_inline]] inline bool Machine::fast_call(const Instruction& call, Position& position) {
  const int index = program_->call_sites[call.value].routine;
  const CompiledFunction& routine = program_->routines[static_cast<size_t>(index)];
  const uint32_t first_slot = frames_.back().first_slot + static_cast<uint32_t>(call.c);
  if (frames_.size() > limits::call_depth ||
      first_slot + static_cast<size_t>(routine.slot_count) + spare_slots > slots_.size()) {
    return false;
  }
  const Instruction* const code = program_->code.data();
  frames_.push_back({&routine, static_cast<int>(&call - code), first_slot, objects_.mark()});
  position = {code + routine.start, position.slots + call.c, position.tenths};
  return true;
}

// Not from main or a handler, and only where there is no memory to give back.
[[gnu::always_inline]] inline bool Machine::fast_return(Word result, Position& position) {
  const Frame& frame = frames_.back();
  if (frames_.size() <= 2 || frame.is_interrupt_handler || frame.mark != objects_.mark()) {
    return false;
  }
  const Instruction& call = program_->code[static_cast<size_t>(frame.call)];
  frames_.pop_back();
  position = {&call + 1, position.slots - call.c, position.tenths};
  position.slots[call.a] = result;
  return true;
}

} // namespace subpixel::vm

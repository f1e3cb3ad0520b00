#include "vm/machine.hpp"

#include <algorithm>

#include "vm/as_hardware.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

bool is_palette_address(Word value) {
  return address_of(value) - address::palette < palette_bytes;
}

bool names_palette(const Program& program) {
  const auto holds_it = [](const Global& global) {
    const std::string& bytes = global.variable->bytes;
    uint32_t first_word = 0;
    bytes.copy(reinterpret_cast<char*>(&first_word), sizeof first_word);
    return global.variable->type->is_scalar() && is_palette_address(first_word);
  };
  return std::ranges::any_of(program.code, is_palette_address, &Instruction::value) ||
         std::ranges::any_of(program.globals, holds_it);
}

const Global* handler_table_of(const Program& program) {
  const auto found = std::ranges::find_if(program.globals, [](const Global& global) {
    return global.variable->linkage == Linkage::external && global.variable->name == "IntrTable";
  });
  return found != program.globals.end() ? &*found : nullptr;
}

} // namespace

Machine::Machine(const Program& program, bool goes_on)
    : program_(&program), goes_on_(goes_on), objects_(program), memory_(program),
      names_palette_(names_palette(program)), handler_table_(handler_table_of(program)) {
  start_at(program.routines.back());
}

Machine::Snapshot Machine::snapshot() const {
  return {Machine(*this), gba_ ? gba_->save() : hardware::Gba::State{}};
}

void Machine::restore(const Snapshot& snapshot) {
  *this = snapshot.machine;
  if (gba_) {
    gba_->restore(snapshot.hardware);
  }
}

void Machine::call_again() {
  state_ = State::running;
  output_ = {};
  start_at(program_->routines[static_cast<size_t>(program_->checked->entry->index)]);
}

int Machine::run(int fuel) {
  fuel_ = fuel;
  while (fuel_ > 0 && state_ == State::running && !has_frame_ended_) {
    if (!is_at_instruction()) {
      run_hardware();
    } else if (run_fast_path()) {
      const Instruction& instruction = program_->code[static_cast<size_t>(next_)];
      execute(instruction, current_slots());
      tenths_of_cycles_ += instruction.cost;
      fuel_--;
    }
  }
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
    slots[a] = objects_.pointer_to_region(frames_.back().mark + static_cast<size_t>(b));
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
  case Op::expire: {
    const Objects::Mark object = frames_.back().mark + static_cast<Objects::Mark>(b);
    const Region& region = objects_.from(object).front();
    objects_.renew(object);
    memory_.forget(region.address, region.size);
    fuel_ -= static_cast<int>(region.size / 32);
    break;
  }
  case Op::check_set:
  case Op::check_index:
    if (op == Op::check_set ? slots[a] == 0 : slots[a] >= value) {
      report_failed_check(instruction, slots);
    }
    break;
  case Op::jump:
    next_ = c;
    return;
  case Op::jump_if:
  case Op::jump_unless:
    if ((slots[a] != 0) != (op == Op::jump_if)) {
      break;
    }
    next_ = c;
    tenths_of_cycles_ += value;
    return;
  case Op::call:
    call(instruction, slots);
    return;
  case Op::return_value:
  case Op::return_void:
    leave(instruction, slots[a]);
    return;
  case Op::idle:
    rest();
    break;
  case Op::seal_constants:
    objects_.seal_constants();
    memory_.seal_rom();
    break;
  }
  finish_instruction();
}

// Moves on, unless the instruction failed or has yet to end.
void Machine::finish_instruction() {
  next_ += state_ == State::running && !sleep_ ? 1 : 0;
}

void Machine::settle(const Instruction& instruction, Word* slots, Word right, Outcome outcome) {
  if (outcome.undefined != Undefined::no) {
    const Word left = slots[instruction.b];
    report_undefined_arithmetic(instruction, outcome.undefined, left, right);
    if (state_ == State::failed) {
      return;
    }
    outcome.value = instruction.op == Op::convert
                        ? convert_as_hardware(left, instruction.type)
                        : compute_as_hardware(instruction.operation, instruction.type, left, right);
  }
  slots[instruction.a] = outcome.value;
}

void Machine::step_pointer(const Instruction& instruction, Word* slots) {
  const Word index = slots[instruction.c];
  int32_t bytes = 0;
  if (__builtin_mul_overflow(signed_of(index), signed_of(instruction.value), &bytes)) {
    report_bad_pointer_step(instruction, slots[instruction.b], index);
  }
  if (state_ != State::failed) {
    slots[instruction.a] = moved(slots[instruction.b], bytes);
  }
}

void Machine::subtract_pointers(const Instruction& instruction, Word* slots) {
  const Word left = slots[instruction.b];
  const Word right = slots[instruction.c];
  if (left >> 32 != right >> 32 && left >> 32 != 0 && right >> 32 != 0) {
    report(message::unrelated_pointers);
  }
  if (state_ != State::failed) {
    const int64_t bytes = static_cast<int32_t>(left - right);
    slots[instruction.a] = static_cast<Word>(bytes / signed_of(instruction.value));
  }
}

} // namespace subpixel::vm

// Entering and leaving functions.
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

constexpr size_t most_slots = 1 << 19;

} // namespace

void Machine::start_at(const CompiledFunction& routine) {
  if (!frames_.empty()) {
    objects_.pop(frames_.front().mark);
  }
  frames_.clear();
  sleep_.reset();
  interruption_.reset();
  enter(routine, -1, 0);
}

// Null unless there is one that can be called.
const CompiledFunction* Machine::routine_at(uint32_t at) const {
  const uint32_t offset = at - address::functions;
  if (offset % 4 != 0 || offset / 4 + 1 >= program_->routines.size()) {
    return nullptr;
  }
  const CompiledFunction& routine = program_->routines[offset / 4];
  return routine.end > 0 || routine.builtin >= 0 ? &routine : nullptr;
}

void Machine::call(const Instruction& instruction, Word* slots) {
  const CallSite& site = program_->call_sites[instruction.value];
  const uint32_t at = address_of(slots[instruction.b]);
  const CompiledFunction* routine = routine_at(at);
  if (routine == nullptr) {
    fail(at == 0 ? message::null_pointer : message::wrong_function, {site.type->spelling()});
    return;
  }
  if (site.routine < 0 && !is_callable_as(*routine->function->type, *site.type) &&
      !has_reported_here()) {
    report(message::wrong_function, {site.type->spelling()});
  }
  if (state_ == State::failed) {
    return;
  }
  if (routine->builtin < 0) {
    enter(*routine, next_, frames_.back().first_slot + static_cast<uint32_t>(instruction.c));
    return;
  }
  const int own = next_;
  const Word result = call_builtin(*routine, site, slots + instruction.c);
  tenths_of_cycles_ += site.is_repeat ? 0 : routine->builtin_cost;
  // A soft reset has gone back to the start.
  if (state_ == State::running && next_ == own) {
    slots[instruction.a] = result;
    finish_instruction();
  }
}

void Machine::enter(const CompiledFunction& routine, int call, uint32_t first_slot) {
  const Objects::Mark mark = objects_.mark();
  const size_t slot_count = first_slot + static_cast<size_t>(routine.slot_count) + spare_slots;
  if (frames_.size() > limits::call_depth || slot_count > most_slots || !objects_.push(routine)) {
    report_full_stack(routine);
    return;
  }
  if (slots_.size() < slot_count) {
    slots_.resize(slot_count);
  }
  frames_.push_back({&routine, call, first_slot, mark});
  next_ = routine.start;
  begin_locals(mark, routine);
}

// For those that have just been pushed.
void Machine::begin_locals(Objects::Mark first, const CompiledFunction& routine) {
  const Region* largest = nullptr;
  for (const Region& local : objects_.from(first)) {
    memory_.forget(local.address, local.size);
    fuel_ -= static_cast<int>(local.size / 32) + 1;
    largest = largest == nullptr || local.size > largest->size ? &local : largest;
  }
  if (largest != nullptr && objects_.has_stack_left_iwram() && routine.function != nullptr &&
      reported_.insert({-1, &message::stack_leaves_iwram}).second) {
    const bool is_named =
        largest->kind == Region::Kind::variable && !largest->variable->location.is_hidden();
    warnings_.push_back(
        {is_named ? largest->variable->location : location(),
         &message::stack_leaves_iwram,
         {routine.function->name, std::to_string(address::stack_top - program_->iwram_end)}});
  }
}

void Machine::leave(const Instruction& instruction, Word result) {
  const Frame frame = frames_.back();
  if (frame.is_interrupt_handler) {
    end_interrupt(frame.call);
  } else if (frame.call < 0 || frame.call + 1 == program_->routines.back().end) {
    // Start-up ends with the call of main, which stays so that its variables can still be seen.
    state_ = State::finished;
    return;
  } else {
    const Instruction& caller = program_->code[static_cast<size_t>(frame.call)];
    if (instruction.op == Op::return_void && program_->call_sites[caller.value].uses_result) {
      report(message::no_result, {frame.routine->function->name});
    }
    if (state_ == State::failed) {
      return;
    }
    slots_[frames_[frames_.size() - 2].first_slot + static_cast<size_t>(caller.a)] = result;
    next_ = frame.call + 1;
  }
  objects_.pop(frame.mark);
  frames_.pop_back();
}

} // namespace subpixel::vm

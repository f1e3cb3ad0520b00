// What the two emitters share: the frame, what each instruction needs, and the ends of blocks.
#include "cc/arm/target/emitter.hpp"

#include <bit>
#include <utility>

#include "base/sorting.hpp"
#include "cc/arm/optimiser/passes.hpp"
#include "cc/checker/types.hpp"

namespace subpixel::cc::arm {
namespace {

constexpr uint32_t kept_across_calls = 0x0FF0;
// In Thumb, a larger one takes a register to make.
constexpr int largest_plain_frame = 1000;

// Saving one more register is quicker than moving sp.
void add_a_word(Frame& frame) {
  const uint32_t spare = ~frame.saved & 0xF0;
  if (frame.size == 0 && spare != 0) {
    frame.saved |= spare & -spare;
  } else {
    frame.size += 4;
  }
}

uint32_t to_save_for(const Instruction& instruction) {
  const uint32_t set = instruction.result < 0 ? 0 : bit_for(instruction.result);
  const uint32_t link = instruction.is(Opcode::call) ? bit_for(lr) : 0;
  return (set & (kept_across_calls | bit_for(lr))) | link;
}

Frame frame_of(const Routine& routine, bool spoils_lr) {
  Frame frame{.saved = spoils_lr ? bit_for(lr) : 0,
              .offsets = Table<int>(routine.slots.count(), -1)};
  std::vector<int> slots;
  bool needs_alignment = false;
  for (const Block& block : routine.blocks) {
    for (const Instruction& each : block) {
      frame.saved |= to_save_for(each);
      needs_alignment = needs_alignment || each.is(Opcode::call);
      if (each.is(Opcode::store) && each.target == outgoing_arguments) {
        frame.size = std::max(frame.size, each.offset + 4);
      } else if ((each.is_access() || each.is(Opcode::frame)) && each.target >= 0 &&
                 std::exchange(frame.offsets[each.target], 0) < 0) {
        slots.push_back(each.target);
      }
    }
  }
  // The small ones lie nearest, where one instruction reaches them.
  sort_by(slots, [&routine](int slot) { return routine.slots[slot].size; });
  for (const int slot : slots) {
    frame.offsets[slot] = aligned(frame.size, routine.slots[slot].alignment);
    frame.size = frame.offsets[slot] + routine.slots[slot].size;
    needs_alignment = needs_alignment || routine.slots[slot].alignment > 4;
  }
  if (!routine.is_arm) {
    // High registers are pushed by way of as many low ones, from r4 up.
    const int carriers = std::max(std::popcount(frame.saved >> first_high & 0xF),
                                  frame.size > largest_plain_frame ? 1 : 0);
    frame.saved |= (bit_for(carriers) - 1) << 4;
  }
  if (needs_alignment && (frame.size + 4 * std::popcount(frame.saved)) % 8 != 0) {
    add_a_word(frame);
  }
  return frame;
}

} // namespace

int Frame::offset_of(const Instruction& instruction) const {
  int start = instruction.target >= 0 ? offsets[instruction.target] : 0;
  if (instruction.target == incoming_arguments) {
    start = size + 4 * std::popcount(saved);
  }
  return constant(int64_t{start} + instruction.offset).value;
}

void Emitter::emit(const Instruction& instruction) {
  code_.set_location(instruction.location);
  const Register to = instruction.result;
  switch (instruction.opcode) {
  case Opcode::move:
    if (const Operand from = instruction.operands[0]; from.is_constant()) {
      move_constant(to, from.bits());
    } else {
      move(to, from.reg);
    }
    break;
  case Opcode::address:
    symbol_address(to, job_.module[instruction.target].symbol,
                   static_cast<uint32_t>(instruction.offset));
    break;
  case Opcode::frame:
    frame_address(to, frame_.offset_of(instruction));
    break;
  case Opcode::compare:
    truth_of(instruction);
    break;
  case Opcode::load:
  case Opcode::store:
    access_memory(instruction);
    break;
  case Opcode::call:
    if (instruction.target >= 0) {
      call_symbol(job_.module[instruction.target].symbol);
    } else {
      call_register(instruction.operands.back().reg);
    }
    break;
  case Opcode::bios_call:
    call_bios(instruction.offset);
    break;
  case Opcode::jump:
    break;
  case Opcode::branch:
    compare(instruction);
    break;
  case Opcode::return_values:
    leave();
    break;
  default:
    compute(instruction);
    break;
  }
}

void emit_ways_out(const Instruction& last, int next, Assembler& code) {
  int onward = last.blocks.empty() ? -1 : last.blocks.back();
  if (last.is(Opcode::branch)) {
    const bool is_turned = last.blocks[0] == next;
    code.branch(is_turned ? opposite(last.condition) : last.condition,
                last.blocks[is_turned ? 1 : 0]);
    onward = last.blocks[is_turned ? 0 : 1];
  }
  if (onward >= 0 && onward != next) {
    code.branch(Condition::always, onward);
  }
  code.offer_pool(onward == next);
}

void emit_code(Entity& function, const Module& module, bool serves_both_modes) {
  Routine& routine = *function.routine; // NOLINT(bugprone-unchecked-optional-access)
  tidy_blocks(routine);
  Table<int> lengths;
  for (bool is_done = false; !is_done;) {
    Assembler code(routine.is_arm, routine.blocks.count(), lengths);
    const Frame frame = frame_of(routine, code.has_far_jump());
    code.set_location(function.section.location);
    (routine.is_arm ? emit_arm : emit_thumb)({routine, module, frame, code, serves_both_modes});
    is_done = code.finish(function.section);
  }
  function.section.symbols.push_back({function.symbol});
  for (Symbol& symbol : function.section.symbols) {
    symbol.kind = routine.is_arm ? Symbol::Kind::arm : Symbol::Kind::thumb;
  }
}

} // namespace subpixel::cc::arm

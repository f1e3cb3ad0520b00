// From a routine in SSA form to the ARM7TDMI's code, in Thumb or in ARM.
#pragma once

#include "cc/arm/ir/flow.hpp"

namespace subpixel::cc::arm {

// The AAPCS gives arguments and results r0 to r3. A call may also change ip and lr.
constexpr int argument_registers = 4;
// Most Thumb instructions reach only those below it.
constexpr Register first_high = 8;
// The emitters keep it for themselves.
constexpr Register ip = 12;
constexpr Register sp = 13;
constexpr Register lr = 14;
constexpr Register pc = 15;

// As the `target` of a load or a store: the stack at sp, and the stack as the caller left it.
constexpr int outgoing_arguments = -2;
constexpr int incoming_arguments = -3;

// The 12 bits for it in an ARM instruction, if it is a byte that has been rotated by an even count.
[[nodiscard]] std::optional<uint32_t> arm_immediate(uint32_t value);

// selection.cpp. Leaves only what the processor has an instruction for, or a few.
void select_instructions(Routine& routine, Module& module);
// combining.cpp. An instruction takes in the shift or the sum that only it uses.
void combine_instructions(Routine& routine);

// calling.cpp. Turns phis into moves, and puts arguments and results in the processor's registers.
void leave_ssa(Routine& routine);

// allocation.cpp
void allocate_registers(Routine& routine);
// It sets its result before it has read all its operands, so they need different registers.
[[nodiscard]] bool sets_result_early(const Instruction& instruction, bool is_arm);

// peephole.cpp
void improve_locally(Routine& routine);

// emitter.cpp. `serves_both_modes` is false if only Thumb code can call it.
void emit_code(Entity& function, const Module& module, bool serves_both_modes);

} // namespace subpixel::cc::arm

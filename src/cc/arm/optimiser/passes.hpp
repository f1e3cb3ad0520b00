// The optimiser's passes. But for the first two, each takes and leaves a routine in SSA form, in
// which every register is set in one place.
#pragma once

#include "cc/arm/ir/flow.hpp"

namespace subpixel::cc::arm {

// blocks.cpp. Drops those that cannot be reached, joins those that can be, and puts them in order.
void tidy_blocks(Routine& routine);
// A block that only tests what its predecessor already knows is passed by.
void thread_jumps(Routine& routine);
// `x >= 0 && x < 240` becomes one test without sign.
void join_range_tests(Routine& routine);

// ssa.cpp. Gives each setting of a variable a register of its own.
void enter_ssa(Routine& routine);

// simplify.cpp. Folds constants, and works out or loads each value only once.
void simplify(Routine& routine, const Module& module);
// The same without folding, which would undo what instruction selection has done.
void share_values(Routine& routine, const Module& module);
void remove_dead_code(Routine& routine);

// slots.cpp. Moves the members of a small struct or array into registers. Returns whether it has.
bool promote_slots(Routine& routine);

// inlining.cpp. Every function comes after those that it calls, but for recursion.
[[nodiscard]] std::vector<int> callees_first(const Module& module);
// `calls` counts each function's callers, and `is_ready` says which may be inlined.
bool inline_calls(int caller, Module& module, const Table<int>& calls, const Table<int>& is_ready);
// Inlines a small function into itself once, which saves half of its calls or more.
bool unfold_recursion(int function, Module& module);

// loops.cpp. Loads can move only until instructions have been selected.
void hoist_invariants(Routine& routine, const Module& module, bool moves_loads);
// induction.cpp. An address that goes up with a counter is stepped, and not worked out afresh.
void reduce_strength(Routine& routine);

// The block that alone enters the loop, and leads nowhere else. hoist_invariants makes them.
[[nodiscard]] int preheader_of(const Loop& loop, const Flow& flow);

} // namespace subpixel::cc::arm

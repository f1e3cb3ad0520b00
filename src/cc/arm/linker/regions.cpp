#include "cc/arm/linker/regions.hpp"

#include "base/sorting.hpp"
#include "cc/arm/linker/messages.hpp"

namespace subpixel::cc::arm {
namespace {

// For saved registers and working values.
constexpr uint32_t bytes_a_call = 64;
// For the library's routines, and for some recursion.
constexpr uint32_t spare_stack = 768;
// What the `iwram` placement leaves free beyond that, since nobody asked for any one function.
constexpr uint32_t iwram_margin = 4096;

// The ARM routines that the program's own code calls go with it, as do their tables.
void bring_library_to_iwram(Pieces& pieces) {
  std::vector<const Piece*> callers;
  for (const Piece& piece : pieces) {
    if (piece.origin == Origin::program) {
      callers.push_back(&piece);
    }
  }
  while (!callers.empty()) {
    const Piece* caller = callers.back();
    callers.pop_back();
    for (const Target& target : caller->targets) {
      Piece& callee = *target.piece;
      if (callee.origin == Origin::quick_library && callee.section.region == Region::rom) {
        callee.section.region = Region::iwram;
        callers.push_back(&callee);
      }
    }
  }
}

uint32_t room_taken_by(const Piece& piece) {
  return (piece.size() + 3) / 4 * 4;
}

// The largest go first, so that the fewest have to.
void make_room_in_iwram(Pieces& pieces, uint32_t limit, Diagnostics& diagnostics) {
  uint64_t total = 0;
  std::vector<Piece*> movable;
  for (Piece& piece : pieces) {
    if (piece.section.region == Region::iwram) {
      total += room_taken_by(piece);
      if (piece.is_code() || piece.origin == Origin::quick_library) {
        movable.push_back(&piece);
      }
    }
  }
  sort_by(movable, [](const Piece* piece) { return -int64_t{piece->size()}; });
  const std::string wanted = std::to_string(total);
  for (Piece* piece : movable) {
    if (total <= limit) {
      break;
    }
    total -= room_taken_by(*piece);
    piece->section.region = Region::rom;
    if (piece->is_code()) {
      const SourceLocation location = piece->section.location;
      diagnostics.warnings.push_back({location.is_hidden() ? SourceLocation{1, 1} : location,
                                      &link_message::stays_in_rom,
                                      {piece->section.name, wanted, std::to_string(limit)}});
    }
  }
}

} // namespace

uint32_t stack_needed_by(const Program& program) {
  // Depth first, with a list in place of recursion. A call back into the chain counts for nothing.
  struct Visit {
    size_t routine = 0;
    int next = 0;
    uint32_t deepest_call = 0;
  };
  std::vector<uint32_t> needs(program.routines.size());
  std::vector<bool> is_seen(program.routines.size());
  std::vector<Visit> chain;
  const auto visit = [&](size_t routine) {
    is_seen[routine] = true;
    chain.push_back({routine, program.routines[routine].start});
  };
  for (size_t root = 0; root < program.routines.size(); root++) {
    if (!is_seen[root]) {
      visit(root);
    }
    while (!chain.empty()) {
      Visit& top = chain.back();
      const CompiledFunction& routine = program.routines[top.routine];
      if (top.next >= routine.end) {
        const uint32_t own = bytes_a_call + static_cast<uint32_t>(routine.memory_size);
        needs[top.routine] = std::min(ewram_bytes, own + top.deepest_call);
        chain.pop_back();
        continue;
      }
      const cc::Instruction& instruction = program.code[static_cast<size_t>(top.next)];
      const int callee =
          instruction.op == Op::call ? program.call_sites[instruction.value].routine : -1;
      if (callee >= 0 && !is_seen[static_cast<size_t>(callee)]) {
        visit(static_cast<size_t>(callee));
        continue;
      }
      if (callee >= 0) {
        top.deepest_call = std::max(top.deepest_call, needs[static_cast<size_t>(callee)]);
      }
      top.next++;
    }
  }
  return spare_stack + std::ranges::max(needs);
}

void choose_regions(Pieces& pieces, ImageKind kind, uint32_t stack_bytes,
                    Diagnostics& diagnostics) {
  uint32_t kept_free = stack_bytes < usable_iwram ? stack_bytes : 0;
  if (kind == ImageKind::iwram) {
    bring_library_to_iwram(pieces);
    kept_free = std::min(usable_iwram, kept_free + iwram_margin);
  }
  make_room_in_iwram(pieces, usable_iwram - kept_free, diagnostics);
  for (Piece& piece : pieces) {
    if (kind == ImageKind::ewram && piece.section.region == Region::rom) {
      piece.section.region = Region::ewram;
    }
  }
}

} // namespace subpixel::cc::arm

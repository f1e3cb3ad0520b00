#include "cc/arm/linker/symbols.hpp"

#include "cc/arm/linker/messages.hpp"

namespace subpixel::cc::arm {
namespace {

// The program and the run-time come from one compiler, so their private names may be the same.
// Only the linker's own sections can refer to the program's.
std::vector<Origin> search_order(Origin user) {
  using enum Origin;
  switch (user) {
  case linker:
  case program:
    return {program, linker, run_time, quick_library, library};
  case run_time:
    return {linker, run_time, quick_library, library};
  default:
    return {quick_library, library, run_time};
  }
}

} // namespace

void SymbolResolver::offer(std::vector<Section>& sections, Origin origin) {
  for (Section& section : sections) {
    for (const Symbol& symbol : section.symbols) {
      definitions_[static_cast<size_t>(origin)][symbol.name] = {&section, symbol.offset,
                                                                symbol.kind};
    }
  }
}

const Section* SymbolResolver::section_of(std::string_view name, Origin origin) const {
  const auto& definitions = definitions_[static_cast<size_t>(origin)];
  const auto found = definitions.find(std::string(name));
  return found == definitions.end() ? nullptr : found->second.section;
}

std::optional<Target> SymbolResolver::resolve(const std::string& name, Origin user,
                                              Pieces& pieces) {
  // The run-time's stands in front of newlib's.
  if (user == Origin::program && name == "vsnprintf") {
    return resolve("__vsnprintf", user, pieces);
  }
  for (const Origin origin : search_order(user)) {
    const auto& definitions = definitions_[static_cast<size_t>(origin)];
    if (const auto found = definitions.find(name); found != definitions.end()) {
      const Definition& definition = found->second;
      Piece*& piece = kept_[definition.section];
      if (piece == nullptr) {
        piece = &pieces.emplace_back(Piece{std::move(*definition.section), origin});
      }
      return Target{piece, definition.offset, definition.kind};
    }
  }
  return std::nullopt;
}

Pieces SymbolResolver::keep_from(std::string_view root, FirstError& errors) {
  Pieces pieces;
  resolve(std::string(root), Origin::linker, pieces);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (size_t next = 0; next < pieces.size(); next++) {
    Piece& piece = pieces[next];
    for (const Relocation& relocation : piece.section.relocations) {
      const std::optional<Target> target = resolve(relocation.symbol, piece.origin, pieces);
      if (!target) {
        errors.report(piece.section.location, link_message::no_routine, {relocation.symbol});
        return pieces;
      }
      piece.targets.push_back(*target);
    }
  }
  return pieces;
}

} // namespace subpixel::cc::arm

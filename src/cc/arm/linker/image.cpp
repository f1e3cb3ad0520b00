// The steps from a checked program to a .gba file.
#include "cc/arm/image.hpp"

#include "base/sorting.hpp"
#include "cc/arm/generate.hpp"
#include "cc/arm/linker/library.hpp"
#include "cc/arm/linker/messages.hpp"
#include "cc/arm/linker/regions.hpp"
#include "cc/arm/linker/start_up.hpp"
#include "cc/arm/linker/veneers.hpp"

namespace subpixel::cc::arm {
namespace {

Region code_region_of(ImageKind kind) {
  if (kind == ImageKind::iwram) {
    return Region::iwram;
  }
  return kind == ImageKind::ewram ? Region::ewram : Region::rom;
}

Pieces needed_pieces(const Program& program, ImageKind kind, PackedLibrary library,
                     FirstError& errors) {
  SymbolResolver symbols;
  symbols.offer(library.usual, Origin::library);
  if (kind == ImageKind::iwram) {
    symbols.offer(library.quick, Origin::quick_library);
  }
  const auto is_provided = [&symbols](std::string_view name) {
    return symbols.section_of(name, Origin::library) != nullptr;
  };
  std::vector<Section> own =
      generate(program, {.code_region = code_region_of(kind), .is_provided = is_provided});
  symbols.offer(own, Origin::program);
  std::vector<Section> run_time = run_time_sections(errors);
  symbols.offer(run_time, Origin::run_time);
  std::vector<Section> made = linker_sections(kind, symbols);
  symbols.offer(made, Origin::linker);
  return symbols.keep_from(header_symbol, errors);
}

// The word at `place`, once it refers to the target. The processor counts from two instructions on.
uint32_t relocated(uint32_t word, Relocation::Kind kind, uint32_t place, const Target& target) {
  const uint32_t to = target.piece->address + target.offset;
  if (kind == Relocation::Kind::word) {
    return word + to + (target.kind == Symbol::Kind::thumb ? 1 : 0);
  }
  if (kind == Relocation::Kind::arm_branch) {
    return (word & 0xFF000000) | ((to - place - 8) >> 2 & 0xFFFFFF);
  }
  const uint32_t distance = to - place - 4;
  return 0xF800F000 | (distance >> 12 & 0x7FF) | (distance >> 1 & 0x7FF) << 16;
}

std::string file_of(Pieces& pieces, const Layout& layout) {
  std::string file(layout.file_end - layout.file_start, '\0');
  for (Piece& piece : pieces) {
    std::string& bytes = piece.section.bytes;
    for (size_t i = 0; i < piece.targets.size(); i++) {
      const Relocation& relocation = piece.section.relocations[i];
      set_word(bytes, relocation.offset,
               relocated(word_at(bytes, relocation.offset), relocation.kind,
                         piece.address + relocation.offset, piece.targets[i]));
    }
    if (!bytes.empty()) {
      const MemoryUse& use = layout.of(piece.section.region);
      file.replace(use.image - layout.file_start + piece.address - use.start, bytes.size(), bytes);
    }
  }
  return file;
}

std::vector<PlacedSection> map_of(Pieces& pieces) {
  std::vector<Piece*> in_order;
  for (Piece& piece : pieces) {
    in_order.push_back(&piece);
  }
  sort_by(in_order, [](const Piece* piece) { return piece->address; });
  std::vector<PlacedSection> sections;
  for (Piece* piece : in_order) {
    const uint32_t size = piece->size();
    piece->section.bytes = {};
    piece->section.relocations = {};
    sections.push_back({piece->address, size, std::move(piece->section)});
  }
  return sections;
}

Image failure(Diagnostic error) {
  if (error.location.is_hidden()) {
    error.location = {1, 1};
  }
  return {.error = std::move(error)};
}

} // namespace

Image build_image(const Program& program, ImageKind kind, std::string_view library) {
  std::optional<PackedLibrary> routines = unpack_library(library);
  if (!routines) {
    return failure(
        {.message = library.empty() ? &link_message::no_library : &link_message::bad_library});
  }
  Diagnostics diagnostics;
  Pieces pieces = needed_pieces(program, kind, std::move(*routines), diagnostics);
  if (const std::optional<Diagnostic>& error = diagnostics.get()) {
    return failure(*error);
  }
  const uint32_t stack_bytes = stack_needed_by(program);
  choose_regions(pieces, kind, stack_bytes, diagnostics);
  add_veneers(pieces);
  const Layout layout = lay_out(pieces, stack_bytes, diagnostics);
  if (const std::optional<Diagnostic>& error = diagnostics.get()) {
    return failure(*error);
  }
  record_layout(pieces, layout);
  return {.bytes = file_of(pieces, layout),
          .warnings = std::move(diagnostics.warnings),
          .sections = map_of(pieces)};
}

} // namespace subpixel::cc::arm

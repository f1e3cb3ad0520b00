#include "cc/arm/linker/start_up.hpp"

#include <numeric>

#include "cc/arm/generate.hpp"
#include "cc/compile.hpp"

namespace subpixel::cc::arm {
namespace {

constexpr std::string_view layout_symbol = "__layout";
// The words of `__layout` that are known only once everything has its address.
constexpr size_t layout_address_words = 10;
constexpr uint32_t fast_wait_states = 0x4317;

namespace header_offset {
constexpr size_t title = 0xA0;
constexpr size_t fixed_byte = 0xB2;
constexpr size_t checksum = 0xBD;
constexpr size_t multiboot_entry = 0xC0;
} // namespace header_offset

void add_pointer(Section& section, std::string_view symbol) {
  if (!symbol.empty()) {
    section.relocations.push_back(
        {Relocation::Kind::word, static_cast<uint32_t>(section.bytes.size()), std::string(symbol)});
  }
  add_words(section.bytes, {0});
}

// A console also wants Nintendo's logo from byte 4 on, which gbafix adds.
Section header_section(ImageKind kind) {
  // mGBA tells a multiboot image from a cartridge by how far the second entry's branch goes.
  const uint32_t code = kind == ImageKind::ewram ? 0xE8 : 0xE4;
  Section section{.name = std::string(header_symbol), .bytes = std::string(code, '\0')};
  section.symbols.push_back({section.name, 0, Symbol::Kind::arm});
  std::string& bytes = section.bytes;
  for (const size_t entry : {size_t{0}, header_offset::multiboot_entry}) {
    set_word(bytes, entry, 0xEA000000 | static_cast<uint32_t>(code - entry - 8) / 4); // b code
  }
  constexpr std::string_view title = "SUBPIXEL";
  bytes.replace(header_offset::title, title.size(), title);
  bytes[header_offset::fixed_byte] = '\x96';
  bytes[header_offset::checksum] = static_cast<char>(
      -std::accumulate(&bytes[header_offset::title], &bytes[header_offset::checksum], 0x19));

  add_words(bytes, {
                       0xE59FD008, // ldr sp, [pc, #8]
                       0xE59F0000, // ldr r0, [pc]
                       0xE12FFF10, // bx r0
                   });
  add_pointer(section, "__start");
  // For the top of the stack.
  add_words(bytes, {0});
  return section;
}

// As src/runtime/cartridge/start.c declares it.
Section layout_section(ImageKind kind, const SymbolResolver& symbols) {
  Section section{.name = std::string(layout_symbol),
                  .bytes = std::string(4 * layout_address_words, '\0')};
  section.symbols.push_back({section.name});
  add_words(section.bytes, {kind == ImageKind::rom_fast ? fast_wait_states : 0});
  add_pointer(section, entry_symbol);
  for (const std::string_view name : {exit_handlers_symbol, errno_symbol}) {
    add_pointer(section, symbols.section_of(name, Origin::program) != nullptr ? name : "");
  }
  const Section* table = symbols.section_of(handler_table_symbol, Origin::program);
  add_pointer(section, table != nullptr ? "__dispatch_interrupt" : "");
  add_pointer(section, table != nullptr ? handler_table_symbol : "");
  const size_t table_bytes = table != nullptr ? table->bytes.size() + table->zeros : 0;
  add_words(section.bytes, {static_cast<uint32_t>(table_bytes / 4)});
  return section;
}

// Thumb has no long multiplication.
Section multiplication_section(const std::string& name, uint32_t instruction) {
  Section section{
      .name = name,
      .symbols = {{name, 0, Symbol::Kind::thumb}, {name + "_arm", 4, Symbol::Kind::arm}}};
  add_words(section.bytes, {
                               0x46C04778, // bx pc; nop
                               instruction,
                               0xE12FFF1E, // bx lr
                           });
  return section;
}

struct RunTime {
  std::vector<Section> sections;
  std::optional<Diagnostic> error;
};

RunTime compile_run_time() {
  const Compiled compiled = compile_for_rom(project_of(
#include "embedded/cartridge.inc"
      ));
  if (compiled.error) {
    return {.error = compiled.error};
  }
  RunTime run_time{generate(*compiled.program, {.exports_names = true})};
  for (Section& section : run_time.sections) {
    // IWRAM is left to the student, and none of these lines are theirs.
    section.region = section.region == Region::iwram ? Region::ewram : section.region;
    section.location = {};
    for (LineRow& row : section.lines) {
      row.location = {};
    }
  }
  return run_time;
}

} // namespace

std::vector<Section> run_time_sections(FirstError& errors) {
  static const RunTime run_time = compile_run_time();
  if (run_time.error) {
    errors.report({}, *run_time.error->message, run_time.error->details);
  }
  return run_time.sections;
}

std::vector<Section> linker_sections(ImageKind kind, const SymbolResolver& symbols) {
  return {header_section(kind), layout_section(kind, symbols),
          multiplication_section("__multiply_high", 0xE0C02091),           // smull r2, r0, r1, r0
          multiplication_section("__multiply_high_unsigned", 0xE0802091)}; // umull r2, r0, r1, r0
}

void record_layout(Pieces& pieces, const Layout& layout) {
  std::string& header = pieces.front().section.bytes;
  set_word(header, header.size() - 4, layout.stack_top);

  std::string words;
  for (const Region region : {Region::iwram, Region::ewram}) {
    const MemoryUse& use = layout.of(region);
    // A multiboot image is in EWRAM already.
    const uint32_t first = use.image == use.start ? use.filled_end : use.start;
    add_words(words,
              {use.image, first, (use.filled_end - first) / 4, (use.end - use.filled_end) / 4});
  }
  add_words(words, {layout.of(Region::ewram).end, layout.heap_end});
  for (Piece& piece : pieces) {
    if (piece.origin == Origin::linker && piece.section.name == layout_symbol) {
      piece.section.bytes.replace(0, words.size(), words);
    }
  }
}

} // namespace subpixel::cc::arm

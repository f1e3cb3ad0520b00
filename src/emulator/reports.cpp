#include "emulator/reports.hpp"

#include "base/number_text.hpp"
#include "cc/lexer/characters.hpp"

namespace subpixel::emulator {
namespace {

using hardware::Crash;
namespace io = hardware::io;

std::string words_for(const hardware::Processor& processor) {
  switch (processor.crash()) {
  case Crash::no_code_there:
    return translate(tr("gba.crash.noCode", "address"), {format_hex(processor.address(), 8)});
  case Crash::not_an_instruction:
    return translate(tr("gba.crash.notAnInstruction"));
  default:
    return translate(tr("gba.crash.biosNeverEnds"));
  }
}

bridge::CodeState state_of(const Playback& playback) {
  using bridge::CodeState;
  const hardware::Gba& gba = playback.processor().gba();
  if (playback.processor().crash() != Crash::none) {
    return CodeState::failed;
  }
  if (playback.profiler().has_ended()) {
    return CodeState::finished;
  }
  const bool takes_interrupts =
      gba.peek(io::interrupt_master) != 0 && gba.peek(io::interrupt_enable) != 0;
  return playback.profiler().is_in_empty_loop() && !takes_interrupts ? CodeState::resting
                                                                     : CodeState::running;
}

// The last turn, unless the program has since gone much longer without waiting.
const Tally& tally_to_show(const Profiler& profiler) {
  constexpr int frames_of_patience = 30;
  const Tally* last = profiler.last_turn();
  const Tally& unfinished = profiler.unfinished_turn();
  const bool is_current = last != nullptr && unfinished.frames < last->frames + frames_of_patience;
  return is_current ? *last : unfinished;
}

double work_at(const Tally& tally, Place place) {
  return static_cast<double>(tally.at(Use::instructions, place) + tally.at(Use::library, place) +
                             tally.at(Use::dma, place));
}

void add_piece(bridge::LineCost& cost, const Tally& tally, const OwnCode& piece) {
  for (Place place = piece.first_place; place < piece.place_of(piece.end); place++) {
    cost.cycles += work_at(tally, place);
    cost.library += static_cast<double>(tally.at(Use::library, place));
    cost.dma += static_cast<double>(tally.at(Use::dma, place));
    cost.waiting += static_cast<double>(tally.at(Use::waiting, place));
  }
}

bridge::List<bridge::LineCost> costs_of_lines(const CodeMap& map, const Tally& tally) {
  std::map<std::pair<int, int>, bridge::LineCost> lines;
  for (const LinePiece& piece : map.pieces()) {
    const cc::SourceLocation location = piece.location;
    auto found = lines.find({location.file, location.line});
    if (found == lines.end()) {
      const SourceFunction function = map.function_around(location);
      const bridge::LineCost nothing{.file = map.path_of(location),
                                     .line = location.line,
                                     .function = function.name,
                                     .function_line = function.line,
                                     .cycles = 0,
                                     .library = 0,
                                     .dma = 0,
                                     .waiting = 0};
      found = lines.emplace(std::pair(location.file, location.line), nothing).first;
    }
    add_piece(found->second, tally, piece.code);
  }
  bridge::List<bridge::LineCost> list;
  for (const auto& [place, cost] : lines) {
    list.add(cost);
  }
  return list;
}

} // namespace

bridge::CodeReport report_of(const Playback& playback) {
  constexpr uint16_t sound_is_on = 0x80;
  const hardware::Processor& processor = playback.processor();
  const Tally* turn = playback.profiler().last_turn();
  const cc::SourceLocation location = playback.map().location_of_place(playback.profiler().place());
  const std::string file = playback.map().path_of(location);
  const vm::Output output = playback.output();
  bridge::CodeReport report{
      .output = cc::valid_utf8(output.text()),
      .error = std::nullopt,
      .cycles = turn != nullptr ? std::optional(static_cast<double>(turn->worked)) : std::nullopt,
      .warnings = {},
      .state = state_of(playback),
      .notes = {},
      .file = file,
      .line = location.line,
      .has_sound = (processor.gba().peek(io::soundcnt_x) & sound_is_on) != 0,
      .has_dropped_lines = output.has_dropped_lines(),
      .cycles_a_frame = hardware::cycles_a_frame,
      .is_exact = true};
  if (processor.crash() != Crash::none) {
    report.error = {file, location.line, location.column, location.length, words_for(processor), 0,
                    ""};
  }
  return report;
}

std::optional<bridge::Profile> profile_of(const Playback& playback) {
  const Tally& tally = tally_to_show(playback.profiler());
  if (tally.frames == 0) {
    return std::nullopt;
  }
  return bridge::Profile{.frames = tally.frames,
                         .has_waited = &tally == playback.profiler().last_turn(),
                         .work = static_cast<double>(tally.worked),
                         .waiting = static_cast<double>(tally.waited),
                         .interrupts = work_at(tally, interrupts),
                         .elsewhere = work_at(tally, elsewhere),
                         .lines = costs_of_lines(playback.map(), tally)};
}

bridge::List<bridge::AssemblyRow> assembly_of(const Playback& playback, std::string_view file,
                                              int line) {
  // A line that is a whole generated table of code would fill the page.
  constexpr int most_rows = 400;
  const CodeMap& map = playback.map();
  const Tally& tally = tally_to_show(playback.profiler());
  const auto namer = [&map](uint32_t address) { return map.name_of(address); };
  bridge::List<bridge::AssemblyRow> rows;
  int count = 0;
  for (const auto& [code, location] : map.pieces()) {
    if (location.line != line || map.path_of(location) != file) {
      continue;
    }
    for (uint32_t at = code.start; at < code.end && count++ < most_rows;) {
      const auto [text, size, target] = playback.processor().disassemble(at, code.is_thumb, namer);
      bridge::LineCost cost{"", 0, "", 0, 0, 0, 0, 0};
      add_piece(cost, tally, {at, at + size, code.place_of(at)});
      const bool stays_inside = target && map.section_at(*target) == map.section_at(at);
      rows.add(bridge::AssemblyRow{.address = static_cast<int>(at),
                                   .size = static_cast<int>(size),
                                   .label = cc::valid_utf8(map.name_of(at)),
                                   .text = cc::valid_utf8(text),
                                   .is_thumb = code.is_thumb,
                                   .cycles = cost.cycles,
                                   .library = cost.library,
                                   .dma = cost.dma,
                                   .waiting = cost.waiting,
                                   .target_line = stays_inside
                                                      ? std::optional(map.location_at(*target).line)
                                                      : std::nullopt});
      at += size;
    }
  }
  return rows;
}

std::string peek(const hardware::Processor& processor, uint32_t at, size_t count) {
  std::string bytes(std::min(count, hardware::largest_rom), '\0');
  for (char& byte : bytes) {
    byte = static_cast<char>(processor.peek(at & ~1U) >> 8 * (at % 2));
    at++;
  }
  return bytes;
}

std::optional<bridge::PixelOrigin> origin_of_pixel(const hardware::Gba& gba, int x, int y) {
  if (x < 0 || x >= 240 || y < 0 || y >= 160) {
    return std::nullopt;
  }
  const hardware::PixelSource source = gba.source_of_pixel(x, y);
  return bridge::PixelOrigin{.source = static_cast<bridge::PixelSource>(source.kind),
                             .layer = source.layer,
                             .tile = source.tile,
                             .color = source.palette_entry,
                             .address = static_cast<int>(source.address),
                             .places = {}};
}

} // namespace subpixel::emulator

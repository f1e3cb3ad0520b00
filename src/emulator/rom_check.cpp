#include "emulator/rom_check.hpp"

#include "emulator/playback.hpp"

namespace subpixel::emulator {
namespace {

constexpr size_t header_bytes = 192;

struct OtherFormat {
  size_t offset = 0;
  std::string_view signature;
  Text message;
};

constexpr auto other_formats = std::to_array<OtherFormat>({
    {0, "PK\x03\x04", tr("gba.badRom.archive")},
    {0, "PK\x05\x06", tr("gba.badRom.archive")},
    {0, "7z\xBC\xAF", tr("gba.badRom.archive")},
    {0, "Rar!", tr("gba.badRom.archive")},
    {0, "\x1F\x8B\x08", tr("gba.badRom.archive")},
    {0, "\x89PNG", tr("gba.badRom.picture")},
    {0, "\xFF\xD8\xFF", tr("gba.badRom.picture")},
    {0, "\177ELF", tr("gba.badRom.elf")},
    // Each of these is the start of the logo in that console's header.
    {0x104, "\xCE\xED\x66\x66\xCC\x0D", tr("gba.badRom.gameBoy")},
    {0xC0, "\x24\xFF\xAE\x51\x69\x9A", tr("gba.badRom.ds")},
});

bool begins_with_branch(std::string_view file) {
  return file.size() >= 4 && file[3] == '\xEA';
}

// A header has no length in it, so the sign of a missing end is that the program soon goes there.
bool runs_off_its_end(std::string_view file) {
  constexpr int frames_tried = 10;
  const bool is_multiboot = hardware::looks_multiboot(file);
  Playback trial(file, is_multiboot, {});
  for (int frame = 0; frame < frames_tried; frame++) {
    trial.add_frame(0);
  }
  while (trial.is_behind()) {
    trial.catch_up();
  }
  const uint32_t at = trial.processor().address();
  const uint32_t offset = at - (is_multiboot ? hardware::ewram_start : hardware::rom_start);
  const size_t region_size = is_multiboot ? size_t{1} << 24 : hardware::largest_rom;
  return offset >= file.size() && offset < region_size && trial.processor().peek(at & ~1U) == 0;
}

} // namespace

std::optional<std::string> problem_with_rom(std::string_view file) {
  if (file.empty()) {
    return translate(tr("gba.badRom.empty"));
  }
  for (const auto& [offset, signature, message] : other_formats) {
    if (offset < file.size() && file.substr(offset).starts_with(signature)) {
      return translate(message);
    }
  }
  if (file.size() > hardware::largest_rom) {
    return translate(tr("gba.badRom.tooLarge"));
  }
  if (!begins_with_branch(file)) {
    return translate(tr("gba.badRom.noHeader"));
  }
  if (file.size() <= header_bytes || runs_off_its_end(file)) {
    return translate(tr("gba.badRom.cutOff", "bytes"), {std::to_string(file.size())});
  }
  return std::nullopt;
}

} // namespace subpixel::emulator

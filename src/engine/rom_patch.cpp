#include "engine/rom_patch.hpp"

#include <cstring>

#include "engine/rom_settings.hpp"

namespace subpixel {

bool patch_rom(const Session& session, std::span<char> rom) {
  RomSettings settings;
  const size_t start = std::string_view(rom.data(), rom.size()).find(settings.mark);
  const auto fill_rom = session.spec().fill_rom;
  if (fill_rom == nullptr || start == std::string_view::npos ||
      rom.size() - start < sizeof settings) {
    return false;
  }
  fill_rom(session.values(), settings);
  std::memcpy(rom.data() + start, &settings, sizeof settings);
  return true;
}

} // namespace subpixel

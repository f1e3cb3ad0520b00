#include "vm/inspection.hpp"

#include "cc/lexer/characters.hpp"

namespace subpixel::vm {
namespace {

constexpr size_t most_listed = 2000;

const hardware::Gba& hardware_of(const Machine& machine) {
  if (machine.gba() != nullptr) {
    return *machine.gba();
  }
  static const hardware::Gba untouched;
  return untouched;
}

bool is_worth_listing(const Region& region) {
  if (region.kind != Region::Kind::variable) {
    return region.kind != Region::Kind::freed_block;
  }
  return !region.variable->name.empty() && !region.variable->location.is_hidden();
}

} // namespace

std::string peek(const Machine& machine, uint32_t at, size_t count) {
  const hardware::Gba& gba = hardware_of(machine);
  std::string bytes(std::min<size_t>(count, rom_bytes), '\0');
  for (char& byte : bytes) {
    byte = static_cast<char>(Memory::has(at) ? machine.memory().read(at, 1)
                                             : gba.peek(at & ~1U) >> 8 * (at % 2));
    at++;
  }
  return bytes;
}

bridge::List<bridge::MemoryObject> memory_objects_of(const Machine& machine) {
  const Objects& objects = machine.objects();
  bridge::List<bridge::MemoryObject> list;
  for (const auto regions :
       {objects.from(first_global_object), std::span(objects.heap().blocks())}) {
    size_t count = 0;
    for (const Region& region : regions) {
      if (is_worth_listing(region) && count++ < most_listed) {
        const bool has_type = region.kind == Region::Kind::variable;
        list.add(bridge::MemoryObject{
            .name = valid_utf8(machine.name_of(region)),
            .type = has_type ? valid_utf8(region.variable->type->spelling()) : "",
            .address = static_cast<int>(region.address),
            .size = static_cast<int>(region.size)});
      }
    }
  }
  return list;
}

std::optional<bridge::PixelOrigin> origin_of_pixel(const Machine& machine, int x, int y) {
  if (!machine.has_set_display() || x < 0 || x >= 240 || y < 0 || y >= 160) {
    return std::nullopt;
  }
  const hardware::PixelSource source = machine.gba()->source_of_pixel(x, y);
  bridge::PixelOrigin origin{.source = static_cast<bridge::PixelSource>(source.kind),
                             .layer = source.layer,
                             .tile = source.tile,
                             .color = source.palette_entry,
                             .address = static_cast<int>(source.address),
                             .places = {}};
  for (const SourceLocation& place : machine.last_writers(source.address)) {
    if (!place.is_hidden()) {
      origin.places.add(
          bridge::CodePlace{machine.program().files[static_cast<size_t>(place.file)], place.line});
    }
  }
  return origin;
}

} // namespace subpixel::vm

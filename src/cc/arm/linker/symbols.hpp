// Finds what each name refers to, and so which sections are needed.
#pragma once

#include <unordered_map>

#include "cc/arm/linker/pieces.hpp"

namespace subpixel::cc::arm {

class SymbolResolver {
public:
  // The sections must outlive the resolver, which moves from those that it keeps.
  void offer(std::vector<Section>& sections, Origin origin);

  // Null if that origin has no such symbol.
  [[nodiscard]] const Section* section_of(std::string_view name, Origin origin) const;

  // The linker's section with that symbol, and then all that it leads to.
  [[nodiscard]] Pieces keep_from(std::string_view root, FirstError& errors);

private:
  struct Definition {
    Section* section = nullptr;
    uint32_t offset = 0;
    Symbol::Kind kind = Symbol::Kind::data;
  };

  std::optional<Target> resolve(const std::string& name, Origin user, Pieces& pieces);

  std::array<std::unordered_map<std::string, Definition>, 5> definitions_;
  std::unordered_map<const Section*, Piece*> kept_;
};

} // namespace subpixel::cc::arm

// Where the library declares each name, so that a program pays only for those that it uses.
#pragma once

#include <map>

#include "cc/parser/syntax.hpp"

namespace subpixel::cc {

struct LibraryIndex {
  explicit LibraryIndex(const syntax::Items& items);

  std::map<std::string, std::vector<const syntax::Declaration*>> declarations;
  // The type whose braces define each.
  std::map<std::string, const syntax::TypeName*> enumerators;
  std::map<std::string, const syntax::TypeName*> tags;

private:
  void add_types(const syntax::TypeName* type);
};

} // namespace subpixel::cc

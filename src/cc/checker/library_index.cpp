#include "cc/checker/library_index.hpp"

namespace subpixel::cc {

LibraryIndex::LibraryIndex(const syntax::Items& items) {
  for (const syntax::Statement* item : items) {
    for (const syntax::Declaration& declaration : item->declarations) {
      declarations[declaration.name.text].push_back(&declaration);
    }
    if (!item->declarations.empty()) {
      add_types(item->declarations.front().type);
    }
  }
  declarations.erase("");
  tags.erase("");
}

void LibraryIndex::add_types(const syntax::TypeName* type) {
  while (type != nullptr && type->inner != nullptr) {
    type = type->inner;
  }
  if (type == nullptr || !type->has_list) {
    return;
  }
  tags[type->name.text] = type;
  const syntax::TypeName* previous = nullptr;
  for (const syntax::Declaration& part : type->list) {
    if (type->kind == syntax::TypeName::Kind::enumeration) {
      enumerators[part.name.text] = type;
    } else if (part.type != nullptr && part.type->has_list && part.type != previous) {
      add_types(previous = part.type);
    }
  }
}

} // namespace subpixel::cc

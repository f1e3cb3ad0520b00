#include "labs/catalog.hpp"

#include <array>

namespace subpixel {

#define SUBPIXEL_LAB(name)                                                                         \
  namespace name {                                                                                 \
  const LabSpec& spec();                                                                           \
  }
#include "labs/lab_list.inc"
#undef SUBPIXEL_LAB

Catalog lab_catalog() {
  static const std::array specs{
#define SUBPIXEL_LAB(name) &name::spec(),
#include "labs/lab_list.inc"
#undef SUBPIXEL_LAB
  };
  return specs;
}

} // namespace subpixel

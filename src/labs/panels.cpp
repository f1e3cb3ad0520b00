#include "labs/panels.hpp"

#include <cstdlib>

namespace subpixel {

#define SUBPIXEL_LAB(name)                                                                         \
  namespace name {                                                                                 \
  std::unique_ptr<ui::Panel> make_panel();                                                         \
  }
#include "labs/lab_list.inc"
#undef SUBPIXEL_LAB

std::unique_ptr<ui::Panel> make_panel_for(const LabSpec& spec) {
#define SUBPIXEL_LAB(lab)                                                                          \
  if (spec.name == #lab) {                                                                         \
    return lab::make_panel();                                                                      \
  }
#include "labs/lab_list.inc"
#undef SUBPIXEL_LAB
  std::abort();
}

} // namespace subpixel

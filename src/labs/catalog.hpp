#pragma once

#include "engine/session.hpp"

namespace subpixel {

// The labs of lab_list.inc, in its order.
[[nodiscard]] Catalog lab_catalog();

} // namespace subpixel

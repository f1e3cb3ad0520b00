#include "workbench/cycle_costs.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/costs.hpp"

namespace subpixel::workbench {

// CycleCosts lists them in the table's order.
cc::CycleCosts cycle_costs_in(Placement placement) {
  const Costs& costs = costs_in(placement);
  std::array<double, operation_count + further_operation_count> all{};
  std::ranges::copy(costs.further_operations, std::ranges::copy(costs.operations, all.begin()).out);
  return std::bit_cast<cc::CycleCosts>(all);
}

} // namespace subpixel::workbench

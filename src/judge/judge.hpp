// The one judge of students' functions, in the page, in the site builder and in `subpixel grade`.
#pragma once

#include "judge/observation.hpp"
#include "judge/verdict.hpp"

namespace subpixel::judge {

[[nodiscard]] Verdict judge(const Exercise& exercise,
                            const std::shared_ptr<const cc::Program>& program);

// `cycles` has the exact count of each case, up to the first that is over the budget.
[[nodiscard]] Verdict weigh(const Exercise& exercise,
                            const std::shared_ptr<const cc::Program>& program, Verdict right,
                            const std::vector<double>& cycles);

// comparison.cpp. It has no message if the call has done what the case wants.
[[nodiscard]] Verdict compare(const Exercise& exercise, const Case& wanted,
                              const Observation& seen);

// rules.cpp. It has no message unless a call could reach something that is forbidden.
[[nodiscard]] Verdict check_rules(const Exercise& exercise, const cc::Program& program);

// spread.cpp. These take any method that spreads its points evenly.
[[nodiscard]] Verdict judge_disc(FunctionRunner& runner);
[[nodiscard]] Verdict judge_sphere(FunctionRunner& runner);

} // namespace subpixel::judge

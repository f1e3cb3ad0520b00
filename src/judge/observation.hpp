// Runs one case, and notes all that the call does.
#pragma once

#include "judge/exercise.hpp"
#include "judge/function_runner.hpp"
#include "judge/pixels.hpp"
#include "vm/leaves.hpp"

namespace subpixel::judge {

// The name under which a function's result is read. No variable can have it.
inline constexpr std::string_view result_name = "return";

struct Variables {
  // Those of the exercise's declarations.
  std::vector<vm::Reading> globals;
  // After the call, the result comes last among these.
  std::vector<vm::Reading> arguments;
};

struct Observation {
  bool has_returned = false;
  Variables before;
  Variables after;
  std::string output;
  Pixels pixels;
};

// A lab's own call has its arguments as the inputs. A case has its number after those.
[[nodiscard]] Numbers inputs_of_case(size_t index);

[[nodiscard]] Observation observe(const Exercise& exercise, FunctionRunner& runner,
                                  const Numbers& inputs);

// About to make that call. A case comes after the earlier ones, which a static variable remembers.
[[nodiscard]] vm::Machine machine_before(const Exercise& exercise,
                                         const std::shared_ptr<const cc::Program>& program,
                                         const Numbers& inputs);

} // namespace subpixel::judge

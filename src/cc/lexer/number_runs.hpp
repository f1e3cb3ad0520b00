// Reads a long list of plain numbers straight from its bytes. A token for each would make a
// picture cost far more than all the rest of its program.
#pragma once

#include "cc/lexer/token.hpp"

namespace subpixel::cc {

// Adds the numbers at the start of `text` to `run`, as long as each is a whole item of a list.
// Returns the bytes up to the end of the last.
[[nodiscard]] size_t read_number_run(std::string_view text, NumberRun& run);

} // namespace subpixel::cc

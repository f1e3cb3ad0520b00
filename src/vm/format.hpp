// printf's formats, with each value checked against its conversion.
#pragma once

#include <functional>
#include <span>

#include "vm/names.hpp"

namespace subpixel::vm {

struct Argument {
  Scalar type = Scalar::i32;
  Word value = 0;
};

using StringReader = std::function<std::string(Word pointer, size_t most)>;

[[nodiscard]] std::string format_text(std::string_view format, std::span<const Argument> arguments,
                                      const StringReader& read_string, FirstError& errors);

} // namespace subpixel::vm

// printf's formats, with each value checked against its conversion.
#pragma once

#include <functional>

#include "vm/names.hpp"

namespace subpixel::vm {

struct Argument {
  Scalar type = Scalar::i32;
  Word value = 0;
};

// What a format needs of the machine.
struct FormatContext {
  // None if there are no more.
  std::function<std::optional<Argument>(Scalar wanted)> next_argument;
  std::function<std::string(Word pointer, size_t most)> read_string;
  // Returns whether to go on.
  std::function<bool(const Text& message, MessageArguments details)> report;
};

[[nodiscard]] std::string format_text(std::string_view format, const FormatContext& context);

} // namespace subpixel::vm

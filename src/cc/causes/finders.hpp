// Each finder looks for one kind of cause, in the source as it was written.
#pragma once

#include "cc/causes/messages.hpp"
#include "cc/sources/units.hpp"

namespace subpixel::cc {

// The tokens of one line.
using Line = TokenSpan;

[[nodiscard]] std::vector<Line> lines_of(TokenSpan tokens);
[[nodiscard]] bool is_syntax_error(const Diagnostic& error);

// `unit` is the one that has the error, and `line` is the error's.
[[nodiscard]] std::optional<Diagnostic>
cause_in_macros(const Diagnostic& error, Line line, const SourceFiles& sources, const Unit& unit);
[[nodiscard]] std::optional<Diagnostic>
cause_in_braces(const Diagnostic& error, const std::vector<Line>& lines, const Unit& unit);
[[nodiscard]] std::optional<Diagnostic>
cause_in_other_files(const Diagnostic& error, SourceFiles& sources, const Unit& unit);
// `above` is the line before, and may be empty. It returns `error` if it finds nothing.
[[nodiscard]] Diagnostic cause_in_line(const Diagnostic& error, Line above, Line line);

} // namespace subpixel::cc

// What a program may not exceed. docs/students/writing-c.md states the same figures.
#pragma once

namespace subpixel::cc::limits {

constexpr int source_bytes = 65'536;
// Of brackets, blocks, operators, types and macro calls.
constexpr int nesting = 250;
// Tokens, and bytes of their text, that all macros together may produce.
constexpr int expanded_tokens = 100'000;
constexpr int expanded_bytes = 1'000'000;
// A GBA's external RAM, and so the most that one function's arrays and structs can take.
constexpr int memory_bytes = 262'144;
constexpr int call_depth = 16'384;
// Of one format, and of the latest lines that are kept.
constexpr int output_bytes = 65'536;

} // namespace subpixel::cc::limits

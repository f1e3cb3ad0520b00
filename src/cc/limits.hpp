// What a program may not exceed. docs/students/the-language.md and writing-c.md state the same
// figures.
#pragma once

namespace subpixel::cc::limits {

// Of a whole project.
constexpr int files = 500;
constexpr int source_bytes = 4'194'304;
constexpr int include_depth = 200;
// Of brackets, blocks, operators, types and macro calls.
constexpr int nesting = 250;
constexpr int branches = 1'000;
// Of the types that a type is made of, with all of a function's parameters.
constexpr int type_weight = 250;
constexpr int alignment = 65'536;
constexpr int macro_parameters = 256;
constexpr int arguments = 1'000;
// Tokens, and bytes of their text, that one use of a macro may produce.
constexpr int expanded_tokens = 500'000;
constexpr int expanded_bytes = 5'000'000;
// What the preprocessor may read and produce for all files together. A long token counts as
// several.
constexpr int project_tokens = 3'000'000;
constexpr int instructions = 2'000'000;
// Of one variable. A cartridge holds no more.
constexpr int object_bytes = 33'554'432;
// Of the first values of all variables, counting each copy of a header's.
constexpr int filled_bytes = 4 * object_bytes;
constexpr int warnings = 1'000;
// A GBA's external RAM, and so the most that one function's arrays and structs can take.
constexpr int memory_bytes = 262'144;
constexpr int call_depth = 16'384;
// Of one format, and of the latest lines that are kept.
constexpr int output_bytes = 65'536;

} // namespace subpixel::cc::limits

// The second stage: carries out the # lines, and expands macros.
#pragma once

#include "cc/lexer/token.hpp"

namespace subpixel::cc {

// Works out an #if, whose tokens are by then only numbers and operators.
using ConditionTest = bool (*)(Tokens condition, FirstError& errors);

[[nodiscard]] Tokens preprocess(const Tokens& source, ConditionTest is_true, FirstError& errors);

} // namespace subpixel::cc

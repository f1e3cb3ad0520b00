// A compile error often shows some way from its cause, which the source as written may give away.
#pragma once

#include "script/compile.hpp"
#include "script/lexer/token.hpp"

namespace subpixel::script {

// `fault` itself, if nothing better is known.
[[nodiscard]] Fault likely_cause(const Fault& fault, const Tokens& written);

// For a fault in the harness: the function or the struct of the student's that does not fit it.
[[nodiscard]] Fault wrong_signature(const Fault& fault, const Tokens& written,
                                    const Harness& harness);

} // namespace subpixel::script

// A compile error often shows some way from its cause, which the source as written may give away.
#pragma once

#include "cc/compile.hpp"
#include "cc/sources/units.hpp"

namespace subpixel::cc {

// `error` itself, if nothing better is known. `unit` has read the error's file.
[[nodiscard]] Diagnostic likely_cause(const Diagnostic& error, SourceFiles& sources,
                                      const Unit& unit);

// For a fault in the harness: the function or the struct of the student's that does not fit it.
[[nodiscard]] Diagnostic wrong_signature(const Diagnostic& error, const Tokens& source_tokens,
                                         const Harness& harness);

} // namespace subpixel::cc

// A student's function or struct that does not fit an exercise's harness.
#include "cc/causes/causes.hpp"
#include "cc/causes/finders.hpp"

namespace subpixel::cc {

Diagnostic wrong_signature(const Diagnostic& error, const Tokens& source_tokens,
                           const Harness& harness) {
  std::optional<SourceLocation> record;
  std::optional<SourceLocation> function;
  SourceLocation last_function{1, 1};
  int depth = 0;
  for (const Line line : lines_of(source_tokens)) {
    for (size_t i = 0; i < line.size() && !line.front().is("#"); i++) {
      const Token& token = line[i];
      const Token& next = &token == &source_tokens.back() ? token : (&token)[1];
      if (depth == 0 && token.is_name() && next.is("(")) {
        last_function = token.location;
        function = token.is(harness.function) ? token.location : function;
      } else if (next.is("{") && error.details[0] == "struct " + token.text) {
        record = token.location;
      }
      depth += (is_among(token.text, " { ( ") ? 1 : 0) - (is_among(token.text, " } ) ") ? 1 : 0);
    }
  }
  return {record.value_or(function.value_or(last_function)),
          &message::wrong_signature,
          {harness.prototype}};
}

} // namespace subpixel::cc

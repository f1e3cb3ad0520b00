// GCC's attributes.
#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view meaningful_attributes =
    " packed aligned section weak constructor cleanup alias target noinline ";
constexpr std::string_view unsupported_attributes =
    " weakref ifunc vector_size transparent_union scalar_storage_order ";
// They steer an optimiser, a linker or GCC's warnings.
constexpr std::string_view harmless_attributes =
    " long_call short_call interrupt isr naked pcs unused used retain noclone "
    "noipa always_inline gnu_inline flatten artificial noreturn hot cold const pure leaf nothrow "
    "malloc alloc_size alloc_align assume_aligned nonnull returns_nonnull returns_twice format "
    "format_arg sentinel access nonstring warn_unused_result deprecated warning error fallthrough "
    "optimize visibility externally_visible common nocommon noinit may_alias destructor "
    "no_instrument_function no_reorder designated_init gcc_struct no_stack_protector copy ";

Token without_underscores(Token name) {
  if (name.text.size() > 4 && name.text.starts_with("__") && name.text.ends_with("__")) {
    name.text = name.text.substr(2, name.text.size() - 4);
  }
  return name;
}

} // namespace

// attributes = ("__attribute__" "(" "(" attribute? ("," attribute?)* ")" ")")*
void Parser::accept_attributes(syntax::Attributes& attributes) {
  while (accept("__attribute__")) {
    expect("(");
    expect("(");
    do {
      if (peek().is_name()) {
        attribute(attributes);
      }
    } while (accept(","));
    expect(")");
    expect(")");
  }
}

void Parser::skip_attributes() {
  syntax::Attributes ignored;
  accept_attributes(ignored);
}

// attribute = name ("(" arguments? ")")?
void Parser::attribute(syntax::Attributes& attributes) {
  const NestingGuard nesting(*this);
  const Token name = without_underscores(advance());
  if (attributes.size() > limits::nesting) {
    errors_.report_nesting(name.location);
  } else if (is_among(name.text, meaningful_attributes)) {
    const bool has_argument = peek().is("(") && !peek(1).is(")");
    attributes.push_back({name, has_argument ? parenthesized() : nullptr});
  } else if (name.is("mode") && accept("(")) {
    attributes.push_back(
        {name, new_expression(Expression::Kind::name, without_underscores(advance()))});
    expect(")");
  } else if (is_among(name.text, unsupported_attributes)) {
    errors_.report(name.location, message::unsupported, {name.text});
  } else if (!is_among(name.text, harmless_attributes)) {
    errors_.warn(name.location, message::unknown_attribute, {excerpt(name.text)});
  }
  if (peek().is("(")) {
    skip_brackets();
  }
}

void Parser::skip_brackets() {
  int depth = 0;
  do {
    depth += (peek().is("(") ? 1 : 0) - (peek().is(")") ? 1 : 0);
    advance();
  } while (depth > 0 && !is_at_end());
}

} // namespace subpixel::cc

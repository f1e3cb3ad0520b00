// Scopes, and what to say of a name that is in none.
#include <algorithm>
#include <ranges>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"
#include "cc/lexer/spelling.hpp"
#include "runtime/headers.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view needs_a_computer =
    " malloc calloc realloc free alloca scanf sscanf getchar gets fgets fopen fclose "
    "stdin stdout stderr FILE ";
constexpr std::string_view left_out =
    " qsort bsearch atof strtol strtod strtok strncat strdup clock sleep usleep div modf frexp "
    "ldexp random drand48 setjmp longjmp ";

} // namespace

const Checker::Symbol* Checker::find(const std::string& name) const {
  for (const Scope& scope : std::views::reverse(scopes_)) {
    if (const auto found = scope.symbols.find(name); found != scope.symbols.end()) {
      return &found->second;
    }
  }
  return nullptr;
}

void Checker::add(const Token& name, Symbol symbol) {
  symbol.location = name.location;
  const auto [entry, is_new] = scopes_.back().symbols.emplace(name.text, symbol);
  if (!is_new && !name.text.empty()) {
    report_error(name.location, message::declared_twice,
                 {name.text, std::to_string(entry->second.location.line)});
  }
}

Expression* Checker::named(const Token& name) {
  const Symbol* symbol = find(name.text);
  if (symbol == nullptr && name.is("__func__") && function_ != nullptr) {
    return string_constant(function_->name, name.location);
  }
  if (symbol == nullptr || symbol->alias != nullptr) {
    return report_undeclared(name);
  }
  if (symbol->enumerator != nullptr) {
    return make_constant(symbol->enumerator->type->scalar, symbol->enumerator->value,
                         name.location);
  }

  Expression* node = nullptr;
  if (Function* function = symbol->function) {
    function->first_use = function->first_use.value_or(name.location);
    function->is_recursive = function->is_recursive || function == function_;
    node = make(Expression::Kind::function, function->type, name.location);
    node->function = function;
  } else {
    Variable* variable = symbol->variable;
    variable->is_used = true;
    variable->may_be_unset = variable->may_be_unset || variable->is_being_initialized;
    node = make(Expression::Kind::variable, variable->type, name.location);
    node->variable = variable;
  }
  node->name = name.text;
  return node;
}

Expression* Checker::report_undeclared(const Token& name) {
  const std::string& text = name.text;
  for (const syntax::Statement* item : items_ != nullptr ? *items_ : Items{}) {
    for (const Declaration& later : item->declarations) {
      if (later.name.is(text)) {
        return report_error(name.location, message::declared_later,
                            {text, std::to_string(later.name.location.line)});
      }
    }
  }
  if (const std::string_view header = header_defining(text); !header.empty()) {
    return report_error(name.location, message::needs_header, {text, std::string(header)});
  }
  if (is_among(text, needs_a_computer)) {
    return report_error(name.location, message::unsupported_function, {text});
  }
  if (is_among(text, left_out) || text.starts_with("__builtin_")) {
    return report_error(name.location, message::unsupported_library, {text});
  }
  const std::string nearest = nearest_name(text);
  return report_error(name.location, nearest.empty() ? message::undeclared : message::misspelled,
                      {excerpt(text), nearest});
}

std::string Checker::nearest_name(const std::string& name) const {
  // As mathematics writes them.
  if (name == "pi" || name == "PI") {
    return "M_PI";
  }
  if (is_among(name, " arcsin arccos arctan ")) {
    return "a" + name.substr(3);
  }
  for (const Scope& scope : std::views::reverse(scopes_)) {
    for (const auto& [known, symbol] : scope.symbols) {
      if (!known.starts_with("__") && is_near(known, name)) {
        return known;
      }
    }
  }
  return "";
}

} // namespace subpixel::cc

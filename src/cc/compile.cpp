#include "cc/compile.hpp"

#include <algorithm>

#include "cc/bytecode/fast_ops.hpp"
#include "cc/bytecode/generator.hpp"
#include "cc/checker/checker.hpp"
#include "cc/diagnostics/causes.hpp"
#include "cc/diagnostics/order.hpp"
#include "cc/diagnostics/warnings.hpp"
#include "cc/lexer/lexer.hpp"
#include "cc/lexer/messages.hpp"
#include "cc/parser/parser.hpp"
#include "cc/preprocessor/preprocessor.hpp"
#include "runtime/builtins.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view library_text =
#include "embedded/library.c.inc"
    ;

bool is_true(Tokens condition, FirstError& errors) {
  const SourceLocation directive = condition.back().location;
  FirstError own;
  Parser parser(own);
  const syntax::Expression* test = parser.lone_expression(std::move(condition));
  CheckedProgram scratch;
  const bool holds = !own.any() && Checker(scratch, own).constant(*test)->value != 0;
  if (const std::optional<Diagnostic>& error = own.get()) {
    errors.report(directive, *error->message, error->details);
  }
  return holds;
}

Tokens hidden_tokens(const std::string& text, FirstError& errors) {
  Tokens tokens = tokens_of(text, errors);
  for (Token& token : tokens) {
    token.location = {};
  }
  tokens.emplace_back();
  return tokens;
}

// It is the same for every program, and so is parsed once.
struct Library {
  FirstError errors;
  Parser parser{errors};
  Checker::Items items =
      parser.file(hidden_tokens(builtin_prototypes() + std::string(library_text), errors));
};

// Returns the warnings that the syntax gives.
std::vector<Diagnostic> check(const Tokens& source_tokens, const Harness& harness,
                              CheckedProgram& program, FirstError& errors) {
  Tokens tokens = preprocess(source_tokens, is_true, errors);
  tokens.push_back(
      {.location = source_tokens.empty() ? SourceLocation{1, 1} : source_tokens.back().location});

  static const Library library;
  Parser parser(errors, library.parser);
  Checker checker(program, errors);
  Checker::Items provided = library.items;
  std::ranges::copy(parser.file(hidden_tokens(harness.before, errors)),
                    std::back_inserter(provided));
  const Checker::Items files[] = {provided, parser.file(std::move(tokens)),
                                  parser.file(hidden_tokens(harness.after, errors))};
  for (const Checker::Items& file : files) {
    if (!errors.any()) {
      checker.file(file);
    }
  }
  if (!errors.any()) {
    checker.finish(harness.after.empty() ? "main" : "__try");
  }
  return errors.any() ? std::vector<Diagnostic>{} : syntax_warnings(parser.tree(), source_tokens);
}

} // namespace

Compiled compile(const Project& project, const Options& options) {
  const std::string_view source = *project.begin()->second;
  const auto& [cycle_costs, harness, is_multiboot] = options;
  if (source.size() > limits::source_bytes) {
    return {.error = Diagnostic{
                {1, 1}, &message::source_too_long, {std::to_string(limits::source_bytes)}}};
  }
  FirstError errors;
  auto program = std::make_shared<Program>(Program{std::make_unique<CheckedProgram>()});
  program->is_multiboot = is_multiboot;
  program->files = {"main.c"};
  const Tokens source_tokens = tokens_of(source, errors);
  std::vector<Diagnostic> warnings = check(source_tokens, harness, *program->checked, errors);
  if (!errors.any()) {
    Generator(*program, errors).generate();
  }
  if (const std::optional<Diagnostic>& error = errors.get()) {
    const bool is_in_harness = error->location.is_hidden() && !harness.function.empty();
    return {.error = is_in_harness ? wrong_signature(*error, source_tokens, harness)
                                   : likely_cause(*error, source_tokens)};
  }

  for (CompiledFunction& routine : program->routines) {
    const Function* function = routine.function;
    if (function != nullptr && function->body == nullptr && function->location.is_hidden()) {
      routine.builtin = builtin_named(function->name);
    }
  }
  std::ranges::copy(program->warnings, std::back_inserter(warnings));
  estimate_costs(*program, cycle_costs);
  choose_fast_ops(*program);
  warn_of_idle_loops(*program->checked, warnings);
  warn_of_unsequenced(*program->checked, warnings);
  return {.program = std::move(program),
          .warnings = in_source_order(std::move(warnings)),
          .files = {"main.c"}};
}

} // namespace subpixel::cc

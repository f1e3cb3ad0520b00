// Defining macros, and finding their uses.
#include "cc/preprocessor/macros.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "cc/preprocessor/messages.hpp"

namespace subpixel::cc {
namespace {

bool follows_defined(const Tokens& output) {
  const size_t back = !output.empty() && output.back().is("(") ? 2 : 1;
  return output.size() >= back && output[output.size() - back].is("defined");
}

} // namespace

void TokenBudget::check(SourceLocation location, FirstError& errors) const {
  if (left < 0) {
    errors.report(location, message::too_many_tokens, {std::to_string(limits::project_tokens)});
  }
}

size_t Macros::Macro::parameter_named(const Token& name) const {
  const auto found = name.is_name() ? std::ranges::find(parameters, name.text) : parameters.end();
  return static_cast<size_t>(found - parameters.begin());
}

const Token* Macros::Input::peek() {
  for (; !pending.empty() && pending.back().kind == Token::Kind::end; pending.pop_back()) {
    open.back()->is_expanding = false;
    open.pop_back();
  }
  if (!pending.empty()) {
    return &pending.back();
  }
  return rest.empty() ? nullptr : rest.data();
}

Token Macros::Input::take() {
  if (pending.empty()) {
    return std::exchange(rest, rest.subspan(1)).front();
  }
  Token last = std::move(pending.back());
  pending.pop_back();
  return last;
}

void Macros::keep_present_ones() {
  for (const auto& [name, macro] : macros_) {
    kept_[name] = macro;
  }
}

void Macros::drop_students_own() {
  std::erase_if(macros_, [](const auto& named) { return !named.second.location.is_hidden(); });
  for (const auto& [name, macro] : kept_) {
    macros_[name] = macro;
  }
}

bool Macros::has(const std::string& name) const {
  return macros_.contains(name) ||
         is_among(name, " __FILE__ __LINE__ __COUNTER__ __has_include _Pragma ");
}

void Macros::define(TokenSpan line) {
  const Token& name = line.front();
  Macro macro{.location = name.location};
  line = line.subspan(1);
  if (!line.empty() && line[0].is("(") && !line[0].follows_space) {
    line = read_parameters(line, macro);
  }
  if (line.size() > 1 && line[0].is("=")) {
    errors_.warn(line[0].location, message::macro_with_equals, {name.text});
  }
  macro.body = line;
  Macro& entry = macros_[name.text];
  if (!entry.location.is_hidden() &&
      !std::ranges::equal(entry.body, macro.body, {}, &Token::text, &Token::text)) {
    errors_.warn(name.location, message::macro_redefined,
                 {name.text, excerpt(spelled(entry.body))});
  }
  entry = std::move(macro);
}

void Macros::push(const std::string& name) {
  const auto found = macros_.find(name);
  pushed_[name].push_back(found != macros_.end() ? std::optional(found->second) : std::nullopt);
  budget_.left -= found != macros_.end() ? static_cast<int>(found->second.parameters.size()) : 0;
}

void Macros::pop(const std::string& name) {
  const auto found = pushed_.find(name);
  if (found == pushed_.end() || found->second.empty()) {
    return;
  }
  macros_.erase(name);
  if (std::optional<Macro>& macro = found->second.back()) {
    macros_[found->first] = std::move(*macro);
  }
  found->second.pop_back();
}

// parameters = "(" (name ("," name)* ("..." | "," "...")? | "...")? ")"
TokenSpan Macros::read_parameters(TokenSpan line, Macro& macro) {
  macro.takes_arguments = true;
  if (line.size() > 1 && line[1].is(")")) {
    return line.subspan(2);
  }
  for (size_t i = 1; i + 1 < line.size() && (line[i].is_name() || line[i].is("...")); i += 2) {
    macro.parameters.push_back(line[i].is_name() ? std::string_view(line[i].text) : "__VA_ARGS__");
    i += line[i].is_name() && line[i + 1].is("...") && i + 2 < line.size() ? 1 : 0;
    macro.is_variadic = line[i].is("...");
    if (line[i + 1].is(")")) {
      return line.subspan(i + 2);
    }
    if (macro.is_variadic || !line[i + 1].is(",") ||
        macro.parameters.size() == limits::macro_parameters) {
      break;
    }
  }
  errors_.report(line[0].location, message::bad_macro_parameters,
                 {std::to_string(limits::macro_parameters)});
  return {};
}

Tokens Macros::expand_condition(TokenSpan input) {
  Tokens output;
  is_in_condition_ = true;
  expand(input, output);
  is_in_condition_ = false;
  return output;
}

void Macros::expand(TokenSpan source, Tokens& output, int depth) {
  if (depth > limits::nesting && !source.empty()) {
    errors_.report_nesting(source[0].location);
  }
  Input input{.rest = source};
  while (input.peek() != nullptr && !errors_.any()) {
    if (depth == 0 && input.pending.empty()) {
      tokens_made_ = 0;
      bytes_made_ = 0;
    }
    Token token = input.take();
    const bool may_expand = token.is_name() && !(is_in_condition_ && follows_defined(output));
    const auto found = may_expand ? macros_.find(token.text) : macros_.end();
    Macro* const macro = found == macros_.end() ? nullptr : &found->second;
    token.is_never_expanded = token.is_never_expanded || (macro != nullptr && macro->is_expanding);
    if (macro == nullptr && may_expand) {
      replace_if_built_in(token);
    }
    if (macro == nullptr || token.is_never_expanded ||
        (macro->takes_arguments && (input.peek() == nullptr || !input.peek()->is("(")))) {
      output.push_back(std::move(token));
      continue;
    }
    replace(token, *macro, input, depth);
  }
}

// The replacement goes to the front of the input, to be scanned again.
void Macros::replace(const Token& name, Macro& macro, Input& input, int depth) {
  Call call{name, macro, {}, depth};
  if (macro.takes_arguments) {
    call.arguments = take_arguments(name, macro, input);
  }
  Tokens body = substitute(call, macro.body);
  if (!body.empty()) {
    body[0].follows_space = name.follows_space;
    body[0].starts_line = name.starts_line;
  }
  macro.is_expanding = true;
  input.open.push_back(&macro);
  input.pending.emplace_back();
  std::ranges::move(body | std::views::reverse, std::back_inserter(input.pending));
}

void Macros::replace_if_built_in(Token& name) {
  if (!name.text.starts_with("__")) {
    return;
  }
  if (name.is("__LINE__") || name.is("__COUNTER__")) {
    const int64_t line = int64_t{name.location.line} + place.line_shift;
    name.text = std::to_string(name.is("__LINE__") ? line : counter_++);
    name.kind = Token::Kind::number;
  } else if (name.is("__INCLUDE_LEVEL__")) {
    name.text = std::to_string(place.include_level);
    name.kind = Token::Kind::number;
  } else if (is_among(name.text, " __FILE__ __FILE_NAME__ __BASE_FILE__ ")) {
    name.text = '"' + place.file + '"';
    name.kind = Token::Kind::string;
    count(name, name.location);
  }
}

std::vector<Tokens> Macros::take_arguments(const Token& name, const Macro& macro, Input& input) {
  const size_t wanted = macro.parameters.size();
  std::vector<Tokens> arguments(1);
  input.take();
  for (int depth = 0; !errors_.any();) {
    if (input.peek() == nullptr) {
      errors_.report(name.location, message::unclosed_macro, {name.text});
      break;
    }
    Token token = input.take();
    if (token.is(")") && depth-- == 0) {
      break;
    }
    depth += token.is("(") ? 1 : 0;
    const bool is_in_rest = macro.is_variadic && arguments.size() == wanted;
    if (token.is(",") && depth == 0 && !is_in_rest) {
      arguments.emplace_back();
    } else {
      count(token, name.location);
      arguments.back().push_back(std::move(token));
    }
  }

  const size_t given =
      wanted == 0 && arguments.size() == 1 && arguments[0].empty() ? 0 : arguments.size();
  const bool lacks_only_rest = macro.is_variadic && given + 1 == wanted;
  if (given != wanted && !lacks_only_rest) {
    errors_.report(name.location, message::macro_argument_count,
                   {name.text, std::to_string(wanted), std::to_string(given)});
  }
  arguments.resize(wanted);
  return arguments;
}

void Macros::count(const Token& token, SourceLocation location) {
  tokens_made_++;
  bytes_made_ += token.text.size();
  if (tokens_made_ > limits::expanded_tokens || bytes_made_ > limits::expanded_bytes) {
    errors_.report(
        location, message::macros_too_large,
        {std::to_string(limits::expanded_tokens), std::to_string(limits::expanded_bytes)});
  }
  budget_.spend(token);
  budget_.check(location, errors_);
}

} // namespace subpixel::cc

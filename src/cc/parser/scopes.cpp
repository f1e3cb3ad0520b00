// The names that have been declared: for the grammar, and for the editor.
#include <ranges>

#include "cc/parser/parser.hpp"

namespace subpixel::cc {

using syntax::Storage;

bool Parser::is_typedef_name(const Token& token) const {
  if (!is_plain_name(token)) {
    return false;
  }
  for (const Scope& scope : std::views::reverse(scopes_)) {
    if (const auto found = scope.names.find(token.text); found != scope.names.end()) {
      return found->second;
    }
  }
  return outer_ != nullptr && outer_->is_typedef_name(token);
}

// After an error, a scope is taken to reach the end of the file.
void Parser::close_scope() {
  const int last_line = (errors_.any() ? tokens_.back().location : after_previous()).line;
  for (const size_t index : scopes_.back().definitions) {
    definitions_[index].last_line = last_line;
  }
  scopes_.pop_back();
}

void Parser::declare_name(const Declaration& declared, std::string detail) {
  const bool is_typedef = declared.storage == Storage::is_typedef;
  const bool is_function = declared.type->kind == TypeName::Kind::function;
  scopes_.back().names[declared.name.text] = is_typedef;

  const size_t count = definitions_.size();
  const Definition::Kind kind =
      is_function ? Definition::Kind::function : Definition::Kind::variable;
  note_definition(declared.name, is_typedef ? Definition::Kind::type : kind, std::move(detail));
  if (definitions_.size() > count && !is_typedef) {
    Definition& noted = definitions_.back();
    noted.is_private = declared.storage == Storage::is_static || scopes_.size() > 1;
    noted.is_declaration = is_function ? !starts_body(declared)
                                       : declared.storage == Storage::is_extern && !peek().is("=");
  }
}

void Parser::note_definition(const Token& name, Definition::Kind kind, std::string detail) {
  const bool is_local = scopes_.size() > 1;
  const bool is_internal = is_local || name.text.starts_with('_') || name.text.ends_with('_');
  if (name.text.empty() || errors_.any() || (name.location.is_hidden() && is_internal)) {
    return;
  }
  if (is_local) {
    scopes_.back().definitions.push_back(definitions_.size());
  }
  definitions_.push_back({name.text, kind, std::move(detail), name.location, 0, true});
}

// The variables of `typedef struct { … } Ball;` are Balls, so its members are listed as Ball's.
void Parser::rename_owner(size_t first_definition, const Declaration& alias) {
  const std::string owner =
      joined(alias.type->is_union ? "union" : "struct", alias.type->name.text);
  for (Definition& member : std::span(definitions_).subspan(first_definition)) {
    std::string& detail = member.detail;
    if (member.kind == Definition::Kind::member && detail.ends_with(" in " + owner)) {
      detail.replace(detail.size() - owner.size(), owner.size(), excerpt(alias.name.text));
    }
  }
}

// The last token of the attribute that begins at `start`.
size_t Parser::end_of_attribute(size_t start) const {
  size_t last = start;
  for (int depth = 0; last + 1 < next_ && (depth > 0 || tokens_[last + 1].is("(")); last++) {
    depth += (tokens_[last + 1].is("(") ? 1 : 0) - (tokens_[last + 1].is(")") ? 1 : 0);
  }
  return last;
}

std::string Parser::type_spelling(size_t start, const Token& name) const {
  constexpr size_t most_tokens = 48;
  std::string text;
  for (size_t i = start; i < std::min(next_, start + most_tokens); i++) {
    const Token& token = tokens_[i];
    if (token.is("{") || token.is("asm") || (token.is("__attribute__") && !text.empty())) {
      break;
    }
    if (token.is("__attribute__")) {
      i = end_of_attribute(i);
    } else if (token.keyword != Keyword::storage && token.keyword != Keyword::specifier &&
               !(token.location == name.location && token.is(name.text))) {
      text += token.follows_space && !text.empty() ? " " : "";
      text += excerpt(token.text);
    }
  }
  return text;
}

std::string Parser::joined(std::string base, const std::string& rest) {
  return rest.empty() ? base : base.append(" ").append(rest);
}

} // namespace subpixel::cc

// The library's names, which are declared when they are first asked for.
#include <utility>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

bool Checker::is_library() const {
  return context_.library == this;
}

const Symbol* Checker::find_in_library(const std::string& name) const {
  const Symbol* symbol = context_.library != nullptr ? context_.library->provide(name) : nullptr;
  const bool is_static =
      symbol != nullptr &&
      ((symbol->function != nullptr && symbol->function->linkage == Linkage::internal) ||
       (symbol->variable != nullptr && symbol->variable->linkage == Linkage::internal));
  return is_static ? nullptr : symbol;
}

const Symbol* Checker::provide(const std::string& name) {
  const auto declared = [this, &name]() -> const Symbol* {
    const auto found = scopes_.front().symbols.find(name);
    return found == scopes_.front().symbols.end() ? nullptr : &found->second;
  };
  for (const LibraryIndex* index : context_.library_indexes) {
    if (declared() != nullptr) {
      break;
    }
    if (const auto found = index->declarations.find(name); found != index->declarations.end()) {
      for (const Declaration* declaration : found->second) {
        declare_at_file_scope(declaration, nullptr);
      }
    } else if (const auto type = index->enumerators.find(name); type != index->enumerators.end()) {
      declare_at_file_scope(nullptr, type->second);
    }
  }
  return declared();
}

const Tag* Checker::provide_tag(const std::string& name) {
  for (const LibraryIndex* index : context_.library_indexes) {
    const auto type = index->tags.find(name);
    if (type != index->tags.end() && !scopes_.front().tags.contains(name)) {
      declare_at_file_scope(nullptr, type->second);
    }
  }
  const auto found = scopes_.front().tags.find(name);
  return found == scopes_.front().tags.end() ? nullptr : &found->second;
}

// The need for it may come up anywhere, such as in the middle of a function.
void Checker::declare_at_file_scope(const Declaration* declaration, const TypeName* type) {
  std::vector<Scope> inner(std::make_move_iterator(scopes_.begin() + 1),
                           std::make_move_iterator(scopes_.end()));
  scopes_.resize(1);
  OpenFunction* const open = std::exchange(open_, nullptr);
  Uses* const uses = std::exchange(uses_, nullptr);
  const bool was_in_prototype = std::exchange(is_in_prototype_, false);
  if (declaration != nullptr) {
    Statement ignored;
    declare(*declaration, ignored);
  } else if (type != nullptr) {
    type_of(*type);
  }
  is_in_prototype_ = was_in_prototype;
  uses_ = uses;
  open_ = open;
  std::ranges::move(inner, std::back_inserter(scopes_));
}

Expression* Checker::call_library(const std::string& name, SourceLocation location,
                                  std::vector<Expression*> arguments) {
  const Symbol* symbol = context_.library != nullptr ? context_.library->provide(name) : nullptr;
  if (symbol == nullptr || symbol->function == nullptr) {
    return report_error(location, message::unsupported_library, {name});
  }
  return make_call(decayed(function_node(*symbol->function, location)), std::move(arguments),
                   {Token::Kind::name, name, location});
}

} // namespace subpixel::cc

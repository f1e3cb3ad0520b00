#include "cc/diagnostics/order.hpp"

#include <set>
#include <utility>

#include "cc/diagnostics/effects.hpp"
#include "cc/lexer/token.hpp"

namespace subpixel::cc {
namespace {

// These keep the cost in step with the source. Past them, a warning may be missed.
constexpr size_t most_touches = 64;
constexpr int most_rounds = 6;

// The one location that has no variable.
constexpr AccessPath printed_text{};

// Goes through one function. It counts a read only where the value that was there before the call
// can show in the result: not in `calls++`, nor in `if (n > most) most = n;`, nor after `i = 0`.
class Summariser {
public:
  Summariser(EffectFinder& finder, const Function& function) : finder_(finder) {
    for (const auto& [path, use] : walk(*function.body).effects) {
      const bool is_parameter = std::ranges::count(function.parameters, path.variable) > 0;
      const bool is_shared =
          path == printed_text || path.variable->is_static || (is_parameter && path.is_pointed_to);
      const bool has_moved = path.is_pointed_to && written_.contains({path.variable});
      if (is_shared && !has_moved && path.indexes == 0 && summary_.touches.size() < most_touches) {
        summary_.touches[path] = {use.read != nullptr || use.reading_call != nullptr,
                                  written_.contains(path)};
      }
    }
  }

  [[nodiscard]] Summary summary() const {
    return summary_;
  }

private:
  struct Walked {
    Effects effects;
    bool jumps = false;
  };

  static void forget_read(Use& use) {
    use.read = use.reading_call = nullptr;
  }

  Effects noted(Effects effects) {
    for (auto& [path, use] : effects) {
      if (assigned_.contains(path)) {
        forget_read(use);
      }
      if (use.write != nullptr || use.writing_call != nullptr) {
        written_.insert(path);
      }
    }
    return effects;
  }

  Effects value(const Expression* node) {
    return node != nullptr ? noted(finder_.of_value(*node)) : Effects{};
  }

  // An expression whose value is not used.
  Effects expression_statement(const Expression* node) {
    Effects effects = value(node);
    const bool is_store = node != nullptr && (node->is(Expression::Kind::assignment) ||
                                              node->is(Expression::Kind::update));
    if (const auto target = is_store ? path_of(*node->operands[0]) : std::nullopt) {
      Use& use = effects[*target];
      if (use.read == nullptr && use.reading_call == nullptr && assigned_.insert(*target).second) {
        assigned_in_order_.push_back(*target);
      }
      forget_read(use);
    }
    return effects;
  }

  // What it assigns may not have been assigned afterward.
  Walked maybe(const Statement& statement) {
    const size_t before = assigned_in_order_.size();
    Walked walked = walk(statement);
    for (; assigned_in_order_.size() > before; assigned_in_order_.pop_back()) {
      assigned_.erase(assigned_in_order_.back());
    }
    return walked;
  }

  Walked walk(const Statement& statement) {
    using Kind = Statement::Kind;
    if (statement.kind == Kind::declaration) {
      return {statement.variable->is_static ? Effects{}
                                            : noted(finder_.of_initializer(*statement.variable))};
    }
    const bool is_statement = statement.kind == Kind::expression;
    Effects own = is_statement ? expression_statement(statement.value) : value(statement.value);
    Walked whole{.jumps = statement.kind == Kind::return_statement};
    for (const Statement* part : statement.parts) {
      Walked walked = statement.kind == Kind::block ? walk(*part) : maybe(*part);
      merge(whole.effects, std::move(walked.effects));
      whole.jumps = whole.jumps || walked.jumps;
    }
    merge(whole.effects, value(statement.step));
    if (statement.kind == Kind::if_statement && !whole.jumps) {
      for (auto& [path, use] : own) {
        const auto inside = whole.effects.find(path);
        if (inside != whole.effects.end() && inside->second.write != nullptr) {
          forget_read(use);
        }
      }
    }
    merge(whole.effects, std::move(own));
    return whole;
  }

  EffectFinder& finder_;
  Summary summary_;
  std::set<AccessPath> written_;
  // Given a new value on every way to the statement at hand.
  std::set<AccessPath> assigned_;
  std::vector<AccessPath> assigned_in_order_;
};

} // namespace

// A function may call one that is further down, or itself, so it takes several rounds.
void warn_of_unsequenced(const CheckedProgram& program, std::vector<Diagnostic>& warnings) {
  std::vector<Summary> summaries(program.linked_functions.size());
  std::vector<const Function*> functions;
  for (const Function* function : program.linked_functions) {
    if (function->is_library && is_among(function->name, " printf iprintf puts putchar ")) {
      summaries[static_cast<size_t>(function->index)].touches[printed_text] = {true, true};
    } else if (function->body != nullptr) {
      functions.push_back(function);
    }
  }

  // When each function was last gone through, and when its summary last changed.
  std::vector<int> walked_at(summaries.size());
  std::vector<int> changed_at(summaries.size());
  std::vector<std::vector<Diagnostic>> found(summaries.size());
  int time = 0;
  for (int round = 0; round < most_rounds; round++) {
    for (const Function* function : functions) {
      const auto index = static_cast<size_t>(function->index);
      const auto has_changed = [&](const Expression* use) {
        return use->function != nullptr &&
               changed_at[static_cast<size_t>(use->function->index)] >= walked_at[index];
      };
      if (round > 0 && std::ranges::none_of(function->uses, has_changed)) {
        continue;
      }
      walked_at[index] = ++time;
      found[index].clear();
      EffectFinder finder(summaries, found[index]);
      if (Summary summary = Summariser(finder, *function).summary(); summary != summaries[index]) {
        summaries[index] = std::move(summary);
        changed_at[index] = time;
      }
    }
    std::ranges::reverse(functions);
  }
  for (const std::vector<Diagnostic>& own : found) {
    warnings.insert(warnings.end(), own.begin(), own.end());
  }
}

} // namespace subpixel::cc

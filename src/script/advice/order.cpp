#include "script/advice/order.hpp"

#include <set>
#include <utility>

#include "script/advice/effects.hpp"
#include "script/lexer/token.hpp"

namespace subpixel::script {
namespace {

// These keep the cost in step with the source. Past them, a warning may be missed.
constexpr size_t most_touches = 64;
constexpr int most_rounds = 6;

// The one location that has no variable.
constexpr Location printed_text{};

// Goes through one function. It counts a read only where the value that was there before the call
// can show in the result: not in `calls++`, nor in `if (n > most) most = n;`, nor after `i = 0`.
class Summariser {
public:
  Summariser(EffectFinder& finder, const Function& function) : finder_(finder) {
    for (const auto& [location, use] : walk(*function.body).effects) {
      const bool is_parameter = std::ranges::count(function.parameters, location.variable) > 0;
      const bool is_shared = location == printed_text || location.variable->is_static ||
                             (is_parameter && location.is_pointed_to);
      const bool has_moved = location.is_pointed_to && written_.contains({location.variable});
      if (is_shared && !has_moved && location.indexes == 0 &&
          summary_.touches.size() < most_touches) {
        summary_.touches[location] = {use.read != nullptr || use.reading_call != nullptr,
                                      written_.contains(location)};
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
    for (auto& [location, use] : effects) {
      if (assigned_.contains(location)) {
        forget_read(use);
      }
      if (use.write != nullptr || use.writing_call != nullptr) {
        written_.insert(location);
      }
    }
    return effects;
  }

  Effects value(const Node* node) {
    return node != nullptr ? noted(finder_.of_value(*node)) : Effects{};
  }

  // An expression whose value is not used.
  Effects statement(const Node* node) {
    Effects effects = value(node);
    const bool is_store =
        node != nullptr && (node->is(Node::Form::assignment) || node->is(Node::Form::update));
    if (const auto target = is_store ? location_of(*node->operands[0]) : std::nullopt) {
      Use& use = effects[*target];
      if (use.read == nullptr && use.reading_call == nullptr && assigned_.insert(*target).second) {
        assigned_in_order_.push_back(*target);
      }
      forget_read(use);
    }
    return effects;
  }

  // What it assigns may not have been assigned afterward.
  Walked maybe(const Action& action) {
    const size_t before = assigned_in_order_.size();
    Walked walked = walk(action);
    for (; assigned_in_order_.size() > before; assigned_in_order_.pop_back()) {
      assigned_.erase(assigned_in_order_.back());
    }
    return walked;
  }

  Walked walk(const Action& action) {
    using Form = Action::Form;
    if (action.form == Form::declaration) {
      return {action.variable->is_static ? Effects{}
                                         : noted(finder_.of_initializer(*action.variable))};
    }
    const bool is_statement = action.form == Form::evaluation;
    Effects own = is_statement ? statement(action.value) : value(action.value);
    Walked whole{.jumps = action.form == Form::give};
    for (const Action* part : action.parts) {
      Walked walked = action.form == Form::block ? walk(*part) : maybe(*part);
      merge(whole.effects, std::move(walked.effects));
      whole.jumps = whole.jumps || walked.jumps;
    }
    merge(whole.effects, value(action.step));
    if (action.form == Form::branch && !whole.jumps) {
      for (auto& [location, use] : own) {
        const auto inside = whole.effects.find(location);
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
  std::set<Location> written_;
  // Given a new value on every way to the statement at hand.
  std::set<Location> assigned_;
  std::vector<Location> assigned_in_order_;
};

} // namespace

// A function may call one that is further down, or itself, so it takes several rounds.
void warn_of_open_order(const CheckedProgram& program, std::vector<Fault>& warnings) {
  std::vector<Summary> summaries(program.functions.size());
  std::vector<const Function*> functions;
  for (const Function& function : program.functions) {
    if (function.body != nullptr) {
      functions.push_back(&function);
    } else if (is_among(function.name, " printf puts putchar ")) {
      summaries[static_cast<size_t>(function.index)].touches[printed_text] = {true, true};
    }
  }

  std::vector<Fault> found;
  bool has_changed = true;
  for (int round = 0; round < most_rounds && std::exchange(has_changed, false); round++) {
    found.clear();
    EffectFinder finder(summaries, found);
    for (const Function* function : functions) {
      Summary summary = Summariser(finder, *function).summary();
      Summary& known = summaries[static_cast<size_t>(function->index)];
      has_changed = has_changed || summary != known;
      known = std::move(summary);
    }
    std::ranges::reverse(functions);
  }
  warnings.insert(warnings.end(), found.begin(), found.end());
}

} // namespace subpixel::script

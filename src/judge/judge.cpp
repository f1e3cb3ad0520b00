#include "judge/judge.hpp"

#include <utility>

#include "judge/messages.hpp"
#include "judge/spelling.hpp"

namespace subpixel::judge {
namespace {

// A slow function gets fewer random cases, so that it does not hold up the page.
constexpr int least_random_cases = 30;
constexpr int64_t fuel_for_all = 20'000'000;

Verdict verdict_on(const Exercise& exercise, size_t index, const Observation& seen) {
  const Case& wanted = exercise.cases[index];
  Verdict verdict = seen.has_returned ? compare(exercise, wanted, seen)
                                      : Verdict{.message = &message::stops, .symptom = "stops"};
  verdict.inputs = inputs_of_case(index);
  verdict.lab_state = wanted.lab_state;
  verdict.is_private = wanted.kind == Case::Kind::is_private;
  return verdict;
}

void name_call(Verdict& verdict, const Exercise& exercise, const Observation& seen) {
  verdict.call = call_text(exercise, seen.before);
  verdict.details[0] = verdict.call;
}

// The chosen cases come simplest first. Of the random ones that fail, the shortest is the simplest.
class CaseJudge {
public:
  CaseJudge(const Exercise& exercise, FunctionRunner& runner)
      : exercise_(exercise), runner_(runner) {}

  Verdict run() {
    for (size_t index = 0; index < exercise_.cases.size() && wants(exercise_.cases[index]);
         index++) {
      take(index, observe(exercise_, runner_, inputs_of_case(index)));
    }
    if (failure_.message != nullptr) {
      failure_.symptom = std::to_string(hash_of_key(symptoms_));
      return failure_;
    }
    typical_.cases_to_weigh = exercise_.most_cycles > 0 ? tried_ : 0;
    typical_.is_passed = true;
    typical_.message = exercise_.cases[0].pixels ? &message::pixels_pass : &message::passes;
    typical_.details = {std::to_string(tried_)};
    typical_.lab_state = "";
    return typical_;
  }

private:
  [[nodiscard]] bool wants(const Case& next) const {
    if (runner_.fault()) {
      return false;
    }
    // The symptom is of all the chosen cases, so those go on after one has failed.
    const bool has_fuel = runner_.fuel_used() < fuel_for_all || random_tried_ < least_random_cases;
    return next.kind != Case::Kind::random || (!has_listed_failure_ && has_fuel);
  }

  void take(size_t index, const Observation& seen) {
    const bool is_random = exercise_.cases[index].kind == Case::Kind::random;
    const bool is_first_failure = failure_.message == nullptr;
    Verdict found = verdict_on(exercise_, index, seen);
    random_tried_ += is_random ? 1 : 0;
    if (!is_random || (is_first_failure && found.message != nullptr)) {
      symptoms_ += found.symptom + ";";
    }
    if (tried_++ == 0) {
      name_call(typical_ = found, exercise_, seen);
    }
    if (found.message == nullptr) {
      return;
    }
    name_call(found, exercise_, seen);
    found.fault = runner_.fault();
    if (is_first_failure || (is_random && found.call.size() < failure_.call.size())) {
      failure_ = std::move(found);
    }
    has_listed_failure_ = !is_random;
  }

  const Exercise& exercise_;
  FunctionRunner& runner_;
  Verdict typical_;
  Verdict failure_;
  std::string symptoms_;
  bool has_listed_failure_ = false;
  int tried_ = 0;
  int random_tried_ = 0;
};

Verdict judge_results(const Exercise& exercise, FunctionRunner& runner) {
  if (exercise.spread.empty()) {
    return CaseJudge(exercise, runner).run();
  }
  Verdict verdict = exercise.spread == "disc" ? judge_disc(runner) : judge_sphere(runner);
  verdict.fault = runner.fault();
  return verdict;
}

} // namespace

Verdict judge(const Exercise& exercise, const std::shared_ptr<const cc::Program>& program) {
  FunctionRunner runner(program, exercise.allowance);
  Verdict verdict = judge_results(exercise, runner);
  Verdict broken = check_rules(exercise, *program);
  broken.inputs = verdict.inputs;
  return broken.message != nullptr ? broken : verdict;
}

Verdict weigh(const Exercise& exercise, const std::shared_ptr<const cc::Program>& program,
              Verdict right, const std::vector<double>& cycles) {
  const bool has_every_case = std::ssize(cycles) == std::exchange(right.cases_to_weigh, 0);
  const auto last = static_cast<uint64_t>(cycles.empty() ? 0 : cycles.back());
  if (last <= exercise.most_cycles) {
    return has_every_case ? right
                          : Verdict{.message = &message::not_counted,
                                    .inputs = right.inputs,
                                    .symptom = "cycles"};
  }
  FunctionRunner runner(program, exercise.allowance);
  Observation seen;
  for (size_t index = 0; index < cycles.size(); index++) {
    seen = observe(exercise, runner, inputs_of_case(index));
  }
  Verdict verdict = verdict_on(exercise, cycles.size() - 1, seen);
  verdict.message = &message::over_budget;
  verdict.details = {"", std::to_string(last), std::to_string(exercise.most_cycles)};
  verdict.symptom = "cycles";
  name_call(verdict, exercise, seen);
  return verdict;
}

} // namespace subpixel::judge

#include "labs/fixed/model.hpp"
#include "labs/fixed/steps.hpp"

namespace subpixel::fixed {

void Model::describe(Description& words) const {
  for (const Step& step : steps_of(working_, words.values())) {
    if (has_reached(step.frame) && !step.words.empty()) {
      words.add(tr("fixed.screen.sentence", "step"), {step.words});
    }
  }
}

} // namespace subpixel::fixed

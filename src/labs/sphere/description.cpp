#include "base/number_text.hpp"
#include "labs/sphere/model.hpp"

namespace subpixel::sphere {

void Model::describe(Description& words) const {
  for (const Sampled& set : sets()) {
    const Sampler& sampler = set.sampler();
    const Statistics& statistics = set.statistics();
    const Option& method = sphere_methods[static_cast<size_t>(sampler.method)];
    words.add(tr("sphere.screen.points", "method", "count", "share", "area", "verdict"),
              {translate(sampler.written ? your_code : method.label),
               std::to_string(set.cloud().size), format_percent(statistics.cap_share),
               format_percent(cap_area_share),
               translate(verdicts[static_cast<size_t>(statistics.verdict)].label)});
  }
}

} // namespace subpixel::sphere

#include "values.h"

#include <emscripten/bind.h>

namespace pipsum::bindings {

Budget CallOptions::budget() const {
  Budget budget{static_cast<Precision>(precision), Milliseconds{time_limit},
                [this](double fraction) { on_progress(fraction); }};
  budget.uses_plain_methods = plain_methods;
  return budget;
}

std::optional<std::int64_t> CallOptions::depth() const {
  if (explode_depth < 0) return {};
  return static_cast<std::int64_t>(explode_depth);
}

EMSCRIPTEN_BINDINGS(options) {
  emscripten::value_array<CallOptions>("Settings")
      .element(&CallOptions::precision)
      .element(&CallOptions::time_limit)
      .element(&CallOptions::explode_depth)
      .element(&CallOptions::plain_methods)
      .element(&CallOptions::on_progress);
}

}  // namespace pipsum::bindings

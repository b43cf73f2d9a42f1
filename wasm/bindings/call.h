#pragma once

#include <emscripten/val.h>

#include <new>

#include "core/budget.h"
#include "core/json.h"

// What every call shares. Replies are JSON, which JavaScript reads in a fraction of the time that
// building an object through Embind takes. web/engine/api/wasm-engine.ts gives their shapes.
namespace pipsum::bindings {

using emscripten::val;

struct CallOptions {
  int precision = 0;  // In the order of `Precision`.
  double time_limit = 0;
  double explode_depth = -1;  // Negative when it is not given.
  bool plain_methods = false;
  val on_progress;

  [[nodiscard]] std::optional<std::int64_t> depth() const {
    return explode_depth < 0 ? std::nullopt
                             : std::optional(static_cast<std::int64_t>(explode_depth));
  }
};

// What `work(budget)` returns, or `{ failure }`. No exception may cross into JavaScript.
template <class Work>
std::string reply_of(const CallOptions& options, const Work& work) {
  const auto failure = [](const Error& error) { return R"({"failure":)" + to_json(error) + '}'; };
  try {
    Budget budget{static_cast<Precision>(options.precision), Milliseconds{options.time_limit},
                  [&](double fraction) { options.on_progress(fraction); }};
    budget.uses_plain_methods = options.plain_methods;
    return work(budget);
  } catch (const Error& error) {
    return failure(error);
  } catch (const std::bad_alloc&) {
    return failure(Error(ErrorCode::limit, Phrase("out-of-memory")));
  }
}

}  // namespace pipsum::bindings

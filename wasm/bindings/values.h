#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <new>
#include <optional>
#include <string>

#include "core/budget.h"
#include "core/json.h"

// What every call shares. Replies are JSON, which JavaScript reads in a fraction of the time that
// building an object through Embind takes. web/engine/core.ts gives their shapes.
namespace pipsum::bindings {

using emscripten::val;

// JavaScript passes it as an array.
struct CallOptions {
  int precision = 0;  // In the order of `Precision`.
  double time_limit = 0;
  double explode_depth = -1;  // Negative when it is not given.
  bool plain_methods = false;
  val on_progress;

  [[nodiscard]] Budget budget() const;
  [[nodiscard]] std::optional<std::int64_t> depth() const;
};

// What `work` returns, or `{ failure }`. No exception may cross into JavaScript.
template <class Work>
std::string reporting_failure(const Work& work) {
  const auto failure = [](const Error& error) { return R"({"failure":)" + to_json(error) + '}'; };
  try {
    return work();
  } catch (const Error& error) {
    return failure(error);
  } catch (const std::bad_alloc&) {
    return failure(Error(ErrorCode::limit, Phrase("out-of-memory")));
  }
}

}  // namespace pipsum::bindings

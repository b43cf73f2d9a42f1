#pragma once

#include "core/budget.h"
#include "core/distribution.h"

// An operation is a short function that chooses among methods. A method is a struct with two
// members, so that its cost and its work can be read apart:
//
//   Estimate estimate() const;
//   template <class Weight> Distribution run(Progress& progress) const;
//
// `Weight` is `BigInt` for exact counts, or `double` for approximate chances. A method that has
// only one of these forms has a plain `run`.
//
// Every operation throws a limit error when its result or its work is too large.

namespace pipsum {

// Runs `method` in the form that `progress` was reserved for.
template <class Method>
[[nodiscard]] Distribution run_method(const Method& method, Progress& progress) {
  // Browsers optimise WebAssembly a function at a time, so each run is kept a small one.
  [[clang::noinline]] return progress.is_exact ? method.template run<BigInt>(progress)
                                               : method.template run<double>(progress);
}

// Runs `method` exactly if its inputs are exact and `budget` affords it, and else approximately.
template <class Method>
[[nodiscard]] Distribution run_method(const Method& method, bool has_exact_inputs, Budget& budget) {
  Progress progress = budget.reserve(has_exact_inputs, method.estimate());
  return run_method(method, progress);
}

}  // namespace pipsum

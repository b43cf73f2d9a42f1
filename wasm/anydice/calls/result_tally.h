#pragma once

#include <optional>
#include <vector>

#include "anydice/vm/runtime.h"
#include "core/index_map.h"
#include "ops/mixture.h"

namespace pipsum::anydice {

// Adds up the results of an expansion's cases. Cases that give the same number, or the very same
// die, only add their weights, so each different die is mixed in once.
//
// `Weight` is `BigInt` or `double`. Doubles are counts if `is_exact`, and otherwise chances.
template <class Weight>
class ResultTally {
 public:
  ResultTally(bool is_exact, BigInt all_cases, Runtime& runtime);

  // The case's weight is the product of the two.
  void add(const Value& result, const Weight& a, const Weight& b);

  // Without the empty results, and rescaled. `bounds` is that of the cases' weights.
  // Throws: a limit error when too little is left to be known.
  [[nodiscard]] DieRef finish(const ErrorBounds& bounds) &&;

 private:
  [[nodiscard]] double chance_of(const Weight& weight) const;
  [[nodiscard]] Distribution take_numbers();
  void mix_dice();

  bool is_exact_;
  BigInt all_cases_;
  Runtime& runtime_;
  IndexMap number_slots_;
  Entries<Weight> numbers_;
  IndexMap die_slots_;
  std::vector<std::pair<DieRef, WeightSum<Weight>>> results_;
  double held_bytes_ = 0;
  std::optional<Mixture> mixture_;
  ChanceSum kept_chance_;
  bool has_discarded_ = false;
};

extern template class ResultTally<BigInt>;
extern template class ResultTally<double>;

}  // namespace pipsum::anydice

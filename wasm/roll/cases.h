#pragma once

#include <memory>

#include "ops/pools/sorted_rolls.h"
#include "roll/evaluator.h"

namespace pipsum::roll {

// A mixture whose caller finds each result, as a program does by running a function. A case is one
// sorted roll of each of several pools, and the first pool changes fastest.
class Cases {
 public:
  struct SortedPool {
    const Distribution* faces;
    std::int64_t count;
    bool highest_first;
    // Of the rolls that it does not tell apart, one stands for all.
    const RollPartition* partition;
  };

  // At the first case.
  // Throws: a limit error when there are too many.
  [[nodiscard]] static std::unique_ptr<Cases> of(std::span<const SortedPool> pools,
                                                 Evaluator& evaluator);

  virtual ~Cases() = default;

  // In the current case.
  [[nodiscard]] virtual const std::vector<std::int64_t>& roll_of(std::size_t pool) const = 0;

  // Takes the current case's result: `roll` if it is set, and else `number`. An impossible roll
  // leaves the case out. Gives how many pools, from the first, show a new roll in the next case; 0
  // if there is none.
  virtual std::size_t advance(std::int64_t number, const Roll& roll) = 0;

  // The mixture of the results, rescaled for the cases left out; null if all were.
  [[nodiscard]] virtual Roll finish() = 0;
};

}  // namespace pipsum::roll

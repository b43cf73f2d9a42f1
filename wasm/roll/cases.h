#pragma once

#include <memory>

#include "core/ways.h"
#include "ops/pools/roll_counter.h"
#include "roll/evaluator.h"

// Mixtures whose caller finds each result, as a program does by running a function on the sorted
// rolls of some pools.
namespace pipsum::roll {

struct SortedPool {
  const Distribution* faces;
  std::int64_t count;
  bool highest_first;

  // How many sorted rolls it has, roughly.
  [[nodiscard]] double rolls() const;
  // At most how many sets they fall into, by the dice in so many places and the counts below so
  // many faces.
  [[nodiscard]] double sets_told_apart(double by_places, double by_faces) const;
};

// The weight of a pool's rolls in one case after another. It is counted only when it is needed,
// and not again while the rolls stay the same.
class CaseWeight {
 public:
  CaseWeight(const SortedPool& pool, RollSet rolls, bool is_exact, Budget& budget)
      : counter_(*pool.faces, pool.count, is_exact, budget), rolls_(std::move(rolls)) {}

  // Gives the pairs that counting them will take: see `RollCounter::pairs_in`.
  double set_rolls(const RollSet& rolls);
  [[nodiscard]] const Ways& ways();
  [[nodiscard]] double terms_counted() const { return counter_.terms; }

 private:
  RollCounter counter_;
  RollSet rolls_;
  // Zero until they are counted.
  Ways ways_;
};

// Every combination of the pools' rolls.
struct AllCases {
  explicit AllCases(std::span<const SortedPool> pools);

  // What exact weights cost for so many cases.
  [[nodiscard]] Estimate estimate(double some_cases) const;
  // Settles `is_exact` and `rolls`, for so many cases.
  void choose_precision(std::span<const SortedPool> pools, double some_cases, Evaluator& evaluator);

  double cases = 1;
  // The least that listing them can cost.
  double listing_steps;
  // Of `rolls`.
  double bits = 0;
  ErrorBounds bounds;
  bool is_exact = true;
  // How many rolls there are, in every order, if `is_exact`.
  BigInt rolls = 1;
};

// The results of cases that the caller chooses and weighs.
class CaseResults {
 public:
  [[nodiscard]] static std::unique_ptr<CaseResults> of(const AllCases& all, Evaluator& evaluator);

  virtual ~CaseResults() = default;

  // A case's result is `roll` if that is set, and else `number`. An impossible roll leaves the case
  // out. It has `ways` among `all_ways`, which are exact if the cases are.
  virtual void add(std::int64_t number, const Roll& roll, const Ways& ways,
                   const Ways& all_ways) = 0;

  // The mixture of the results, rescaled for the cases left out; null if all were.
  [[nodiscard]] virtual Roll finish() = 0;
};

// Lists every case: one sorted roll of each pool, of which the first changes fastest.
class ListedCases {
 public:
  // At the first case.
  // Throws: a limit error when there are too many.
  [[nodiscard]] static std::unique_ptr<ListedCases> of(std::span<const SortedPool> pools,
                                                       Evaluator& evaluator);

  virtual ~ListedCases() = default;

  // In the current case.
  [[nodiscard]] virtual const std::vector<std::int64_t>& roll_of(std::size_t pool) const = 0;

  // Takes the current case's result, as `CaseResults` does. Gives how many pools, from the first,
  // show a new roll in the next case; 0 if there is none.
  virtual std::size_t advance(std::int64_t number, const Roll& roll) = 0;
  [[nodiscard]] virtual Roll finish() = 0;
};

}  // namespace pipsum::roll

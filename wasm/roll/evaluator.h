#pragma once

#include "ops/pools/extreme.h"
#include "roll/roll.h"

namespace pipsum::roll {

// Where the two languages' arithmetic differs.
struct Dialect {
  // A result that would count more than 2 to this power rolls is approximate.
  double most_exact_bits = kInfinity;
  // Totals on the way to a result may take all 64 bits, where else they must be within `kMaxTotal`.
  bool has_64_bit_totals = false;
};

// The one way from a roll to its chances. It chooses among the operations in ops/, bounds their
// errors, and leaves each result with its description, so that no roll is worked out twice.
//
// Any member may throw a limit error.
class Evaluator {
 public:
  explicit Evaluator(Budget& run_budget, Dialect dialect = {})
      : budget(run_budget), dialect_(dialect) {}

  // Works out all but the final adding up, which may get cheaper as more terms join it. Gives a
  // `Known` or a `Sum`, which holds on to none of the rolls that it came from; or `Impossible`.
  Roll simplify(const Roll& roll);

  // Gives a `Known`.
  // Requires: `roll` is possible.
  Roll evaluate(const Roll& roll);
  const Distribution& distribution_of(const Roll& roll [[clang::lifetimebound]]);

  // A sum of fair dice is streamed row by row, and never held whole.
  void write(const Roll& roll, DistributionSink& sink);

  // Makes `roll` a term of `sum`, `count` times.
  void add(Sum& sum, const Roll& roll, std::int64_t count = 1);
  [[nodiscard]] Roll sum_of(const Roll& a, const Roll& b);

  // `sum` with all but its fair dice added up.
  [[nodiscard]] Roll with_terms_added(Sum sum);

  // Whether any face of `die` triggers.
  // Throws: the error that exploding it would give, without doing that work.
  [[nodiscard]] bool check_explosion(const Roll& die, const ExplosionRule& rule);

  // The dice of a pool before any are kept or scored.
  struct Contents {
    PoolContents dice;
    ErrorBounds bounds;
  };
  // Requires: the counts are not rolled or negative, one is not 0, and no die explodes after a
  // keep.
  [[nodiscard]] Contents contents_of(const Pool& pool);

  // While it lives, work is approximate if the dialect allows no counts of so many `bits`.
  [[nodiscard]] Budget::Scope exact_up_to(double bits) const {
    return {budget, 1, bits <= dialect_.most_exact_bits};
  }

  // A result, whose memory is counted in `bytes_made`.
  [[nodiscard]] Roll result_of(Distribution distribution);

  Budget& budget;
  double bytes_made = 0;

 private:
  // evaluator.cpp
  [[nodiscard]] Budget::Scope exact_for_pairs_of(const Distribution& a,
                                                 const Distribution& b) const;
  Roll work_out(const ListedDie& die);
  Roll work_out(const Reroll& die);
  Roll work_out(const ModifiedDie& die);
  Roll work_out(const Map& map);
  Roll work_out(const Combination& combination);
  Roll work_out(const Extreme& extreme);
  Roll work_out(const Comparison& comparison);
  Roll work_out(const RolledFaces& dice);
  Roll work_out(const Mixture& mixture);

  // sums.cpp
  Roll work_out(const Negation& negation);
  Roll repeated(const Roll& die, std::int64_t count);
  Roll add_up(const Sum& sum);
  void add_term(Sum& sum, const Roll& term, std::int64_t count);

  // pools.cpp
  Roll work_out(const Pool& pool);
  Roll with_rolled_count(const Pool& pool, std::size_t member);
  struct Kinds {
    std::vector<Copies> kinds;
    std::int64_t dice = 0;
    ErrorBounds bounds;
  };
  Kinds kinds_of(const Pool& pool);
  Distribution keep_members(const Pool& pool);
  Distribution keep_exploding(const Pool& pool, const ModifiedDie& die, const ExplosionRule& rule);

  Dialect dialect_;
};

}  // namespace pipsum::roll

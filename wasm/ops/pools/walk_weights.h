#pragma once

#include <map>

#include "core/long_arithmetic.h"
#include "ops/binomial.h"
#include "ops/pools/walk_estimate.h"
#include "ops/tally.h"

namespace pipsum {

// The arithmetic of a walk over faces. A state holds the weight of each running total, and a move
// multiplies those by the ways in which so many of the dice left can show the current face.
template <class Weight>
class WalkWeights {
 public:
  using Totals = Tally<Weight>;

  WalkWeights(const PoolContents& pool, const Fold& fold, const WalkEstimator& estimator,
              Progress& progress)
      // The range of a fold's own results is not known beforehand.
      : result(estimator.is_sparse || fold.most_times_scored == 0),
        pool_(pool),
        fold_(fold),
        is_sparse_(estimator.is_sparse),
        progress_(progress) {
    for (const Distribution& kind : pool.kinds) {
      const auto& weights = kind.weights<Weight>();
      kinds_.push_back({weights, prefix_sums(weights), weights.size(), {}});
    }
    // All at once: it fills from the top, and would otherwise be moved for each face.
    result.make_room(static_cast<std::int64_t>(estimator.range.low),
                     static_cast<std::int64_t>(estimator.range.high));
  }

  [[nodiscard]] Totals no_totals() const { return Totals(is_sparse_); }

  void start(std::size_t composition, Totals& totals) const {
    totals.make_room(0, 0);
    if constexpr (kIsExact<Weight>) {
      totals.at(0) += pool_.compositions[composition].weight;
    } else {
      totals.at(0) += pool_.compositions[composition].chance;
    }
  }

  static void merge(Totals& to, const Totals& from, std::int64_t shift) { to.add(from, shift, 1); }

  // The calls that follow are about this face.
  void arrive(const KindFace& face) {
    face_ = face;
    Kind& kind = kinds_[face.kind];
    kind.faces_left = face.position;
    kind.powers.clear();
    binomial_ = {kind.weights[face.position], kind.below[face.position], progress_.budget};
    score_ = fold_.score(face.value).template terms<Weight>();
  }

  // The calls that follow start from this state, of whose `left` dice up to `most` will move.
  void leave(const Totals& totals, int left, int most) {
    from_ = &totals;
    scores_added_ = 0;
    if (!face_.is_lowest()) ways_ = binomial_.exactly(left, most);
  }

  // Exactly `dice` show the face.
  void move(Totals& to, int dice, int times_scored) {
    if (face_.is_lowest()) {
      add_scored(to, times_scored, 0, all_on_lowest(dice));
    } else {
      add_scored(to, times_scored, 0, ways_[static_cast<std::size_t>(dice)]);
    }
  }

  // At least `enough` show it, which decides the result. The other dice may show any face that is
  // left, so they are counted by one power for each kind, and need no more states.
  void finish(const DiceLeft& left, int enough, int times_scored, std::int64_t shift) {
    const int dice = left[face_.kind];
    Weight ways{};
    add_product(ways, face_.is_lowest() ? all_on_lowest(dice) : binomial_.at_least(dice, enough),
                rolls_of_other_kinds(left));
    add_scored(result, times_scored, shift, ways);
  }

  // None shows it. That happens in one way, but not with the chance 1.
  void stay([[maybe_unused]] Totals& totals) const {
    if constexpr (!kIsExact<Weight>)
      totals.for_each(
          [&](Rational, ChanceSum& chance) { chance = std::max(chance * ways_[0], kMinChance); });
  }

  Totals result;

 private:
  struct Kind {
    // By face, from the lowest: its own weight, and that of all below it.
    std::vector<Weight> weights;
    std::vector<Weight> below;
    std::size_t faces_left;
    // The rolls of so many dice over the faces left.
    std::map<int, Weight> powers;
  };

  // The dice have no choice, so no binomial is needed, whose work grows with their number.
  [[nodiscard]] Weight all_on_lowest([[maybe_unused]] int dice) const {
    if constexpr (kIsExact<Weight>)
      return power(kinds_[face_.kind].weights[0], dice, progress_.budget);
    else
      return 1;
  }

  Weight rolls_of_other_kinds([[maybe_unused]] const DiceLeft& left) {
    Weight rolls{1};
    if constexpr (kIsExact<Weight>) {
      for (std::size_t i = 0; i < kinds_.size(); ++i) {
        if (i == face_.kind || left[i] == 0) continue;
        const auto [entry, is_new] = kinds_[i].powers.try_emplace(left[i]);
        if (is_new)
          entry->second = power(kinds_[i].below[kinds_[i].faces_left], left[i], progress_.budget);
        rolls *= entry->second;
      }
    }
    return rolls;
  }

  // A plain score only shifts the totals. A rolled one is added once more for each further die.
  // Requires: `times` does not fall between the moves from one state.
  [[gnu::noinline]] void add_scored(Totals& to, int times, std::int64_t shift, const Weight& ways) {
    assert(times >= scores_added_);
    const bool is_plain = score_.size() == 1 && score_[0].second == 1;
    for (; !is_plain && scores_added_ < times; ++scores_added_) {
      Totals wider = no_totals();
      for (const auto& [score, weight] : score_) wider.add(*from_, score, weight);
      progress_.advance(score_.size() * from_->size());
      with_scores_ = std::move(wider);
      from_ = &with_scores_;
    }
    to.add(*from_, shift + (is_plain ? times * score_[0].first : 0), ways);
    progress_.advance(from_->size());
  }

  const PoolContents& pool_;
  const Fold& fold_;
  bool is_sparse_;
  Progress& progress_;
  std::vector<Kind> kinds_;
  // The current face.
  KindFace face_{};
  Binomial<Weight> binomial_{Weight{1}, Weight{1}, progress_.budget};
  Terms<Weight> score_;
  // The current state: the ways for 0, 1, 2... of its dice to show the face, and its totals.
  std::vector<Weight> ways_;
  const Totals* from_ = nullptr;
  Totals with_scores_;
  int scores_added_ = 0;
};

}  // namespace pipsum

#pragma once

#include <map>
#include <tuple>

#include "ops/pools/walk_estimate.h"
#include "ops/pools/walk_weights.h"

// Answers one question about one pool without listing its rolls (Liu, "Icepool: Efficient
// Computation of Dice Pool Probabilities", 2022). It goes through the faces from the highest, and
// at each it splits every state by how many of the dice left show that face. For several questions
// or pools at once, see `walk_jointly`.
//
// For the highest 2 of 3d3, a state is (dice left, places to fill), and holds {total: ways}:
//
//   start    (3, 2) {0: 1}
//   face 3   none shows it: (3, 2) {0: 1}      one, in 3 ways: (2, 1) {3: 3}
//            two or more fill the places, in 7 rolls: the total 6 is finished
//   face 2   from (3, 2)   none: (3, 2) {0: 1}      one: (2, 1) {2: 3}      more: 4, in 4 rolls
//            from (2, 1)   none: (2, 1) {3: 3}      one or more, in 3 ways each: 5, in 9 rolls
//   face 1   all the dice left show it: (3, 2) gives 2 in 1 roll; (2, 1) gives 3 and 4 in 3 each

namespace pipsum {

// The moves between states. What a move does is left to a visitor: `WalkEstimator` counts its cost,
// and `WalkWeights` does its arithmetic.
template <class AnyFold>
class FaceWalk {
 public:
  FaceWalk(const PoolContents& pool, const AnyFold& fold, Budget& budget)
      : nested(pool, budget),
        faces(faces_from_highest(pool, nested, budget)),
        pool_(pool),
        fold_(fold),
        budget_(budget) {}

  template <class Visitor>
  void run(Visitor& visitor) const {
    States<Visitor> states;
    for (std::size_t i = 0; i < pool_.compositions.size(); ++i)
      visitor.start(i, state_at(start_of(i), states, states.end(), visitor)->second);
    for (const KindFace& face : faces) {
      if (states.empty()) break;
      visitor.arrive(face);
      States<Visitor> next;
      while (!states.empty()) split(states.extract(states.begin()), face, next, visitor);
      states = std::move(next);
    }
    for (const auto& [key, totals] : states)
      visitor.merge(visitor.result, totals, fold_.result(key.state));
  }

  const NestedKinds nested;
  const std::vector<KindFace> faces;

 private:
  using State = AnyFold::State;

  struct Key {
    DiceLeft left;
    State state{};
    // Dice of earlier kinds that show the current face, which the fold has not yet been told of.
    int copies = 0;

    bool operator==(const Key&) const = default;
    bool operator<(const Key& other) const {
      if (const auto [mine, theirs] = std::ranges::mismatch(left, other.left); mine != left.end())
        return *mine < *theirs;
      return std::tie(state, copies) < std::tie(other.state, other.copies);
    }
  };

  template <class Visitor>
  using States = std::map<Key, typename Visitor::Totals>;

  [[nodiscard]] Key start_of(std::size_t composition) const {
    Key key;
    for (const std::int64_t count : pool_.compositions[composition].counts)
      key.left.push_back(static_cast<int>(count));
    if constexpr (requires { fold_.start(composition); }) key.state = fold_.start(composition);
    return key;
  }

  // Mostly it comes just before `above`, the state that one die fewer led to.
  template <class Visitor>
  States<Visitor>::iterator state_at(const Key& key, States<Visitor>& states,
                                     States<Visitor>::iterator above, Visitor& visitor) const {
    if (above != states.begin() && std::prev(above)->first == key) return std::prev(above);
    return states.try_emplace(above, key, visitor.no_totals());
  }

  void place(Key& key, const KindFace& face, int dice) const {
    key.left[face.kind] -= dice;
    key.copies += dice;
    if (AnyFold::kTakesCopiesInParts || face.is_last_kind)
      key.state = fold_.next(key.state, face.value, std::exchange(key.copies, 0));
  }

  // Moves one state into `next`, once for each number of its dice that can show `face`. Out of
  // line, so that a browser can optimise it apart from its callers.
  template <class Visitor>
  [[gnu::noinline]] void split(States<Visitor>::node_type node, const KindFace& face,
                               States<Visitor>& next, Visitor& visitor) const {
    Key& key = node.key();
    for (const std::size_t kind : nested.kinds) {
      if (face.kind == nested.tallest && face.position < pool_.kinds[kind].totals().size())
        key.left[face.kind] += std::exchange(key.left[kind], 0);
    }
    const int left = key.left[face.kind];
    const int enough = std::max(fold_.copies_to_finish(key.state) - key.copies, 0);
    const int most = std::min(left, enough - 1);
    // On its kind's lowest face, a die has no other left to show.
    const int fewest = face.is_lowest() ? left : 0;
    budget_.check_deadline(100);
    if (left > 0) {
      visitor.leave(node.mapped(), left, most);
      auto reached = next.end();
      Key to = key;
      for (int dice = std::max(fewest, 1); dice <= most; ++dice) {
        budget_.check_deadline(kMoveSteps + 10 * key.left.size());
        std::tie(to.left[face.kind], to.state, to.copies) = std::tie(left, key.state, key.copies);
        place(to, face, dice);
        reached = state_at(to, next, reached, visitor);
        visitor.move(reached->second, dice, fold_.times_scored(key.state, to.state));
      }
      if (left >= enough) {
        const State last = fold_.next(key.state, face.value, key.copies + enough);
        visitor.finish(key.left, enough, fold_.times_scored(key.state, last), fold_.result(last));
      }
      if (fewest > 0 || enough == 0) return;
      visitor.stay(node.mapped());
    }
    // With no die on this face the totals are not copied, unless another state is there already.
    place(key, face, 0);
    const auto there = next.insert(next.end(), std::move(node));
    // NOLINTNEXTLINE(bugprone-use-after-move): an insertion that fails leaves the node as it was.
    if (node) visitor.merge(there->second, node.mapped(), 0);
  }

  const PoolContents& pool_;
  const AnyFold& fold_;
  Budget& budget_;
};

// The distribution of `fold`'s result over all rolls of `pool`.
//
// Requires: whole faces, and fewer than 2^31 dice.
// Cost: for each face of each kind, the states times the dice left times the running totals.
template <class AnyFold>
[[nodiscard, gnu::noinline]] Distribution walk_faces(const PoolContents& pool, const AnyFold& fold,
                                                     Budget& budget) {
  const FaceWalk walk(pool, fold, budget);
  WalkEstimator estimator(pool, walk.faces, fold, budget);
  walk.run(estimator);
  Progress progress = budget.reserve(pool.is_exact(), estimator.estimate());
  const auto run = [&]<class Weight>(WalkWeights<Weight> weights) {
    walk.run(weights);
    return std::move(weights.result).to_distribution(budget);
  };
  return progress.is_exact ? run(WalkWeights<BigInt>(pool, fold, estimator, progress))
                           : run(WalkWeights<double>(pool, fold, estimator, progress));
}

}  // namespace pipsum

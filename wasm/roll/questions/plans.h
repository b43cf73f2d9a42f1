#pragma once

#include "ops/pools/joint/questions.h"
#include "roll/evaluator.h"

// A pool is a `Value`. One that has been thrown is its faces. One that has not is a plan, which
// says how its faces will come about, so that only what is asked of it need ever be worked out:
//
//   highest(cancel(p, 2d6), 2)      keep(cancel(dice 1, dice 2))
//
// Unlike a `Roll`, a plan is one throw: wherever it is used, it shows the same faces.

namespace pipsum::roll {

// What the members of a pool become. One of the three functions is set.
struct Mapping {
  // Gives a number or an error.
  std::function<Value(Shown)> number_for;
  // Thrown afresh for each member.
  std::function<Roll(Shown)> roll_for;
  // Of the whole pool at once.
  std::function<Value(const Faces&)> pool_for;
  bool is_by_face = false;
};

struct Plan {
  enum class Kind : std::uint8_t { dice, cards, sum, cancel, keep, mapped };

  Kind kind = Kind::dice;
  // The pools that it is made from. For cards, `first` are those that are gone.
  Value first = kEmptyPool;
  Value second = kEmptyPool;
  // Which dice or mapping; or how many cards.
  std::int64_t number = 0;
  KeepStep step;
  // Of cards. The error has the place of their text, and so tells one draw from another.
  Value deck = kEmptyPool;
  Value if_too_few = 0;

  // The rest follows from those. It can be a `WalkedPool`.
  bool is_walkable = true;
  // Its size is known before any face is.
  bool has_known_size = true;
  bool has_whole_faces = true;
  bool may_fail = false;
  int depth = 0;
};

struct PlannedDice {
  // Without keeps. Dice that only their contents describe have no members.
  Pool pool;
  std::optional<Evaluator::Contents> contents;
  // If not their own.
  std::optional<double> cutoff;
};

// Makes pools from others: a thrown one if they are, and an error if one of them is.
class Plans {
 public:
  Plans(Evaluator& run_evaluator, Values& run_values)
      : evaluator(run_evaluator), values(run_values) {}

  [[nodiscard]] static bool is_plan(Value pool) { return pool < 0; }
  [[nodiscard]] Plan operator[](Value plan) const {
    return plans_[static_cast<std::size_t>(~plan)];
  }

  // Each call is a throw of its own.
  // Requires: the counts are not rolled or negative, and there is no score.
  Value of(const Pool& pool);
  Value of(PlannedDice dice);

  Value sum(Value a, Value b) { return made({Plan::Kind::sum, a, b}); }
  Value cancel(Value a, Value b) { return made({Plan::Kind::cancel, a, b}); }
  Value keep(Value pool, KeepStep step) { return made({Plan::Kind::keep, pool, {}, 0, step}); }
  Value mapped(Value pool, std::int64_t mapping) {
    return made({Plan::Kind::mapped, pool, {}, mapping});
  }
  Value draw(std::int64_t cards, Value deck, Value gone, Value if_too_few) {
    return made({Plan::Kind::cards, gone, {}, cards, {}, deck, if_too_few});
  }
  // Of any kind but dice, from the members that do not follow from others.
  Value made(Plan plan);

  std::int64_t add(Mapping mapping);
  [[nodiscard]] const Mapping& mapping(std::int64_t number) const {
    return *mappings_[static_cast<std::size_t>(number)];
  }
  // What `shown` becomes: an error, a number, or the number of a roll for `roll_at`.
  Value member(std::int64_t mapping, Shown shown);
  [[nodiscard]] Roll roll_at(Value member) const {
    return rolls_[static_cast<std::size_t>(member)];
  }
  // The pool that such members make.
  Value with_members(std::int64_t mapping, Value members);

  [[nodiscard]] const PlannedDice& dice(const Plan& plan) const {
    return *dice_[static_cast<std::size_t>(plan.number)];
  }
  const Evaluator::Contents& contents_of(const Plan& dice);

  Evaluator& evaluator;
  Values& values;
  // How many questions wait for the answer to another.
  std::int64_t stages = 0;

 private:
  Value thrown(const Plan& plan);
  Value stored(const Plan& plan);
  [[nodiscard]] Plan described(Plan plan) const;
  [[nodiscard]] bool has_whole_faces(Value pool) const;
  // Those that make up `pool`, if it is a sum of different hands.
  bool find_hands(Value pool, std::vector<Value>& hands) const;
  // How many cards are gone, if they are all the earlier hands from that deck and no others.
  [[nodiscard]] std::optional<std::int64_t> cards_gone(const Plan& cards) const;
  Value exploding_after_keeping(const Pool& pool, const ModifiedDie& die);
  Value number_of(const Roll& roll);

  RowIndex keys_{8};
  std::vector<Plan> plans_;
  // On the heap, since working one out can add more.
  std::vector<std::unique_ptr<PlannedDice>> dice_;
  std::vector<std::unique_ptr<Mapping>> mappings_;
  // What a mapping has made of a face and its copies, or of a pool of members and -1.
  RowIndex mapped_{3};
  std::vector<Value> results_;
  std::vector<Roll> rolls_;
};

}  // namespace pipsum::roll

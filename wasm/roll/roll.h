#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <variant>

#include "ops/explosion.h"
#include "ops/pools/keep.h"
#include "ops/sums/fair_sum.h"
#include "ops/whole_arithmetic.h"

// A roll says what is thrown and what is made of it, and nothing of how its chances are found. Both
// languages describe their dice in these terms, and leave the rest to `Evaluator`. 4d6kh3 is
//
//   Pool{.members = {{d6, 4}}, .keeps = {highest 3}}
//
// Each use of a roll is a throw of its own: the same one twice in a sum is two independent rolls.

namespace pipsum::roll {

class Description;
inline void intrusive_ptr_add_ref(const Description* description);
// Out of line, which leaves so little to dropping a null roll that the compiler inlines that.
[[gnu::noinline]] void intrusive_ptr_release(const Description* description);

// Programs copy rolls at every step, so descriptions carry their own count of owners.
using Roll = boost::intrusive_ptr<const Description>;

// A function of a total. `of_range` holds all that it can give for the totals in a range, and so
// says where it takes an explosion that was stopped.
struct Change {
  Unary of_total = std::identity();
  std::function<Interval(Interval)> of_range = std::identity();
};

// No outcomes at all.
struct Impossible {};

// Chances that have been worked out.
struct Known {
  Distribution distribution;
  // The same, if it is a number or one fair die.
  std::optional<FairSum> fair;
};

// A sum that has not been added up. Fair dice are far quicker to add all at once, and so are equal
// terms. `Evaluator::add` gathers them.
struct Sum {
  struct Term {
    Roll roll;  // Known.
    std::int64_t count;
  };

  FairSum fair;
  std::vector<Term> terms;
};

struct ListedDie {
  std::vector<FaceRange> faces;
};

struct Reroll {
  Roll die;
  FaceTest rerolls;
  bool once;
};

// One die with all that its explosions add, each throw changed, as by a clamp.
struct ModifiedDie {
  Roll plain;
  std::optional<ExplosionRule> explosion;
  Change change;
};

struct Negation {
  Roll roll;
};

struct Map {
  Roll roll;
  Change change;
};

// Any function of two totals. `of_ranges` is to it as `Change::of_range`, and gets no empty range.
struct Combination {
  Roll left;
  Roll right;
  Binary of_totals;
  std::function<Interval(Interval, Interval)> of_ranges;
  // What `of_totals` does with whole totals; for a division, with those that are not negative.
  WholeOperation operation = WholeOperation::other;
};

// The higher or the lower of two.
struct Extreme {
  Roll left;
  Roll right;
  bool is_highest;
};

// One roll against another, or against two at once, as in 5 <= 2d6 <= 9.
struct Comparison {
  Roll roll;
  Roll first;
  Roll second;  // May be null.
  BySigns result;
  Interval results{0, 1};
};

// The total of several dice, or of those that are kept.
struct Pool {
  // So many of one die, which may be any roll. A negative number of them are subtracted.
  struct Member {
    Roll die;
    std::int64_t count = 1;
    // If set, it gives the count.
    Roll rolled_count;
  };

  // A lone member whose explosions do not compound puts each added die into the pool.
  std::vector<Member> members;
  std::vector<KeepStep> keeps;
  // What each kept die adds, if not its face.
  std::optional<Change> score;
  // How often each kept die counts, from the highest, if not once.
  std::vector<int> times;
  // The lone member's dice are kept by their plain faces, and only then explode and change.
  bool explodes_after_keeping = false;
};

// The sum of `count` fair dice, which all have as many faces as one roll of `faces` shows.
// Requires: those are whole and positive.
struct RolledFaces {
  std::int64_t count;
  Roll faces;
};

// Rolls `chooser`, and then the roll that `roll_for` gives for its total.
struct Mixture {
  Roll chooser;
  std::function<Roll(Rational)> roll_for;
};

// Never changes, but for remembering what `Evaluator` has made of it.
class Description {
 public:
  using Kind = std::variant<Impossible, Known, Sum, ListedDie, Reroll, ModifiedDie, Negation, Map,
                            Combination, Extreme, Comparison, Pool, RolledFaces, Mixture>;

  template <class AnyKind>
  Description(std::in_place_t /*tag*/, AnyKind kind) : kind_(std::move(kind)) {}

  template <class AnyKind>
  [[nodiscard]] const AnyKind* as() const {
    return std::get_if<AnyKind>(&kind_);
  }

 private:
  friend class Evaluator;
  friend void intrusive_ptr_add_ref(const Description* description) { ++description->owners_; }
  friend void intrusive_ptr_release(const Description* description);

  mutable std::uint32_t owners_ = 0;
  const Kind kind_;
  // Of a `Sum`, its `Known` total. Of any later kind, the `Known` or `Sum` that it comes to.
  mutable Roll result_;
};

template <class Kind>
[[nodiscard]] Roll make(Kind kind) {
  return new Description(std::in_place, std::move(kind));
}

[[nodiscard]] Roll known(Distribution distribution);
[[nodiscard]] Roll number(Rational value);

// The pool's lone member, if its explosions put more dice into the pool; else null.
[[nodiscard]] const ModifiedDie* die_that_adds_dice(const Pool& pool);

// `pool`, with each die that it keeps adding its `score`.
// Requires: where dice are kept or explode, scores are whole.
[[nodiscard]] Pool scored(Pool pool, const Change& score);

// Its dice, if `roll` is known to be a sum of fair ones; else null.
[[nodiscard]] const FairSum* fair_dice_of(const Roll& roll);

// The lowest and the highest total, found without adding anything up.
// Requires: a `Known` or a `Sum`, of whole totals.
[[nodiscard]] std::pair<std::int64_t, std::int64_t> ends_of(const Roll& roll);

}  // namespace pipsum::roll

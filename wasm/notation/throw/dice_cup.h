#pragma once

#include <random>

#include "notation/throw/throw.h"
#include "notation/translator.h"

namespace pipsum::notation {

// Throws dice at random, and remembers how they fell.
class DiceCup {
 public:
  DiceCup(std::uint32_t seed, Translator& translator) : random_(seed), translator_(translator) {}

  // Each gives the dice that are kept, in any order.
  // Requires: the term's count, sides and modifiers' numbers are known.
  std::vector<Rational> throw_dice(const DiceTerm& dice);
  std::vector<Rational> keep(const std::vector<Rational>& faces,
                             const std::vector<KeepStep>& steps);
  // Requires: the deck holds so many.
  std::vector<Rational> draw(std::int64_t cards, Faces deck);

  // Takes the dice from `first` on out of `fallen`.
  std::vector<ThrownDie> take_fallen(std::size_t first);

  // Counts work. Throws: a limit error once there has been too much for one throw.
  void spend(double steps);

  // Those that have fallen since this was last emptied.
  std::vector<ThrownDie> fallen;
  // What is blamed for too much work.
  const char* if_too_long = "too-many-to-throw";

 private:
  // From 0 to just below `count`.
  std::int64_t below(std::int64_t count);
  Rational throw_die(const Distribution& die);
  // Appends the die, and those that it adds.
  void explode(std::int64_t face, const roll::ModifiedDie& die, const Explosion* explosion,
               std::vector<Rational>& faces);

  std::mt19937_64 random_;
  Translator& translator_;
  double steps_ = 0;
};

}  // namespace pipsum::notation

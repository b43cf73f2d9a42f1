#include "notation/throw/dice_cup.h"

namespace pipsum::notation {
namespace {

// About half a second.
constexpr double kMostThrowSteps = 5e8;
constexpr double kDieSteps = 500;

}  // namespace

std::vector<ThrownDie> DiceCup::take_fallen(std::size_t first) {
  std::vector<ThrownDie> taken(fallen.begin() + static_cast<std::ptrdiff_t>(first), fallen.end());
  fallen.resize(first);
  return taken;
}

void DiceCup::spend(double steps) {
  steps_ += steps;
  if (steps_ > kMostThrowSteps) throw Error(ErrorCode::limit, Phrase(if_too_long));
  translator_.evaluator.budget.check_deadline(static_cast<std::uint64_t>(steps));
}

// The standard's distributions differ from one library to the next.
std::int64_t DiceCup::below(std::int64_t count) {
  return static_cast<std::int64_t>((Int128{count} * random_()) >> kWordBits);
}

Rational DiceCup::throw_die(const Distribution& die) {
  spend(kDieSteps + 20 * die.size());
  BigInt roll = die.all_rolls() * random_() >> kWordBits;
  std::size_t face = 0;
  for (; roll >= die.weights<BigInt>()[face]; ++face) roll -= die.weights<BigInt>()[face];
  return die.totals()[face];
}

std::vector<Rational> DiceCup::throw_dice(const DiceTerm& dice) {
  std::vector<Rational> faces;
  const std::int64_t count = translator_.member_of(*dice.count, nullptr).count;
  spend(kDieSteps * static_cast<double>(count));
  const Rational sides = dice.sides ? translator_.known_value(*dice.sides).value_or(0) : 0;
  if (dice.modifiers.empty() && sides.is_whole() && sides > 0) {
    // Without listing the faces, of which there may be millions.
    for (std::int64_t i = 0; i < count; ++i) faces.emplace_back(below(sides.numerator()) + 1);
    return keep(faces, {});
  }

  const roll::Pool pool = pool_of_dice(dice, translator_);
  if (!dice.texts.empty()) {
    const Distribution& symbols = translator_.evaluator.distribution_of(pool.members[0].die);
    spend(kDieSteps * symbols.size());
    for (std::int64_t i = 0; i < count; ++i) faces.push_back(throw_die(symbols));
    return keep(faces, {});
  }
  const auto& die = *pool.members[0].die->as<roll::ModifiedDie>();
  const Distribution& plain = translator_.evaluator.distribution_of(die.plain);
  spend(20 * kDieSteps + kDieSteps * plain.size());
  std::optional<Explosion> explosion;
  if (die.explosion) explosion.emplace(plain, *die.explosion, translator_.evaluator.budget);
  std::vector<Rational> first_throws;
  first_throws.reserve(static_cast<std::size_t>(count));
  for (std::int64_t i = 0; i < pool.members[0].count; ++i)
    first_throws.emplace_back(throw_die(plain));
  if (pool.explodes_after_keeping) {
    const std::size_t before = fallen.size();
    first_throws = keep(first_throws, pool.keeps);
    // The kept ones are shown as they end up.
    fallen.erase(std::remove_if(fallen.begin() + static_cast<std::ptrdiff_t>(before), fallen.end(),
                                [](const ThrownDie& thrown) { return thrown.is_kept; }),
                 fallen.end());
  }
  for (const Rational& face : first_throws)
    explode(face.numerator(), die, explosion ? &*explosion : nullptr, faces);
  return keep(faces, pool.explodes_after_keeping ? std::vector<KeepStep>() : pool.keeps);
}

// It stops where the chances do, so that every throw is one that they have.
void DiceCup::explode(std::int64_t face, const roll::ModifiedDie& die, const Explosion* explosion,
                      std::vector<Rational>& faces) {
  const Unary& change = die.change.of_total;
  Rational whole_die = face;
  for (std::int64_t added = 0;
       explosion != nullptr && added < explosion->depth && explosion->rule.triggers(face);
       ++added) {
    face = throw_die(explosion->die).numerator();
    if (!explosion->rule.compounds) faces.push_back(change(std::exchange(whole_die, 0)));
    whole_die = whole_die + face - explosion->rule.penalty;
  }
  faces.push_back(change(whole_die));
}

std::vector<Rational> DiceCup::keep(const std::vector<Rational>& faces,
                                    const std::vector<KeepStep>& steps) {
  const std::size_t first = fallen.size();
  for (const Rational& face : faces) fallen.push_back({Thrown(face), steps.empty()});
  if (steps.empty()) return faces;
  const std::vector<std::uint32_t> order = ascending_order(faces, translator_.evaluator.budget);
  const auto [skip, take] = window_of(steps, std::ssize(faces));
  std::vector<Rational> kept;
  for (std::int64_t rank = skip; rank < skip + take; ++rank) {
    const std::uint32_t position = order[faces.size() - 1 - static_cast<std::size_t>(rank)];
    fallen[first + position].is_kept = true;
    kept.push_back(faces[position]);
  }
  return kept;
}

std::vector<Rational> DiceCup::draw(std::int64_t cards, Faces deck) {
  spend(static_cast<double>(cards) * (kDieSteps + 2 * static_cast<double>(deck.size())));
  std::vector<Rational> hand;
  for (std::int64_t left = size_of(deck); std::ssize(hand) < cards; --left) {
    std::size_t face = 0;
    for (std::int64_t card = below(left); card >= deck[face].copies; ++face)
      card -= deck[face].copies;
    --deck[face].copies;
    hand.push_back(translator_.values.number(deck[face].face));
  }
  return keep(hand, {});
}

}  // namespace pipsum::notation

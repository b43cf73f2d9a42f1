#include "roll/questions/plans.h"

#include <numeric>

namespace pipsum::roll {
namespace {

using PlanKind = Plan::Kind;

// Equal rolls make equal members, and so fewer cases. They are looked for among so many.
constexpr std::size_t kRecentRolls = 50;
// Stands in `results_` while one is being worked out.
constexpr Value kNotYet = std::numeric_limits<Value>::min();

}  // namespace

Value Plans::of(const Pool& pool) {
  if (pool.explodes_after_keeping)
    return exploding_after_keeping(pool, *pool.members[0].die->as<ModifiedDie>());
  Value plan = of(PlannedDice{{.members = pool.members}});
  for (const KeepStep& step : pool.keeps) plan = keep(plan, step);
  return plan;
}

Value Plans::of(PlannedDice dice) {
  Plan plan{.number = std::ssize(dice_)};
  bool has_dice = dice.contents.has_value();
  if (dice.contents)
    plan.has_whole_faces = std::ranges::all_of(dice.contents->dice.kinds, &Distribution::is_whole);
  Value numbers = kEmptyPool;
  for (const auto& [die, count, rolled_count] : dice.pool.members) {
    if (count == 0) continue;
    const Distribution* faces =
        die->as<ModifiedDie>() == nullptr ? &evaluator.distribution_of(die) : nullptr;
    has_dice = has_dice || faces == nullptr || !faces->is_number();
    plan.has_whole_faces = plan.has_whole_faces && (faces == nullptr || faces->is_whole());
    if (!has_dice) numbers = values.with(numbers, {values.of(faces->min()), count});
    evaluator.budget.check_deadline(100 * dice.pool.members.size());
  }
  if (!has_dice) return numbers;
  dice_.push_back(std::make_unique<PlannedDice>(std::move(dice)));
  return stored(plan);
}

// The kept dice are plain ones, and what they add is thrown once their faces are known. Any of the
// dice might have been kept and then stopped, so they all carry the cutoff.
Value Plans::exploding_after_keeping(const Pool& pool, const ModifiedDie& die) {
  const ExplosionRule rule = die.explosion.value_or(ExplosionRule{});
  const Explosion explosion(evaluator.distribution_of(die.plain), rule, evaluator.budget);
  const std::int64_t count = pool.members[0].count;
  Value plan = of(PlannedDice{.pool = {.members = {{die.plain, count}}},
                              .cutoff = static_cast<double>(count) * explosion.cutoff});
  for (const KeepStep& step : pool.keeps) plan = keep(plan, step);
  if (rule.compounds) {
    return mapped(plan, add({.roll_for = [this, die, rule](Shown shown) {
                    // A walk also tries the faces of other pools.
                    if (!Values::is_whole(shown.face)) return number(0);
                    Budget& budget = evaluator.budget;
                    return known(Explosion(evaluator.distribution_of(die.plain), rule, budget)
                                     .total_after(shown.face, die.change.of_total, budget));
                  }}));
  }

  const Unary change = die.change.of_total;
  ModifiedDie added{die.plain, {}, {[change, less = rule.penalty](Rational face) {
                      return change(face - less);
                    }}};
  if (explosion.depth > 1)
    added.explosion = {.triggers = rule.triggers, .depth = explosion.depth - 1};
  const auto pool_for = [this, change, triggers = rule.triggers, each = explosion.depth > 0,
                         added_die = make(std::move(added))](const Faces& faces) {
    Value first_throws = kEmptyPool;
    std::int64_t more = 0;
    for (const auto& [face, copies] : faces) {
      first_throws = values.with(first_throws, {values.of(change(face)), copies});
      more += each && triggers(face) ? copies : 0;
    }
    return sum(first_throws, of(PlannedDice{{.members = {{added_die, more}}}, {}, 0}));
  };
  return mapped(plan, add({.pool_for = pool_for}));
}

Value Plans::made(Plan plan) {
  if (Values::is_error(plan.first)) return plan.first;
  if (Values::is_error(plan.second)) return plan.second;
  if (plan.kind == PlanKind::cards) {
    if (!is_plan(plan.first) && plan.first != kEmptyPool)
      plan.deck = cancel(plan.deck, std::exchange(plan.first, kEmptyPool));
    if (size_of(values.faces(plan.deck)) - cards_gone(plan).value_or(0) < plan.number)
      return plan.if_too_few;
  } else if (!is_plan(plan.first) && !is_plan(plan.second)) {
    return thrown(plan);
  } else if (plan.kind == PlanKind::sum &&
             (plan.first == kEmptyPool || plan.second == kEmptyPool)) {
    return plan.first == kEmptyPool ? plan.second : plan.first;
  }
  return stored(described(plan));
}

Value Plans::thrown(const Plan& plan) {
  const Faces first = values.faces(plan.first);
  const Faces second = values.faces(plan.second);
  evaluator.budget.check_deadline(200 * (1 + first.size() + second.size()));
  if (plan.kind == PlanKind::sum) return values.of(joined(first, second, values));
  if (plan.kind == PlanKind::cancel) return values.of(cancelled(first, second, values));
  if (plan.kind == PlanKind::keep) return values.of(kept(first, plan.step));
  const bool is_by_face = mapping(plan.number).is_by_face;
  Value members = kEmptyPool;
  for (const Shown& shown : first) {
    members = values.with(members, {member(plan.number, shown), is_by_face ? 1 : shown.copies});
    evaluator.budget.check_deadline(20 * first.size());
  }
  return with_members(plan.number, members);
}

Plan Plans::described(Plan plan) const {
  const auto part = [&](Value pool) {
    return is_plan(pool) ? (*this)[pool] : Plan{.has_whole_faces = has_whole_faces(pool)};
  };
  const Plan first = part(plan.first);
  const Plan second = part(plan.second);
  plan.depth = std::max(first.depth, second.depth) + 1;
  if (plan.depth > kMaxNesting) Budget::refuse();
  plan.is_walkable = first.is_walkable && second.is_walkable && plan.kind != PlanKind::mapped;
  plan.has_known_size =
      first.has_known_size && second.has_known_size && plan.kind != PlanKind::cancel;
  plan.has_whole_faces = first.has_whole_faces && second.has_whole_faces;
  plan.may_fail = first.may_fail || second.may_fail || plan.kind == PlanKind::mapped;
  if (plan.kind == PlanKind::keep && !first.has_known_size)
    plan.is_walkable = plan.is_walkable && plan.step.keeps && plan.step.highest;
  if (plan.kind == PlanKind::cards) {
    plan.is_walkable = cards_gone(plan).has_value();
    plan.may_fail = !plan.is_walkable;
    plan.has_whole_faces = has_whole_faces(plan.deck);
  }
  return plan;
}

bool Plans::has_whole_faces(Value pool) const {
  return std::ranges::all_of(values.faces(pool), Values::is_whole, &Shown::face);
}

bool Plans::find_hands(Value pool, std::vector<Value>& hands) const {
  if (!is_plan(pool)) return pool == kEmptyPool;
  const Plan plan = (*this)[pool];
  if (plan.kind == PlanKind::sum)
    return find_hands(plan.first, hands) && find_hands(plan.second, hands);
  if (plan.kind != PlanKind::cards || std::ranges::count(hands, pool) > 0) return false;
  hands.push_back(pool);
  return plan.is_walkable;
}

// No two hands share a card if, of each two, one was gone when the other was drawn.
std::optional<std::int64_t> Plans::cards_gone(const Plan& cards) const {
  std::vector<Value> hands;
  if (!find_hands(cards.first, hands)) return {};
  std::int64_t gone = 0;
  std::size_t pairs = 0;
  for (const Value hand : hands) {
    const Plan plan = (*this)[hand];
    std::vector<Value> earlier;
    if (plan.deck != cards.deck || !find_hands(plan.first, earlier)) return {};
    for (const Value other : earlier)
      pairs += static_cast<std::size_t>(std::ranges::count(hands, other));
    gone += plan.number;
    evaluator.budget.check_deadline(hands.size() * hands.size());
  }
  if (2 * pairs + hands.size() != hands.size() * hands.size()) return {};
  return gone;
}

Value Plans::stored(const Plan& plan) {
  const auto& [keeps, highest, count] = plan.step;
  const std::size_t position = keys_.position_of(
      std::array<Value, 8>{static_cast<Value>(plan.kind), plan.first, plan.second, plan.number,
                           (keeps ? 2 : 0) + (highest ? 1 : 0), count, plan.deck, plan.if_too_few});
  if (position == plans_.size()) plans_.push_back(plan);
  return ~static_cast<Value>(position);
}

std::int64_t Plans::add(Mapping mapping) {
  mappings_.push_back(std::make_unique<Mapping>(std::move(mapping)));
  return std::ssize(mappings_) - 1;
}

Value Plans::member(std::int64_t mapping_number, Shown shown) {
  const auto& [number_for, roll_for, pool_for, is_by_face] = mapping(mapping_number);
  if (pool_for) return shown.face;
  const std::size_t position =
      mapped_.position_of(std::array{mapping_number, shown.face, is_by_face ? shown.copies : 0});
  results_.resize(mapped_.size(), kNotYet);
  if (results_[position] != kNotYet) return results_[position];
  evaluator.budget.check_deadline(500);
  Value result = 0;
  try {
    result = number_for ? number_for(shown) : number_of(evaluator.evaluate(roll_for(shown)));
  } catch (const Error& error) {
    if (error.code != ErrorCode::invalid) throw;
    result = values.of(error);
  }
  return results_[position] = result;
}

Value Plans::number_of(const Roll& roll) {
  const Distribution& added = evaluator.distribution_of(roll);
  for (std::size_t i = rolls_.size() - std::min(rolls_.size(), kRecentRolls); i < rolls_.size();
       ++i) {
    const Distribution& earlier = evaluator.distribution_of(rolls_[i]);
    if (earlier.bounds == added.bounds && earlier.has_same_weights(added))
      return static_cast<Value>(i);
  }
  rolls_.push_back(roll);
  return std::ssize(rolls_) - 1;
}

Value Plans::with_members(std::int64_t mapping_number, Value members) {
  const Mapping& to = mapping(mapping_number);
  if (to.number_for || Values::is_error(members)) return members;
  const std::size_t position = mapped_.position_of(std::array{mapping_number, members, Value{-1}});
  results_.resize(mapped_.size(), kNotYet);
  if (results_[position] != kNotYet) return results_[position];
  const Faces faces = values.faces(members);
  PlannedDice dice;
  for (std::size_t i = 0; !to.pool_for && i < faces.size(); ++i)
    dice.pool.members.push_back({roll_at(faces[i].face), faces[i].copies});
  const Value pool = to.pool_for ? to.pool_for(faces) : of(std::move(dice));
  return results_[position] = pool;
}

const Evaluator::Contents& Plans::contents_of(const Plan& dice) {
  auto& [pool, contents, cutoff] = *dice_[static_cast<std::size_t>(dice.number)];
  if (!contents) contents = evaluator.contents_of(pool);
  if (cutoff) contents->bounds.cutoff = *cutoff;
  return *contents;
}

}  // namespace pipsum::roll

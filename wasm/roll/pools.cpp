#include <numeric>

#include "ops/pools/exploding_pool.h"
#include "ops/sums/rolled_sum.h"
#include "roll/bounds.h"
#include "roll/evaluator.h"

namespace pipsum::roll {
namespace {

// Each goes one call deeper, and at least doubles the work.
constexpr std::ptrdiff_t kMostRolledCounts = 30;

bool has_rolled_count(const Pool::Member& member) { return member.rolled_count != nullptr; }

// With its score, for a pool that keeps every die.
Roll scored_die(const Pool& pool, const Pool::Member& member) {
  return pool.score ? make(Map{member.die, *pool.score}) : member.die;
}

PoolContents contents_from(std::span<const Copies> kinds) {
  PoolContents contents{.compositions = {{}}};
  for (const auto& [die, count] : kinds) {
    contents.kinds.push_back(*die);
    contents.compositions[0].counts.push_back(count);
  }
  return contents;
}

FaceScore face_score_of(const Pool& pool) {
  if (!pool.score) return {};
  return [&score = *pool.score](Rational face) { return Distribution(score.of_total(face)); };
}

// Where the total can lie, when a number of dice in `counted` add faces in `faces`, or their
// scores.
Interval range_of_kept(const Pool& pool, Interval faces, Interval counted) {
  return (pool.score ? pool.score->of_range(faces) : faces) * counted;
}

}  // namespace

Roll Evaluator::work_out(const Pool& pool) {
  const auto& members = pool.members;
  if (const auto rolled = std::ranges::find_if(members, has_rolled_count); rolled != members.end())
    return with_rolled_count(pool, static_cast<std::size_t>(rolled - members.begin()));
  if (std::ranges::count(members, 0, &Pool::Member::count) == std::ssize(members)) return number(0);

  if (!pool.keeps.empty()) {
    const auto* die = members.size() == 1 ? members[0].die->as<ModifiedDie>() : nullptr;
    return result_of(die != nullptr && die->explosion ? keep_exploding(pool, *die, *die->explosion)
                                                      : keep_members(pool));
  }
  if (members.size() == 1) return repeated(scored_die(pool, members[0]), members[0].count);
  Sum sum;
  for (const Pool::Member& member : members) add(sum, scored_die(pool, member), member.count);
  return with_terms_added(std::move(sum));
}

Roll Evaluator::with_rolled_count(const Pool& pool, std::size_t member) {
  if (std::ranges::count_if(pool.members, has_rolled_count) > kMostRolledCounts) Budget::refuse();
  const Roll& count = pool.members[member].rolled_count;
  const Mixture for_each_count{count, [&](Rational dice) {
                                 Pool fixed = pool;
                                 fixed.members[member] = {.die = pool.members[member].die,
                                                          .count = dice.numerator()};
                                 return make(std::move(fixed));
                               }};
  const Distribution& counts = distribution_of(count);
  if (pool.members.size() > 1 || !pool.keeps.empty() || counts.is_number())
    return work_out(for_each_count);

  const Roll each = scored_die(pool, pool.members[0]);
  const Distribution& die = distribution_of(each);
  const auto scope =
      exact_up_to(counts.bits() + std::max(-counts.range().low, counts.range().high) * die.bits());
  std::optional<Distribution> sum = try_rolled_sum(counts, die, budget);
  if (!sum) return work_out(for_each_count);
  double mean = 0;
  for (const auto& [dice, chance] : counts.terms<double>())
    mean += static_cast<double>(dice) * chance;
  return result_of(std::move(*sum).with(
      when_chosen_by(bounds_of_repeat(die, counts.range(), mean), counts.bounds)));
}

Evaluator::Contents Evaluator::contents_of(const Pool& pool) {
  const ModifiedDie* die = die_that_adds_dice(pool);
  if (die == nullptr || !die->explosion) {
    const auto [kinds, dice, bounds] = kinds_of(pool);
    return {contents_from(kinds), bounds};
  }
  const Explosion explosion(distribution_of(die->plain), *die->explosion, budget);
  const std::int64_t count = pool.members[0].count;
  return {exploding_pool(explosion, count, die->change.of_total, budget),
          of_many({0, explosion.cutoff}, static_cast<double>(count))};
}

Evaluator::Kinds Evaluator::kinds_of(const Pool& pool) {
  Kinds all;
  auto& [kinds, dice, bounds] = all;
  for (const Pool::Member& member : pool.members) {
    if (member.count == 0) continue;
    const Distribution& die = distribution_of(member.die);
    budget.check_deadline(20 * (kinds.size() + die.totals().size()));
    if (member.count > kMaxTotal - dice) Budget::refuse();
    dice += member.count;
    bounds = of_both(bounds, of_many(die.bounds, static_cast<double>(member.count)));

    // Equal dice are one kind, as each kind multiplies the states of a walk.
    const auto same = std::ranges::find_if(
        kinds, [&](const Copies& kind) { return kind.die->has_same_weights(die); });
    (same == kinds.end() ? kinds.emplace_back(&die, 0) : *same).count += member.count;
  }
  return all;
}

Distribution Evaluator::keep_members(const Pool& pool) {
  const auto [kinds, dice, bounds] = kinds_of(pool);
  double bits = 0;
  for (const auto& [die, count] : kinds) bits += static_cast<double>(count) * die->bits();
  Interval faces;
  for (const Pool::Member& member : pool.members)
    if (member.count > 0) faces = hull(faces, distribution_of(member.die).untruncated_range());
  const auto [skip, take] = window_of(pool.keeps, dice);
  const double counted = pool.times.empty()
                             ? static_cast<double>(take)
                             : std::reduce(pool.times.begin(), pool.times.end(), 0.0);
  const bool is_extreme = take == 1 && (skip == 0 || skip == dice - 1) && !pool.score &&
                          pool.times.empty() && !budget.uses_plain_methods;
  const auto scope = exact_up_to(bits);
  return (is_extreme ? extreme_of(kinds, skip == 0, budget)
                     : keep(contents_from(kinds), pool.keeps, face_score_of(pool), budget, pool.times))
      .with(of_many(bounds, 1, range_of_kept(pool, faces, {counted, counted})));
}

Distribution Evaluator::keep_exploding(const Pool& pool, const ModifiedDie& die,
                                       const ExplosionRule& rule) {
  const std::int64_t count = pool.members[0].count;
  const auto dice = static_cast<double>(count);
  const Distribution& whole_die = distribution_of(pool.members[0].die);
  if (rule.compounds && !pool.explodes_after_keeping)
    return keep_members(pool).with(of_many(
        whole_die.bounds, dice, range_of_kept(pool, whole_die.untruncated_range(), {0, dice})));

  const Explosion explosion(distribution_of(die.plain), rule, budget);
  if (pool.explodes_after_keeping) {
    const FaceScore exploded = [&](Rational face) {
      return explosion.total_after(face.numerator(), die.change.of_total, budget);
    };
    // Any of the dice might have been kept and then stopped.
    const auto kept = static_cast<double>(window_of(pool.keeps, count).take);
    return keep({{explosion.die}, {{{count}}}}, pool.keeps, exploded, budget)
        .with(bounds_of_repeat(whole_die, {kept, kept}, kept > 0 ? dice : 0));
  }

  // A stopped die leaves the pool short of dice, which could have shown any face.
  PoolContents contents = exploding_pool(explosion, count, die.change.of_total, budget, pool.keeps);
  Interval faces;
  for (const Distribution& kind : contents.kinds) faces = hull(faces, kind.range());
  const std::optional<Window> window = lasting_window(pool.keeps);
  const Interval counted{0, window ? static_cast<double>(window->take) : kInfinity};
  return keep(std::move(contents), pool.keeps, face_score_of(pool), budget)
      .with(of_many(whole_die.bounds, dice, range_of_kept(pool, faces, counted)));
}

}  // namespace pipsum::roll

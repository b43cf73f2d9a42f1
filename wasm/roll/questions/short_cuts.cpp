#include "roll/questions/short_cuts.h"

#include "core/long_arithmetic.h"
#include "roll/bounds.h"
#include "roll/questions/uses.h"

namespace pipsum::roll {
namespace {

bool is_a(Plan::Kind kind, Value pool, const Plans& plans) {
  return Plans::is_plan(pool) && plans[pool].kind == kind;
}

// Its members say which dice there are.
bool has_plain_members(const PlannedDice& dice) {
  return !dice.pool.members.empty() && die_that_adds_dice(dice.pool) == nullptr && !dice.cutoff;
}

// Null if some face gives an error, which then has to be found in the rolls that show it.
Roll mapped_die(const Roll& die, std::int64_t mapping, Plans& plans) {
  Values& values = plans.values;
  const auto member = [&](Rational face) { return plans.member(mapping, {values.of(face), 1}); };
  const Distribution& faces = plans.evaluator.distribution_of(die);
  plans.evaluator.budget.require({faces.size() * (plans.mapping(mapping).roll_for ? 5000 : 500)});
  // From the highest face, whose roll is mostly the largest: see `Evaluator`'s mixtures.
  for (std::size_t i = faces.totals().size(); i-- > 0;) {
    const Budget::Scope scope(plans.evaluator.budget, std::max(1.0, static_cast<double>(i) / 2),
                              true);
    if (Values::is_error(member(faces.totals()[i]))) return nullptr;
  }
  if (plans.mapping(mapping).roll_for) {
    return plans.evaluator.evaluate(
        make(Mixture{die, [&](Rational face) { return plans.roll_at(member(face)); }}));
  }
  return plans.evaluator.evaluate(
      make(Map{die,
               {[&](Rational face) { return values.number(member(face)); },
                [](Interval) { return kEverything; }}}));
}

// A die that throws more dice has more rolls than it had, so the compositions with fewer of it are
// scaled up to match.
bool map_kind(Evaluator::Contents& contents, std::size_t kind, std::int64_t mapping, Plans& plans) {
  auto& [kinds, compositions, has_exact_weights] = contents.dice;
  const Roll die = mapped_die(known(kinds[kind]), mapping, plans);
  if (!die) return false;
  const BigInt rolls_before = kinds[kind].all_rolls();
  kinds[kind] = plans.evaluator.distribution_of(die);
  std::int64_t most = 0;
  for (const auto& composition : compositions) most = std::max(most, composition.counts[kind]);
  contents.bounds =
      of_both(contents.bounds, of_many(kinds[kind].bounds, static_cast<double>(most)));
  if (!contents.dice.is_exact()) return true;
  Budget& budget = plans.evaluator.budget;
  const BigInt added = kinds[kind].all_rolls() / rolls_before;
  for (auto& [counts, weight, chance] : compositions)
    weight = product(weight, power(added, most - counts[kind], budget), budget);
  return true;
}

std::optional<Value> mapped_dice(const Plan& dice, std::int64_t mapping, Plans& plans) {
  PlannedDice mapped;
  if (has_plain_members(plans.dice(dice))) {
    mapped.pool = plans.dice(dice).pool;
    for (Pool::Member& member : mapped.pool.members) {
      if (member.count > 0) member.die = mapped_die(member.die, mapping, plans);
      if (!member.die) return {};
    }
  } else {
    Evaluator::Contents& contents = mapped.contents.emplace(plans.contents_of(dice));
    for (std::size_t kind = 0; kind < contents.dice.kinds.size(); ++kind)
      if (!map_kind(contents, kind, mapping, plans)) return {};
  }
  return plans.of(std::move(mapped));
}

std::optional<Value> try_mapping(const Plan& plan, Plans& plans) {
  const Mapping& mapping = plans.mapping(plan.number);
  if (mapping.is_by_face || mapping.pool_for) return {};
  Plan source = plans[plan.first];
  if (source.kind == Plan::Kind::dice) return mapped_dice(source, plan.number, plans);
  if (source.kind != Plan::Kind::cards || source.first != kEmptyPool || !mapping.number_for)
    return {};
  source.deck = plans.mapped(source.deck, plan.number);
  return Values::is_error(source.deck) ? std::nullopt : std::optional(plans.made(source));
}

std::optional<Value> try_joining(Value a, Value b, Plans& plans) {
  PlannedDice all;
  for (const Value part : {a, b}) {
    if (!is_a(Plan::Kind::dice, part, plans) || !has_plain_members(plans.dice(plans[part])))
      return {};
    for (const Pool::Member& member : plans.dice(plans[part]).pool.members)
      all.pool.members.push_back(member);
  }
  return plans.of(std::move(all));
}

// `written` is the sum before its parts were simplified. In a + b + c, the last two may be joined
// though the first is read elsewhere.
std::optional<Value> try_joining(const Plan& sum, const Plan& written, const Uses& uses,
                                 Plans& plans) {
  if (!is_a(Plan::Kind::sum, sum.first, plans)) return try_joining(sum.first, sum.second, plans);
  if (!is_a(Plan::Kind::sum, written.first, plans) ||
      !uses.is_used_once(plans[written.first].second))
    return {};
  const Plan left = plans[sum.first];
  const std::optional<Value> last = try_joining(left.second, sum.second, plans);
  return last ? std::optional(plans.sum(left.first, *last)) : std::nullopt;
}

}  // namespace

std::vector<Question> simplified(std::vector<Question> questions, Plans& plans) {
  const Uses uses(questions, plans);
  Rewriter rewrite(plans, [&](Value before, Value after) {
    const Plan plan = plans[after];
    if (plan.kind != plans[before].kind || !uses.is_used_once(plans[before].first) ||
        !uses.is_used_once(plans[before].second) || plans.evaluator.budget.uses_plain_methods)
      return after;
    if (plan.kind == Plan::Kind::mapped) return try_mapping(plan, plans).value_or(after);
    return plan.kind == Plan::Kind::sum
               ? try_joining(plan, plans[before], uses, plans).value_or(after)
               : after;
  });
  for (std::size_t i = 0; i < questions.size(); ++i) {
    const Value pool = (questions[i] = rewrite(questions[i])).pool;
    if (uses.is_spare[i] && Plans::is_plan(pool) && !plans[pool].may_fail) questions[i] = {};
  }
  return questions;
}

std::optional<Table> try_plain_total(const Question& question, Plans& plans) {
  Value source = question.pool;
  std::vector<std::int64_t> mappings;
  for (; is_a(Plan::Kind::mapped, source, plans); source = plans[source].first) {
    const Mapping& mapping = plans.mapping(plans[source].number);
    if (!mapping.number_for || mapping.is_by_face) return {};
    mappings.insert(mappings.begin(), plans[source].number);
  }
  std::vector<KeepStep> keeps;
  for (; is_a(Plan::Kind::keep, source, plans); source = plans[source].first)
    keeps.insert(keeps.begin(), plans[source].step);
  if (question.measure != Measure::total || !is_a(Plan::Kind::dice, source, plans)) return {};
  const PlannedDice& dice = plans.dice(plans[source]);
  if (dice.pool.members.empty() || dice.cutoff) return {};

  bool has_whole_scores = true;
  const auto score = [&](Rational face) {
    Value member = plans.values.of(face);
    for (const std::int64_t mapping : mappings)
      member = Values::is_error(member) ? member : plans.member(mapping, {member, 1});
    has_whole_scores = has_whole_scores && Values::is_whole(member);
    return Rational(has_whole_scores ? member : 0);
  };
  Pool pool{.members = dice.pool.members, .keeps = keeps};
  if (!mappings.empty()) pool = scored(pool, {score, [](Interval) { return kEverything; }});
  const Roll total = plans.evaluator.evaluate(make(std::move(pool)));
  if (!has_whole_scores) return {};
  return Table::of(plans.evaluator.distribution_of(total), plans.values);
}

}  // namespace pipsum::roll

#include <algorithm>
#include <numeric>

#include "core/long_fractions.h"
#include "notation/context.h"
#include "ops/arithmetic.h"
#include "ops/sums/repeated_sum.h"

namespace pipsum::notation {
namespace {

// The dice of a sum such as 4d6+3d8, if that is all that it is.
bool collect_plain_dice(const Node& node, std::vector<Member>& members, Context& context) {
  if (const auto* chain = node.as<Chain>()) {
    return std::ranges::all_of(
               chain->links, [](const Chain::Link& link) { return link.with == Operator::add; }) &&
           std::ranges::all_of(chain->operands, [&](const Node& operand) {
             return collect_plain_dice(operand, members, context);
           });
  }
  const auto* dice = node.as<DiceTerm>();
  if (dice == nullptr || !dice->modifiers.empty()) return false;
  auto die = with_error_span(node.span, [&] { return plain_die(*dice, context.budget); });
  if (!die) return false;
  members.push_back({dice->count.get(), *std::move(die)});
  return true;
}

// Rolls whose numbers are settled.
struct Lineup {
  void add(const Distribution& roll, std::int64_t count, Budget& budget) {
    if (count == 0) return;
    budget.check_deadline(20 * (pool.kinds.size() + roll.totals().size()));
    const auto n = static_cast<double>(count);
    bounds = ErrorBounds::of_both(bounds, roll.bounds.repeated(n, {}), {});
    untruncated_range = hull(untruncated_range, roll.untruncated_range());
    rolls += count;
    const auto same = std::ranges::find_if(
        pool.kinds, [&](const Distribution& kind) { return kind.has_same_weights(roll); });
    if (same != pool.kinds.end()) {
      pool.compositions[0].counts[static_cast<std::size_t>(same - pool.kinds.begin())] += count;
      return;
    }
    pool.kinds.push_back(roll);
    pool.compositions[0].counts.push_back(count);
  }

  PoolContents pool{{}, {{}}};
  ErrorBounds bounds;
  Interval untruncated_range;
  std::int64_t rolls = 0;
};

Distribution all_added(const Lineup& lineup, const Context::Score& score, Budget& budget) {
  Distribution sum;
  for (std::size_t kind = 0; kind < lineup.pool.kinds.size(); ++kind) {
    const Distribution& roll = lineup.pool.kinds[kind];
    const Distribution each = score ? map_totals(roll, score, {-1, 1}, budget) : roll;
    sum = add(sum, repeat(each, lineup.pool.compositions[0].counts[kind], budget), budget);
  }
  return sum;
}

Distribution total_of(const Lineup& lineup, const std::vector<KeepStep>& steps,
                      const Context::Score& score, Budget& budget) {
  if (steps.empty() || lineup.rolls == 0) return all_added(lineup, score, budget);
  const std::int64_t take = window_of(steps, lineup.rolls).take;
  const FaceScore worth = [&](Rational face) { return Distribution(score(face)); };
  Distribution kept = keep(lineup.pool, steps, score ? worth : FaceScore(), budget);
  const auto n = static_cast<double>(take);
  return std::move(kept).with(lineup.bounds.repeated(
      1, (score ? Interval{-1, 1} : lineup.untruncated_range) * Interval{n, n}));
}

// Settles how many there are of each member, rolling for those whose number is rolled.
Distribution settle(std::span<const Member> members, Lineup lineup,
                    const std::function<Distribution(const Lineup&)>& then, Context& context) {
  for (; !members.empty(); members = members.subspan(1)) {
    const auto& [count, roll] = members.front();
    if (count == nullptr || count->whole_number()) {
      lineup.add(roll, count == nullptr ? 1 : count->whole_number().value_or(0), context.budget);
      continue;
    }
    const auto with_count = [&](Rational number) {
      Lineup longer = lineup;
      longer.add(roll, number.numerator(), context.budget);
      return settle(members.subspan(1), std::move(longer), then, context);
    };
    return mix(context.count_of(*count), with_count, context.budget);
  }
  return then(lineup);
}

}  // namespace

std::vector<Member> members_of(const Group& group, Context& context) {
  std::vector<Member> members;
  if (group.members.size() == 1 && group.members[0].as<Repeat>() == nullptr) {
    if (collect_plain_dice(group.members[0], members, context)) return members;
    throw Error(ErrorCode::invalid, Phrase("lone-member"), group.members[0].span);
  }
  for (const Node& member : group.members) {
    const auto* repeat = member.as<Repeat>();
    members.push_back({repeat != nullptr ? repeat->times.get() : nullptr,
                       context.distribution_of(repeat != nullptr ? *repeat->body : member)});
  }
  return members;
}

Distribution distribution_of_group(const Group& group, Context& context) {
  for (const Modifier& modifier : group.modifiers) {
    if (modifier.kind < Modifier::Kind::keep || modifier.is_advantage)
      throw Error(ErrorCode::invalid, Phrase("modifier-on-group"), modifier.span);
  }
  const OrderedModifiers rules(group.modifiers);
  const std::vector<Member> members = members_of(group, context);
  // Each rolled number goes one call deeper, and at least doubles the work.
  if (std::ranges::count_if(members, [](const Member& member) {
        return member.count != nullptr && !member.count->whole_number();
      }) > 30)
    Budget::refuse();
  return context.with_scores(rules, [&](const Context::Score& score) {
    return settle(
        members, {},
        [&](const Lineup& lineup) { return total_of(lineup, rules.keeps, score, context.budget); },
        context);
  });
}

Distribution extreme_of(const std::vector<Node>& rolls, bool highest, Context& context) {
  Lineup lineup;
  for (const Node& roll : rolls) lineup.add(context.distribution_of(roll), 1, context.budget);
  return total_of(lineup, {{true, highest, 1}}, {}, context.budget);
}

}  // namespace pipsum::notation

#include "anydice/calls/built_ins.h"

#include <algorithm>

#include "anydice/calls/expansion.h"
#include "anydice/vm/operators.h"

namespace pipsum::anydice {
namespace {

using Arguments = std::span<const Value>;

Number magnitude(Number number) {
  return number < 0 ? calculate(Operator::minus, 0, number) : number;
}

Value absolute(Arguments arguments, Dice& dice) {
  const Value& value = arguments[0];
  if (!value.die) return magnitude(value.sum());
  return value.die->is_empty() ? dice.empty : dice.changed(value.die, magnitude, {0, kInfinity});
}

template <bool kHighest>
Value extreme(Arguments arguments, Dice& dice) {
  const auto pick = [](auto a, auto b) { return kHighest ? std::max(a, b) : std::min(a, b); };
  const auto bounds = [&](Interval a, Interval b) {
    return Interval{pick(a.low, b.low), pick(a.high, b.high)};
  };
  if (!arguments[0].die && !arguments[1].die) return pick(arguments[0].sum(), arguments[1].sum());
  const std::array both{dice.flatten(as_die(arguments[0], dice)),
                        dice.flatten(as_die(arguments[1], dice))};
  if (both[0]->is_empty() || both[1]->is_empty()) return dice.empty;
  // Keeping goes through the faces once, but slowly; pairs are quicker while they are few.
  const auto [faces, other_faces] =
      std::pair(dice.chances(both[0]).size(), dice.chances(both[1]).size());
  if (std::min(faces, other_faces) < 50) return dice.combined(both[0], both[1], pick, bounds);
  return dice.kept(both, kHighest ? 0 : 1, 1);
}

Number count_pairs(const Sequence& wanted, const Sequence& among, Dice& dice) {
  if (wanted.is_blurred() && !among.is_blurred()) return count_pairs(among, wanted, dice);
  Number pairs = 0;
  for (const Number element : wanted.elements()) {
    pairs += among.count(Operator::equal, element);
    dice.budget.charge(10 + among.size());
  }
  return pairs;
}

// A pool whose members show how often their face occurs in `wanted`.
DieRef scored(const DieRef& pool, const Sequence& wanted, Dice& dice) {
  const DieRef scores = dice.changed(pool->member ? pool->member : pool,
                                     [&](Number face) {
                                       dice.budget.charge(wanted.size());
                                       return wanted.count(Operator::equal, face);
                                     },
                                     {0, static_cast<double>(wanted.size())});
  return dice.pool(pool->count, scores);
}

Value as_sequence(Value value, Dice& dice) {
  convert(value, Type::sequence, dice);
  return value;
}

Value count(Arguments arguments, Dice& dice) {
  const Sequence& wanted = *arguments[0].sequence;
  const Value among = as_sequence(arguments[1], dice);
  if (!among.die) return count_pairs(wanted, *among.sequence, dice);
  return among.die->is_empty() ? dice.empty : dice.flatten(scored(among.die, wanted, dice));
}

Value contains(Arguments arguments, Dice& dice) {
  const Value among = as_sequence(arguments[0], dice);
  const Number wanted = arguments[1].number;
  if (!among.die) return std::min<Number>(among.sequence->count(Operator::equal, wanted), 1);
  if (among.die->is_empty()) return dice.empty;
  return dice.kept(std::array{scored(among.die, Sequence({wanted}), dice)}, 0, 1);
}

enum class Part : std::uint8_t { highest, lowest, middle };

template <Part kPart>
Value part_of_pools(Arguments arguments, Dice& dice) {
  std::vector<DieRef> pools;
  Number members = 0;
  for (const Value& pool : arguments.subspan(1)) {
    if (pool.die->is_empty()) continue;
    pools.push_back(pool.die);
    members = calculate(Operator::plus, members, pool.die->count);
  }
  if (pools.empty()) return dice.empty;
  const Number take = std::min(arguments[0].number, members);
  if (take <= 0) return dice.constant(0);
  const Number spare = members - take;
  if (spare > 0)
    return dice.kept(pools, kPart == Part::highest ? 0 : spare / (kPart == Part::middle ? 2 : 1),
                     take);
  DieRef sum = dice.flatten(pools[0]);
  for (const DieRef& pool : std::span(pools).subspan(1)) sum = dice.added(sum, pool);
  return sum;
}

Value maximum(Arguments arguments, Dice& /*dice*/) {
  const Die& die = *arguments[0].die;
  if (die.member) return calculate(Operator::times, die.count, die.member->highest);
  return die.is_empty() ? 0 : die.highest;
}

// The rolls of a die are summed afterwards, so their order makes no difference.
template <bool kSorts>
Value reorder(Arguments arguments, Dice& dice) {
  const Value value = as_sequence(arguments[0], dice);
  if (value.die) return value.die->is_empty() ? dice.empty : dice.flatten(value.die);
  std::vector<Number> elements = value.sequence->elements();
  if (kSorts) {
    // Far less to download than std::sort.
    const auto is_below = [&](Number a, Number b) {
      dice.budget.keep_time(10);
      return a < b;
    };
    std::ranges::make_heap(elements, is_below);
    std::ranges::sort_heap(elements, is_below);
  }
  if (!kSorts || dice.settings.highest_first) std::ranges::reverse(elements);
  return make_sequence(std::move(elements));
}

Value explode(Arguments arguments, Dice& dice) {
  return arguments[0].die->is_empty() ? dice.empty : dice.exploded(arguments[0].die);
}

constexpr std::array kPools{Type::number, Type::die, Type::die, Type::die};

constexpr auto kBuiltIns = std::to_array<BuiltIn>({
    {u"absolute ?", {}, absolute},
    {u"? contains ?", {Type::any, Type::number}, contains},
    {u"count ? in ?", {Type::sequence, Type::any}, count},
    {u"highest of ? and ?", {}, extreme<true>},
    {u"lowest of ? and ?", {}, extreme<false>},
    {u"highest ? of ?", kPools, part_of_pools<Part::highest>},
    {u"highest ? of ? and ?", kPools, part_of_pools<Part::highest>},
    {u"highest ? of ? and ? and ?", kPools, part_of_pools<Part::highest>},
    {u"lowest ? of ?", kPools, part_of_pools<Part::lowest>},
    {u"lowest ? of ? and ?", kPools, part_of_pools<Part::lowest>},
    {u"lowest ? of ? and ? and ?", kPools, part_of_pools<Part::lowest>},
    {u"middle ? of ?", kPools, part_of_pools<Part::middle>},
    {u"maximum of ?", {Type::die}, maximum},
    {u"reverse ?", {}, reorder<false>},
    {u"sort ?", {}, reorder<true>},
    {u"explode ?", {Type::die}, explode},
});

Value expanded(const BuiltIn& built_in, std::span<Value> arguments, Dice& dice) {
  // Counting is symmetric, and only its second argument has the quick way.
  if (built_in.body == count && !arguments[1].die) std::swap(arguments[0], arguments[1]);
  const Conversion conversion = convert_all(arguments, built_in.types, dice);
  if (conversion == Conversion::no_cases) return dice.empty;
  if (conversion == Conversion::one_case) return built_in.body(arguments, dice);
  Expansion expansion(arguments, built_in.types, false, dice);
  while (expansion.advance(built_in.body(expansion.arguments(), dice))) dice.budget.charge(100);
  return expansion.finish();
}

}  // namespace

std::span<const BuiltIn> built_ins() { return kBuiltIns; }

Value call_built_in(const BuiltIn& built_in, std::span<Value> arguments, Dice& dice) {
  bool has_dice = false;
  for (const Value& argument : arguments) {
    has_dice = has_dice || argument.die;
    if (argument.sequence) dice.budget.charge(argument.sequence->size());
  }
  if (!has_dice) return expanded(built_in, arguments, dice);
  const auto what = Memo::kFirstBuiltIn + static_cast<std::uint64_t>(&built_in - kBuiltIns.data());
  return dice.memo.answer(what, arguments, [&] {
    std::vector<Value> copies(arguments.begin(), arguments.end());
    return expanded(built_in, copies, dice);
  });
}

}  // namespace pipsum::anydice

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

Value absolute(Arguments arguments, Runtime& runtime) {
  const Value& value = arguments[0];
  if (!value.die) return magnitude(value.sum());
  return value.die->is_empty() ? runtime.empty
                               : runtime.changed(value.die, magnitude, {0, kInfinity});
}

template <bool kHighest>
Value extreme(Arguments arguments, Runtime& runtime) {
  const auto pick = [](auto a, auto b) { return kHighest ? std::max(a, b) : std::min(a, b); };
  const auto bounds = [&](Interval a, Interval b) {
    return Interval{pick(a.low, b.low), pick(a.high, b.high)};
  };
  if (!arguments[0].die && !arguments[1].die) return pick(arguments[0].sum(), arguments[1].sum());
  const std::array both{runtime.flatten(as_die(arguments[0], runtime)),
                        runtime.flatten(as_die(arguments[1], runtime))};
  if (both[0]->is_empty() || both[1]->is_empty()) return runtime.empty;
  // Keeping goes through the faces once, but slowly; pairs are quicker while they are few.
  const auto [faces, other_faces] =
      std::pair(runtime.chances(both[0]).size(), runtime.chances(both[1]).size());
  if (std::min(faces, other_faces) < 50) return runtime.combined(both[0], both[1], pick, bounds);
  return runtime.kept(both, kHighest ? 0 : 1, 1);
}

Number count_pairs(const Sequence& wanted, const Sequence& among, Runtime& runtime) {
  if (wanted.is_partial() && !among.is_partial()) return count_pairs(among, wanted, runtime);
  Number pairs = 0;
  for (const Number element : wanted.elements()) {
    pairs += among.count(Operator::equal, element);
    runtime.budget.check_deadline(10 + among.size());
  }
  return pairs;
}

// A pool whose members show how often their face occurs in `wanted`.
DieRef scored(const DieRef& pool, const Sequence& wanted, Runtime& runtime) {
  const DieRef scores = runtime.changed(pool->member ? pool->member : pool,
                                        [&](Number face) {
                                          runtime.budget.check_deadline(wanted.size());
                                          return wanted.count(Operator::equal, face);
                                        },
                                        {0, static_cast<double>(wanted.size())});
  return runtime.pool(pool->count, scores);
}

Value as_sequence(Value value, Runtime& runtime) {
  convert(value, Type::sequence, runtime);
  return value;
}

Value count(Arguments arguments, Runtime& runtime) {
  const Sequence& wanted = *arguments[0].sequence;
  const Value among = as_sequence(arguments[1], runtime);
  if (!among.die) return count_pairs(wanted, *among.sequence, runtime);
  return among.die->is_empty() ? runtime.empty
                               : runtime.flatten(scored(among.die, wanted, runtime));
}

Value contains(Arguments arguments, Runtime& runtime) {
  const Value among = as_sequence(arguments[0], runtime);
  const Number wanted = arguments[1].number;
  if (!among.die) return std::min<Number>(among.sequence->count(Operator::equal, wanted), 1);
  if (among.die->is_empty()) return runtime.empty;
  return runtime.kept(std::array{scored(among.die, Sequence({wanted}), runtime)}, 0, 1);
}

enum class Part : std::uint8_t { highest, lowest, middle };

template <Part kPart>
Value part_of_pools(Arguments arguments, Runtime& runtime) {
  std::vector<DieRef> pools;
  Number members = 0;
  for (const Value& pool : arguments.subspan(1)) {
    if (pool.die->is_empty()) continue;
    pools.push_back(pool.die);
    members = calculate(Operator::plus, members, pool.die->count);
  }
  if (pools.empty()) return runtime.empty;
  const Number take = std::min(arguments[0].number, members);
  if (take <= 0) return runtime.constant(0);
  const Number spare = members - take;
  if (spare > 0)
    return runtime.kept(pools, kPart == Part::highest ? 0 : spare / (kPart == Part::middle ? 2 : 1),
                        take);
  DieRef sum = runtime.flatten(pools[0]);
  for (const DieRef& pool : std::span(pools).subspan(1)) sum = runtime.added(sum, pool);
  return sum;
}

Value maximum(Arguments arguments, Runtime& /*runtime*/) {
  const Die& die = *arguments[0].die;
  if (die.member) return calculate(Operator::times, die.count, die.member->highest);
  return die.is_empty() ? 0 : die.highest;
}

// The rolls of a die are summed afterwards, so their order makes no difference.
template <bool kSorts>
Value reorder(Arguments arguments, Runtime& runtime) {
  const Value value = as_sequence(arguments[0], runtime);
  if (value.die) return value.die->is_empty() ? runtime.empty : runtime.flatten(value.die);
  std::vector<Number> elements = value.sequence->elements();
  if (kSorts) {
    // Far less to download than std::sort.
    const auto is_below = [&](Number a, Number b) {
      runtime.budget.check_deadline(10);
      return a < b;
    };
    std::ranges::make_heap(elements, is_below);
    std::ranges::sort_heap(elements, is_below);
  }
  if (!kSorts || runtime.settings.highest_first) std::ranges::reverse(elements);
  return make_sequence(std::move(elements));
}

Value explode(Arguments arguments, Runtime& runtime) {
  return arguments[0].die->is_empty() ? runtime.empty : runtime.exploded(arguments[0].die);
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

Value expanded(const BuiltIn& built_in, std::span<Value> arguments, Runtime& runtime) {
  // Counting is symmetric, and only its second argument has the quick way.
  if (built_in.body == count && !arguments[1].die) std::swap(arguments[0], arguments[1]);
  const Conversion conversion = convert_all(arguments, built_in.types, runtime);
  if (conversion == Conversion::no_cases) return runtime.empty;
  if (conversion == Conversion::one_case) return built_in.body(arguments, runtime);
  Expansion expansion(arguments, built_in.types, false, runtime);
  while (expansion.advance(built_in.body(expansion.arguments(), runtime)))
    runtime.budget.check_deadline(100);
  return expansion.finish();
}

}  // namespace

std::span<const BuiltIn> built_ins() { return kBuiltIns; }

Value call_built_in(const BuiltIn& built_in, std::span<Value> arguments, Runtime& runtime) {
  bool has_dice = false;
  for (const Value& argument : arguments) {
    has_dice = has_dice || argument.die;
    if (argument.sequence) runtime.budget.check_deadline(argument.sequence->size());
  }
  if (!has_dice) return expanded(built_in, arguments, runtime);
  const auto what = Memo::kFirstBuiltIn + static_cast<std::uint64_t>(&built_in - kBuiltIns.data());
  return runtime.memo.answer(what, arguments, [&] {
    std::vector<Value> copies(arguments.begin(), arguments.end());
    return expanded(built_in, copies, runtime);
  });
}

}  // namespace pipsum::anydice

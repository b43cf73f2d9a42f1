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
  return is_empty(value.die) ? runtime.empty
                             : runtime.changed(value.die, magnitude, {0, kInfinity});
}

template <bool kHighest>
Value extreme(Arguments arguments, Runtime& runtime) {
  if (!arguments[0].die && !arguments[1].die) {
    const auto [lower, higher] = std::minmax({arguments[0].sum(), arguments[1].sum()});
    return kHighest ? higher : lower;
  }
  const Roll left = runtime.flatten(as_die(arguments[0]));
  const Roll right = runtime.flatten(as_die(arguments[1]));
  if (is_empty(left) || is_empty(right)) return runtime.empty;
  return runtime.flatten(make(roll::Extreme{left, right, kHighest}));
}

template <bool kHighest>
bool extreme_of_numbers(const Value* arguments, Number& result) {
  const Number a = arguments[0].number;
  const Number b = arguments[1].number;
  result = (a > b) == kHighest ? a : b;
  return arguments[0].is_number() && arguments[1].is_number();
}

[[gnu::always_inline]] inline bool count_equal(const Value& wanted, const Value& among,
                                               Number& result) {
  if (!wanted.is_number() || !among.sequence) return false;
  result = among.sequence->count(Operator::equal, wanted.number);
  return true;
}

bool count_number(const Value* arguments, Number& result) {
  return count_equal(arguments[0], arguments[1], result);
}

bool contains_number(const Value* arguments, Number& result) {
  const bool is_counted = count_equal(arguments[1], arguments[0], result);
  result = result > 0 ? 1 : 0;
  return is_counted;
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
Roll scored(const Roll& pool, const Sequence& wanted, Runtime& runtime) {
  const Roll scores = runtime.changed(member_of(pool),
                                      [&](Number face) {
                                        runtime.budget.check_deadline(wanted.size());
                                        return wanted.count(Operator::equal, face);
                                      },
                                      {0, static_cast<double>(wanted.size())});
  return runtime.pool(count_of(pool), scores);
}

Value as_sequence(Value value, Runtime& runtime) {
  convert(value, Type::sequence, runtime);
  return value;
}

Value count(Arguments arguments, Runtime& runtime) {
  const Sequence& wanted = *arguments[0].sequence;
  const Value among = as_sequence(arguments[1], runtime);
  if (!among.die) return count_pairs(wanted, *among.sequence, runtime);
  return is_empty(among.die) ? runtime.empty : runtime.flatten(scored(among.die, wanted, runtime));
}

Value contains(Arguments arguments, Runtime& runtime) {
  const Value among = as_sequence(arguments[0], runtime);
  const Number wanted = arguments[1].number;
  if (!among.die) return std::min<Number>(among.sequence->count(Operator::equal, wanted), 1);
  if (is_empty(among.die)) return runtime.empty;
  return runtime.kept(std::array{scored(among.die, Sequence(std::vector{wanted}), runtime)}, 0, 1);
}

enum class Part : std::uint8_t { highest, lowest, middle };

[[gnu::noinline]] Value keep_part(Part part, Arguments arguments, Runtime& runtime) {
  std::vector<Roll> pools;
  Number members = 0;
  for (const Value& pool : arguments.subspan(1)) {
    if (is_empty(pool.die)) continue;
    pools.push_back(pool.die);
    members = calculate(Operator::plus, members, count_of(pool.die));
  }
  if (pools.empty()) return runtime.empty;
  const Number take = std::min(arguments[0].number, members);
  if (take <= 0) return Runtime::constant(0);
  const Number spare = members - take;
  if (spare > 0)
    return runtime.kept(pools, part == Part::highest ? 0 : spare / (part == Part::middle ? 2 : 1),
                        take);
  Roll sum = runtime.flatten(pools[0]);
  for (const Roll& pool : std::span(pools).subspan(1)) sum = runtime.evaluator.sum_of(sum, pool);
  return sum;
}

template <Part kPart>
Value part_of_pools(Arguments arguments, Runtime& runtime) {
  return keep_part(kPart, arguments, runtime);
}

Value maximum(Arguments arguments, Runtime& /*runtime*/) {
  const Roll& die = arguments[0].die;
  return is_empty(die) ? 0
                       : calculate(Operator::times, count_of(die), ends_of(member_of(die)).second);
}

// The rolls of a die are summed afterwards, so their order makes no difference.
template <bool kSorts>
Value reorder(Arguments arguments, Runtime& runtime) {
  const Value value = as_sequence(arguments[0], runtime);
  if (value.die) return is_empty(value.die) ? runtime.empty : runtime.flatten(value.die);
  if (PartialRoll* const roll = value.sequence->partial()) {
    const bool is_sorted = kSorts || value.sequence->view() == Sequence::View::reversed;
    return Sequence::view(*roll, is_sorted ? Sequence::View::sorted : Sequence::View::reversed);
  }
  if (value.is_partial()) {
    JoinedRolls joined = *value.sequence->joined();
    if (kSorts) {
      joined.sort(runtime.settings.highest_first);
    } else {
      joined.reverse();
    }
    return SequenceRef(new Sequence(std::move(joined)));
  }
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
  return is_empty(arguments[0].die) ? runtime.empty : runtime.exploded(arguments[0].die);
}

constexpr std::array kPools{Type::number, Type::die, Type::die, Type::die};

constexpr auto kBuiltIns = std::to_array<BuiltIn>({
    {u"absolute ?", {}, absolute},
    {u"? contains ?", {Type::any, Type::number}, contains, contains_number},
    {u"count ? in ?", {Type::sequence, Type::any}, count, count_number},
    {u"highest of ? and ?", {}, extreme<true>, extreme_of_numbers<true>},
    {u"lowest of ? and ?", {}, extreme<false>, extreme_of_numbers<false>},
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
  Expansion expansion(arguments, built_in.types, runtime);
  expansion.start_listing();
  while (expansion.advance(built_in.body(expansion.arguments(), runtime)) != Expansion::Next::done)
    runtime.budget.check_deadline(100);
  return expansion.finish();
}

}  // namespace

std::span<const BuiltIn> built_ins() { return kBuiltIns; }

Value call_built_in(const BuiltIn& built_in, std::span<Value> arguments, Runtime& runtime) {
  bool has_dice = false;
  for (const Value& argument : arguments) has_dice = has_dice || argument.die;
  if (!has_dice) return expanded(built_in, arguments, runtime);
  const Memo::Operation call{Memo::Operation::Kind::built_in,
                             static_cast<std::size_t>(&built_in - kBuiltIns.data())};
  return runtime.memo.result_of(call, arguments, [&] {
    std::vector<Value> copies(arguments.begin(), arguments.end());
    return expanded(built_in, copies, runtime);
  });
}

}  // namespace pipsum::anydice

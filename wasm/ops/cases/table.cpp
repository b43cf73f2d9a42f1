#include "ops/cases/table.h"

namespace pipsum {
namespace {

// The least that finding a case's outcomes costs, and finding the row of one.
constexpr double kOutcomesSteps = 3000;
constexpr double kRowSteps = 150;

// The outcomes of a throw in each case, found once for each key.
struct Outcomes {
  Outcomes(const Table& before, const Throw& next, Budget& budget) {
    RowIndex keys(next.key.size());
    std::vector<Value> key(next.key.size());
    of_case.reserve(before.size());
    for (std::size_t i = 0; i < before.size(); ++i) {
      for (std::size_t k = 0; k < key.size(); ++k) key[k] = before[i][next.key[k]];
      of_case.push_back(keys.position_of(key));
      budget.check_deadline(100);
    }
    budget.require({static_cast<double>(keys.size()) * kOutcomesSteps});
    std::size_t held = 0;
    // The last key goes first, as its throw is mostly the largest. Those to come are taken to be
    // half as costly on average, so that work which would not end is refused at once.
    tables.resize(keys.size());
    ways.resize(keys.size());
    for (std::size_t i = keys.size(); i-- > 0;) {
      const Budget::Scope scope(budget, std::max(1.0, static_cast<double>(i) / 2), is_exact);
      tables[i] = next.outcomes_for(keys[i]);
      ways[i] = tables[i]->all_ways();
      is_exact = is_exact && ways[i].is_exact();
      held += tables[i]->size();
      if (held > 2 * kMaxCases) Budget::refuse();
      budget.check_deadline(static_cast<std::uint64_t>(kOutcomesSteps) + 50 * tables[i]->size());
    }
  }

  std::vector<std::size_t> of_case;
  std::vector<SharedTable> tables;
  std::vector<Ways> ways;
  bool is_exact = true;
};

// What all cases are scaled by: the common rolls of the dice that are new, and whatever more it
// takes for each case to divide among its outcomes.
Ways common_factor(const Table& before, const Outcomes& outcomes, Budget& budget) {
  Ways common(1);
  const auto include = [&](const Ways& has, const Ways& needs) {
    common = product(common, missing_factor(has, needs, budget), budget);
    budget.check_deadline(500 + static_cast<std::uint64_t>(10 * common.bits()));
  };
  for (std::size_t i = 0; i < outcomes.ways.size(); ++i)
    include(common, outcomes.tables[i]->new_rolls.value_or(outcomes.ways[i]));
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (const std::size_t key = outcomes.of_case[i]; outcomes.tables[key]->new_rolls)
      include(product(before.ways[i], common, budget), outcomes.ways[key]);
  }
  return common;
}

}  // namespace

Table Table::certain(Row row) { return {row.size(), {row.begin(), row.end()}, {Ways(1)}}; }

Table Table::of(const Distribution& distribution, Values& values) {
  if (distribution.totals().size() > kMaxCases) Budget::refuse();
  Table table{1, {}, {}, distribution.bounds.cutoff, distribution.bounds.resolution};
  for (const Rational& total : distribution.totals()) table.cells.push_back(values.of(total));
  table.ways.reserve(table.cells.size());
  if (distribution.is_exact()) {
    for (const BigInt& count : distribution.weights<BigInt>()) table.ways.emplace_back(count);
  } else {
    for (const double chance : distribution.weights<double>())
      table.ways.push_back(Ways::rounded(chance));
  }
  return table;
}

Ways Table::all_ways() const {
  Ways all;
  for (const Ways& of_case : ways) all += of_case;
  return all;
}

Distribution Table::to_distribution(const Values& values, Budget& budget) const {
  assert(width == 1 && size() > 0);
  const Ways all = all_ways();
  Tally<BigInt> counts;
  Tally<double> chances;
  for (std::size_t i = 0; i < size(); ++i) {
    if (all.is_exact()) {
      counts.at(values.number(cells[i])) += ways[i].count();
    } else {
      chances.at(values.number(cells[i])) += std::max(ratio(ways[i], all), kMinChance);
    }
    budget.check_deadline(200);
  }
  return (all.is_exact() ? std::move(counts).to_distribution(budget)
                         : std::move(chances).to_distribution(budget))
      .with({resolution, cutoff, cutoff > 0 ? kEverything : Interval{}});
}

SharedTable shared(Table table) { return std::make_shared<const Table>(std::move(table)); }

bool reserve_products(bool has_exact_inputs, double products, double bits, double other_bits,
                      Budget& budget) {
  const double held = std::min(products, static_cast<double>(kMaxCases));
  const double beyond_rounded = product_steps(bits, other_bits) - product_steps(0, 0);
  return budget
      .reserve(has_exact_inputs, {{products * beyond_rounded, held * (bits + other_bits) / 8}})
      .is_exact;
}

Table after(const Table& before, const Throw& next, Budget& budget) {
  const Outcomes outcomes(before, next, budget);
  const Ways all_before = before.all_ways();
  const bool has_exact_inputs = outcomes.is_exact && all_before.is_exact();
  const Ways common = has_exact_inputs ? common_factor(before, outcomes, budget) : Ways(1);
  double pairs = 0;
  for (const std::size_t key : outcomes.of_case)
    pairs += static_cast<double>(outcomes.tables[key]->size());
  const double steps = kRowSteps + next.steps;
  budget.require({pairs * steps});
  const bool is_exact =
      reserve_products(has_exact_inputs, pairs, all_before.bits(), common.bits(), budget);
  Progress progress(budget, pairs * (steps + product_steps(all_before.bits(), common.bits())),
                    pairs);

  TableBuilder builder(next.width);
  std::vector<Value> row(next.width);
  bool has_left_out = false;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const Table& table = *outcomes.tables[outcomes.of_case[i]];
    const Ways& all = outcomes.ways[outcomes.of_case[i]];
    Ways share = is_exact ? before.ways[i] : before.ways[i].rounded();
    if (!is_exact || all.count() != common.count())
      share = quotient(product(share, common, budget), all, budget);
    for (std::size_t k = 0; k < table.size(); ++k) {
      if (next.combine(before[i], table[k], row)) {
        builder.at(row).add_product(share, table.ways[k]);
      } else {
        has_left_out = true;
      }
      progress.advance();
    }
  }

  Table result = std::move(builder).finish();
  for (const SharedTable& table : outcomes.tables) {
    result.cutoff = std::max(result.cutoff, table->cutoff);
    result.resolution = std::max(result.resolution, table->resolution);
  }
  const double kept = has_left_out && result.size() > 0
                          ? ratio(result.all_ways(), product(all_before.rounded(), common, budget))
                          : 1;
  result.cutoff = std::min(1.0, (before.cutoff + result.cutoff) / std::max(kept, kMinChance));
  result.resolution = std::max(before.resolution, result.resolution) / std::max(kept, kMinChance);
  return result;
}

}  // namespace pipsum

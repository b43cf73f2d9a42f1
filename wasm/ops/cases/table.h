#pragma once

#include <functional>
#include <memory>

#include "core/ways.h"
#include "ops/cases/values.h"

namespace pipsum {

// The joint distribution of several values: a row for each case, with the ways that it comes about.
struct Table {
  // One case, in one way.
  [[nodiscard]] static Table certain(Row row);
  [[nodiscard]] static Table of(const Distribution& distribution, Values& values);

  [[nodiscard]] std::size_t size() const { return ways.size(); }
  [[nodiscard]] Row operator[](std::size_t position) const {
    return Row(cells).subspan(position * width, width);
  }
  [[nodiscard]] Ways all_ways() const;

  // Requires: one column, and a row.
  // Throws: an error that is among the values.
  [[nodiscard]] Distribution to_distribution(const Values& values, Budget& budget) const;

  std::size_t width = 0;
  std::vector<Value> cells;
  std::vector<Ways> ways;
  // As in `ErrorBounds`. Where a stopped explosion would have led is not followed.
  double cutoff = 0;
  double resolution = 0;
  // If set, these are the outcomes of dice that a case has counted already, and of other dice with
  // so many rolls.
  std::optional<Ways> new_rolls;
};

using SharedTable = std::shared_ptr<const Table>;
[[nodiscard]] SharedTable shared(Table table);

// Adds up the ways of equal rows.
class TableBuilder {
 public:
  explicit TableBuilder(std::size_t width) : rows_(width) { ways_.reserve(8); }

  // Throws: a limit error when there are too many.
  Ways& at(Row row) {
    const std::size_t position = rows_.position_of(row);
    return position < ways_.size() ? ways_[position] : ways_.emplace_back();
  }

  [[nodiscard]] Table finish() && {
    return {rows_.width(), std::move(rows_).to_cells(), std::move(ways_)};
  }

 private:
  RowIndex rows_;
  std::vector<Ways> ways_;
};

// Whether to find so many products of counts of these lengths exactly, which comes out of the
// allowance for that. All else that they cost is the same either way, and for the caller to
// require.
[[nodiscard]] bool reserve_products(bool has_exact_inputs, double products, double bits,
                                    double other_bits, Budget& budget);

// One more throw in every case of a table.
struct Throw {
  // The columns that it depends on, and what it gives for their values.
  std::vector<std::size_t> key;
  std::function<SharedTable(Row key)> outcomes_for;
  // Fills in the new case; false leaves it out.
  std::function<bool(Row before, Row outcome, std::span<Value> after)> combine;
  std::size_t width = 0;
  // What `combine` costs.
  double steps = 0;
};

// The cases after `next`, counted over a common number of rolls. It has no row if all are left out.
// The error bounds allow for the rescaling of those that remain.
[[nodiscard]] Table after(const Table& before, const Throw& next, Budget& budget);

}  // namespace pipsum

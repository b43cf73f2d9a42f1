// States are taken out one by one: whatever led to a state leads on to wherever that would have
// gone next, other than to itself (Grassmann, Taksar and Heyman, 1985). Nothing is subtracted, so
// rounding does no harm. As in Bareiss's method, a row that has been scaled up by one pivot is
// divided by the pivot before, which always goes evenly: no greatest common divisor is needed.
#include "roll/play/circle.h"

#include <numeric>

namespace pipsum::roll {
namespace {

// What one move of a row costs when it is rounded, and how many products it is when exact.
constexpr double kMoveSteps = 200;
constexpr double kProductsPerMove = 4;
constexpr double kMostMoves = 2.0 * kMaxCases;

// For each state, the most moves that taking it out can make: every later row that has met a state
// so far may lead to it, and it may lead wherever any state so far does.
std::vector<double> most_moves_of(const CircleRows& rows) {
  std::vector<double> new_rows(rows.size());
  std::vector<double> is_led_to(rows.size());
  std::vector<double> most;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].empty() || rows[row][0].to > row) continue;
    ++new_rows[rows[row][0].to];
    --new_rows[row];
  }
  double arriving = 0;
  double onward = 0;
  for (std::size_t state = 0; state + 1 < rows.size(); ++state) {
    arriving += new_rows[state];
    onward -= is_led_to[state];
    for (const CircleMove& move : rows[state])
      if (move.to > state) onward += 1 - std::exchange(is_led_to[move.to], 1);
    most.push_back(arriving * (onward + 1));
  }
  return most;
}

class Elimination {
 public:
  Elimination(CircleRows rows, Budget& budget)
      : budget_(budget),
        rows_(std::move(rows)),
        entrance_(rows_.size() - 1),
        levels_(rows_.size()),
        arriving_(rows_.size()) {
    for (std::size_t row = 0; row < rows_.size(); ++row) wait(row);
  }

  std::vector<Ways> shares() && {
    const std::vector<double> most_moves = most_moves_of(rows_);
    moves_left_ = std::reduce(most_moves.begin(), most_moves.end());
    if (moves_left_ > kMostMoves) return {};
    for (std::size_t state = 0; state < entrance_; ++state) {
      take_out(state);
      moves_left_ -= most_moves[state];
    }
    std::vector<Ways> shares(rows_.size());
    shares.back() = in_affordable_form(pivots_.back(), moves_kept_);
    for (std::size_t state = entrance_; state-- > 0;) {
      Ways sum;
      for (const auto& [from, ways] : arriving_[state]) sum.add_product(shares[from], ways);
      shares[state] = quotient(sum, pivots_[state + 1], budget_);
      budget_.check_deadline(arriving_[state].size() *
                             static_cast<std::uint64_t>(product_steps(sum.bits(), sum.bits())));
    }
    return shares;
  }

 private:
  // A row has nothing to do until the first state that it leads to is taken out.
  void wait(std::size_t row) {
    if (!rows_[row].empty() && rows_[row][0].to < row) arriving_[rows_[row][0].to].push_back({row});
  }

  // As it would be if its row had been scaled by every pivot so far.
  Ways up_to_date(Ways ways, std::size_t row) {
    if (levels_[row] + 1 == pivots_.size()) return ways;
    return unscaled(product(ways, pivots_.back(), budget_), row);
  }

  Ways unscaled(Ways ways, std::size_t row) {
    if (levels_[row] == 0) return ways;
    return quotient(ways, pivots_[levels_[row]], budget_);
  }

  Ways in_affordable_form(const Ways& ways, double moves) {
    const double bits = ways.bits();
    // Counts only get longer, so work that will not stay exact is rounded from here on.
    const double steps_left = moves_left_ * (product_steps(bits, bits) - product_steps(0, 0));
    const bool may_be_exact = budget_.can_be_exact(ways.is_exact(), {{steps_left}});
    return reserve_products(may_be_exact, kProductsPerMove * moves, bits, bits, budget_)
               ? ways
               : ways.rounded();
  }

  void take_out(std::size_t state) {
    std::vector<CircleMove> onward = std::move(rows_[state]);
    Ways pivot;
    for (auto& [to, ways] : onward) pivot += ways = up_to_date(std::move(ways), state);
    double moves = 0;
    for (const CircleMove& arrival : arriving_[state])
      moves += static_cast<double>(rows_[arrival.to].size() + onward.size());
    moves_kept_ += static_cast<double>(arriving_[state].size());
    pivot = in_affordable_form(pivot, moves);
    if (!pivot.is_exact())
      for (auto& [to, ways] : onward) ways = ways.rounded();

    for (auto& [from, ways] : arriving_[state]) {
      ways = up_to_date(rows_[from][0].ways, from);
      lead_on(from, pivot, onward);
      levels_[from] = state + 1;
      wait(from);
    }
    pivots_.push_back(std::move(pivot));
  }

  // Replaces the first move of a row by those `onward` from where it led.
  void lead_on(std::size_t from, const Ways& pivot, const std::vector<CircleMove>& onward) {
    const std::vector<CircleMove> row = std::exchange(rows_[from], {});
    auto own = row.begin() + 1;
    auto next = onward.begin();
    while (own != row.end() || next != onward.end()) {
      const std::size_t to = std::min(own != row.end() ? own->to : entrance_,
                                      next != onward.end() ? next->to : entrance_);
      Ways sum;
      if (own != row.end() && own->to == to) sum.add_product((own++)->ways, pivot);
      if (next != onward.end() && next->to == to) sum.add_product(row[0].ways, (next++)->ways);
      if (to != from) rows_[from].push_back({to, unscaled(std::move(sum), from)});
      budget_.check_deadline(static_cast<std::uint64_t>(kMoveSteps));
    }
  }

  Budget& budget_;
  CircleRows rows_;
  std::size_t entrance_;
  // The ways of leaving each state as it was taken out, after a first 1.
  std::vector<Ways> pivots_{Ways(1)};
  // For each row, the last of those that it has been scaled by.
  std::vector<std::size_t> levels_;
  // For each state, the later rows that lead to it. Once it is out, they have their ways.
  CircleRows arriving_;
  double moves_kept_ = 0;
  double moves_left_ = 0;
};

}  // namespace

double moves_to_solve(const CircleRows& rows) {
  const std::vector<double> moves = most_moves_of(rows);
  return std::reduce(moves.begin(), moves.end());
}

std::vector<Ways> shares_in_circle(CircleRows rows, Budget& budget) {
  return Elimination(std::move(rows), budget).shares();
}

}  // namespace pipsum::roll

// The ways to reach each state are passed on along its moves, from the first group of states to the
// last. They are whole numbers over one scale, which grows whenever a state's ways do not divide
// among its moves.
#include "roll/play/absorbing_chain.h"

#include "core/long_arithmetic.h"
#include "roll/play/circle.h"

namespace pipsum::roll {
namespace {

constexpr double kMovesOfLine = 8;

// Or the counts would hold every circle's divisor, where they mostly need a part of it.
void reduce(std::vector<Ways>& all, Budget& budget) {
  if (!std::ranges::all_of(all, &Ways::is_exact)) return;
  BigInt divisor = all.back().count();
  for (std::size_t i = 0; i < all.size() && divisor != 1; ++i) {
    const BigInt rest = divide(all[i].count(), divisor, budget).remainder;
    if (!rest.is_zero()) divisor = common_divisor(rest, divisor, budget);
  }
  for (std::size_t i = 0; i < all.size() && divisor != 1; ++i)
    all[i] = quotient(all[i], Ways(divisor), budget);
}

class Flow {
 public:
  Flow(const Reach& reach, std::size_t results, bool counts_visits, Budget& budget)
      : reach_(reach),
        budget_(budget),
        first_result_(reach.state_limit()),
        rounds_(first_result_ + results),
        counts_visits_(counts_visits),
        ways_(rounds_ + 1 + (counts_visits ? first_result_ : 0)) {}

  void enter(std::size_t state, Ways ways) { at(state) = std::move(ways); }

  // Gives whether every circle could be solved.
  bool run(const Reach::Components& components) {
    std::size_t first = 0;
    for (const std::size_t end : components.ends) {
      const auto group = std::span(components.states).subspan(first, end - first);
      if (group.size() == 1) leave_state(group[0]);
      if (group.size() > 1 &&
          !leave_circle({group.begin(), group.end()}, end == components.states.size()))
        return false;
      first = end;
    }
    return true;
  }

  [[nodiscard]] Ways& ways_to_result(std::size_t result) { return ways_[first_result_ + result]; }
  // The rounds of all those ways together; and, if they are counted, those played from one state.
  [[nodiscard]] const Ways& rounds() const { return ways_[rounds_]; }
  [[nodiscard]] const Ways& visits_to(std::size_t state) const {
    return ways_[rounds_ + 1 + state];
  }

  // What the ways that entered have been multiplied by.
  Ways scale{1};
  // The most of any one round.
  double cutoff = 0;
  double resolution = 0;

 private:
  Ways& at(std::size_t place) {
    if (ways_[place].is_zero()) live_.push_back(place);
    return ways_[place];
  }

  // Gives whether that could be done exactly. If not, nothing has changed.
  bool scale_by(const Ways& factor) {
    if (factor.is_exact() && factor.count() == 1) return true;
    std::erase_if(live_, [&](std::size_t place) { return ways_[place].is_zero(); });
    if (!reserve_products(factor.is_exact() && scale.is_exact(), static_cast<double>(live_.size()),
                          scale.bits(), factor.bits(), budget_))
      return false;
    for (const std::size_t place : live_) ways_[place] = product(ways_[place], factor, budget_);
    scale = product(scale, factor, budget_);
    return true;
  }

  void leave_state(std::size_t state) {
    const Moves& moves = reach_.moves_from(state);
    Ways leaving;
    for (const auto& [to, ways] : moves.each)
      if (std::cmp_not_equal(to, state)) leaving += ways;
    const Ways& held = ways_[state];
    bool is_exact = reserve_products(held.is_exact() && leaving.is_exact(),
                                     static_cast<double>(moves.each.size()), held.bits(),
                                     leaving.bits(), budget_);
    Ways share;
    if (is_exact) {
      Division division = divide(held.count(), leaving.count(), budget_);
      if (division.remainder.is_zero()) {
        share = Ways(std::move(division.quotient));
      } else {
        is_exact = scale_by(missing_factor(Ways(division.remainder), leaving, budget_));
      }
    }
    if (share.is_zero()) share = quotient(is_exact ? held : held.rounded(), leaving, budget_);
    ways_[state] = {};
    pass_on(state, share, [&](std::size_t to) { return to == state; });
  }

  [[nodiscard]] bool is_among(std::span<const std::size_t> circle, std::size_t state) const {
    return position_[state] < circle.size() && circle[position_[state]] == state;
  }

  CircleRows rows_of(std::span<const std::size_t> circle) {
    const std::size_t size = circle.size();
    position_.resize(first_result_);
    for (std::size_t i = 0; i < size; ++i) position_[circle[i]] = i;
    CircleRows rows(size + 1);
    for (std::size_t i = 0; i < size; ++i) {
      Ways leaving;
      for (const auto& [place, ways] : reach_.moves_from(circle[i]).each) {
        const auto to = static_cast<std::size_t>(place);
        if (place < 0 || !is_among(circle, to)) {
          leaving += ways;
        } else if (to != circle[i]) {
          rows[i].push_back({position_[to], ways});
        }
      }
      sort_by_total(rows[i], [](const CircleMove& move) { return Rational(move.to); }, budget_);
      if (!leaving.is_zero()) rows[i].push_back({size, std::move(leaving)});
      if (!ways_[circle[i]].is_zero()) rows[size].push_back({i, ways_[circle[i]]});
      budget_.check_deadline(200 * rows[i].size());
    }
    return rows;
  }

  // The order in which a search has left them suits a line of states. On a board, it is less work
  // to go from the states that are furthest from the start.
  bool leave_circle(std::vector<std::size_t> states, bool is_last) {
    CircleRows rows = rows_of(states);
    if (const double moves = moves_to_solve(rows);
        moves > kMovesOfLine * static_cast<double>(states.size())) {
      std::vector<std::size_t> inwards = states;
      sort_from_highest(inwards, [](std::size_t state) { return Rational(state); }, budget_);
      if (moves_to_solve(rows_of(inwards)) < moves) states = std::move(inwards);
      // Even if the order has not changed, since `is_among` goes by the last call.
      rows = rows_of(states);
    }
    for (const std::size_t state : states) ways_[state] = {};
    std::vector<Ways> shares = shares_in_circle(std::move(rows), budget_);
    if (shares.empty()) return false;
    if (!is_last) reduce(shares, budget_);
    const bool is_scaled = scale_by(shares.back());
    for (std::size_t i = 0; i < states.size(); ++i) {
      pass_on(states[i],
              is_scaled ? shares[i] : quotient(shares[i].rounded(), shares.back(), budget_),
              [&](std::size_t to) { return is_among(states, to); });
    }
    return true;
  }

  // Each way of each move is taken `share` times. The moves that stay inside are in that already.
  void pass_on(std::size_t state, const Ways& share,
               const std::function<bool(std::size_t)>& is_inside) {
    const Moves& moves = reach_.moves_from(state);
    for (const auto& [to, ways] : moves.each) {
      if (to < 0) {
        at(first_result_ + ~static_cast<std::size_t>(to)).add_product(share, ways);
      } else if (!is_inside(static_cast<std::size_t>(to))) {
        at(static_cast<std::size_t>(to)).add_product(share, ways);
      }
    }
    at(rounds_).add_product(share, moves.all);
    if (counts_visits_) at(rounds_ + 1 + state).add_product(share, moves.all);
    cutoff = std::max(cutoff, moves.cutoff);
    resolution = std::max(resolution, moves.resolution);
    budget_.check_deadline(200 * (1 + moves.each.size()));
  }

  const Reach& reach_;
  Budget& budget_;
  // `ways_` has the states, the results, the rounds and then the visits.
  std::size_t first_result_;
  std::size_t rounds_;
  bool counts_visits_;
  std::vector<Ways> ways_;
  // The places that have had any ways since the last scaling.
  std::vector<std::size_t> live_;
  // Of each state in the circle at hand.
  std::vector<std::size_t> position_;
};

}  // namespace

std::optional<Table> absorbed(const Reach& reach, const RowIndex& results, Budget& budget) {
  const Reach::Components components = reach.components();
  Flow flow(reach, results.size(), /*counts_visits=*/false, budget);
  flow.enter(reach.start(), Ways(1));
  if (!flow.run(components)) return {};
  Table table{results.width()};
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (flow.ways_to_result(i).is_zero()) continue;
    for (const Value value : results[i]) table.cells.push_back(value);
    table.ways.push_back(std::move(flow.ways_to_result(i)));
  }
  // Each round may stop an explosion, so the bounds on errors grow with the mean number of rounds.
  const double mean_rounds = std::min(ratio(flow.rounds(), table.all_ways()), 1 / kMinChance);
  table.cutoff = std::min(1.0, flow.cutoff * mean_rounds);
  table.resolution = flow.resolution * mean_rounds;
  if (components.has_circle) reduce(table.ways, budget);
  return table;
}

// The visits to all states add up to the number of rounds, T. If play starts afresh from each of
// those visits, its rounds add up to T + (T - 1) + ... + 1, which gives the mean of T squared.
std::optional<RawMoments> moments_of_turns(const Reach& reach, const RowIndex& results,
                                           Budget& budget) {
  const Reach::Components components = reach.components();
  Flow once(reach, results.size(), /*counts_visits=*/true, budget);
  once.enter(reach.start(), Ways(1));
  if (!once.run(components) || !once.rounds().is_exact() || once.cutoff > 0) return {};
  Flow again(reach, results.size(), /*counts_visits=*/false, budget);
  for (const std::size_t state : components.states) again.enter(state, once.visits_to(state));
  if (!again.run(components) || !again.rounds().is_exact()) return {};
  const BigInt turns = product(once.rounds(), again.scale, budget).count();
  return RawMoments{turns, again.rounds().count() + again.rounds().count() - turns,
                    product(once.scale, again.scale, budget).count()};
}

}  // namespace pipsum::roll

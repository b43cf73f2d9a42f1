// States are taken out one by one: whatever led to a state leads on to wherever that would have
// gone next, other than to itself (Grassmann, Taksar and Heyman, 1985). Nothing is subtracted, so
// rounding does no harm. In topological order only the entrance leads to the state that is next,
// so all the work beyond that is in the circles.
#include "roll/absorbing_chain.h"

#include <map>

#include "core/long_arithmetic.h"

namespace pipsum::roll {
namespace {

constexpr std::size_t kMostStates = kMaxCases / 20;
constexpr double kGameMoveSteps = 400;
// A common divisor costs as much as so many products.
constexpr double kProductsToReduce = 10;

// A state's number, or for a result the complement of its number.
using Place = std::int64_t;

struct GameState {
  std::map<Place, Ways> moves;
  std::vector<std::size_t> led_to_by;
};

class AbsorbingChain {
 public:
  AbsorbingChain(const Game& game, Row start, Budget& budget)
      : budget_(budget), results_(game.result.size()) {
    RowIndex keys(start.size());
    keys.position_of(start);
    for (std::size_t from = 0; from < keys.size(); ++from) {
      if (keys.size() > kMostStates) throw Error(ErrorCode::limit, Phrase("too-many-states"));
      const std::vector<Value> key(keys[from].begin(), keys[from].end());
      const Table round = game.round_from(key);
      cutoff_ = std::max(cutoff_, round.cutoff);
      resolution_ = std::max(resolution_, round.resolution);
      for (std::size_t i = 0; i < round.size(); ++i) {
        const bool is_over = round[i][0] == 1;
        std::vector<Value> next;
        for (const std::size_t column : is_over ? game.result : game.state)
          next.push_back(round[i][column]);
        const auto position = static_cast<Place>((is_over ? results_ : keys).position_of(next));
        states_.resize(keys.size());
        move(from, is_over ? ~position : position) += round.ways[i];
      }
    }
    states_.emplace_back();
    move(entrance(), 0) = Ways(1);
  }

  Table solve() && {
    if (cutoff_ > 0 || resolution_ > 0) count_rounds();
    std::size_t states_left = entrance();
    for (const std::size_t state : topological_order()) take_out(state, states_left--);
    Table table{results_.width()};
    Ways rounds;
    for (auto& [place, ways] : states_[entrance()].moves) {
      if (place == kRounds) {
        rounds = std::move(ways);
        continue;
      }
      const Row result = results_[static_cast<std::size_t>(~place)];
      table.cells.insert(table.cells.end(), result.begin(), result.end());
      table.ways.push_back(std::move(ways));
    }
    const double mean_rounds = rounds.is_zero() ? 0 : ratio(rounds, table.all_ways());
    table.cutoff = std::min(1.0, cutoff_ * std::min(mean_rounds, 1 / kMinChance));
    table.resolution = resolution_ * std::min(mean_rounds, 1 / kMinChance);
    return table;
  }

 private:
  // No move, but carried along like one. Each round may stop an explosion, so the bounds on errors
  // grow with the mean number of rounds.
  static constexpr Place kRounds = std::numeric_limits<Place>::min();

  [[nodiscard]] std::size_t entrance() const { return states_.size() - 1; }

  Ways& move(std::size_t from, Place to) {
    const auto [entry, is_new] = states_[from].moves.try_emplace(to);
    if (is_new && to >= 0) states_[static_cast<std::size_t>(to)].led_to_by.push_back(from);
    if (is_new && ++moves_ > kMaxCases) Budget::refuse();
    budget_.check_deadline(static_cast<std::uint64_t>(kGameMoveSteps));
    return entry->second;
  }

  [[nodiscard]] static Ways all_moves(const GameState& state) {
    Ways all;
    for (const auto& [place, ways] : state.moves)
      if (place != kRounds) all += ways;
    return all;
  }

  void count_rounds() {
    for (std::size_t i = 0; i < entrance(); ++i) move(i, kRounds) = all_moves(states_[i]);
  }

  // The reverse of the order in which a depth-first search leaves them.
  [[nodiscard]] std::vector<std::size_t> topological_order() const {
    std::vector<std::size_t> order;
    std::vector<std::size_t> path{0};
    // For each state, the least move that has not been followed; 0 until the state is reached.
    std::vector<Place> next(states_.size());
    while (!path.empty()) {
      const std::size_t state = path.back();
      const auto move = states_[state].moves.lower_bound(std::max<Place>(next[state], 1));
      if (move == states_[state].moves.end()) {
        next[state] = std::numeric_limits<Place>::max();
        order.push_back(state);
        path.pop_back();
        continue;
      }
      next[state] = move->first + 1;
      if (next[static_cast<std::size_t>(move->first)] == 0)
        path.push_back(static_cast<std::size_t>(move->first));
    }
    std::ranges::reverse(order);
    return order;
  }

  void take_out(std::size_t position, std::size_t states_left) {
    GameState state = std::exchange(states_[position], {});
    moves_ -= state.moves.size();
    has_circled_ = state.moves.erase(static_cast<Place>(position)) > 0 || has_circled_;
    const Ways leaving = all_moves(state);
    if (leaving.is_zero()) throw Error(ErrorCode::invalid, Phrase("endless-repeat"));
    // Where all states connect, those to come cost a third as much on average.
    const auto is_left = [&](std::size_t from) { return !states_[from].moves.empty(); };
    budget_.require(
        {steps_ + kGameMoveSteps * static_cast<double>(states_left) / 3 *
                      static_cast<double>(state.moves.size()) *
                      static_cast<double>(std::ranges::count_if(state.led_to_by, is_left))});
    for (const std::size_t from : state.led_to_by) {
      auto& moves = states_[from].moves;
      auto arriving = moves.extract(static_cast<Place>(position));
      if (!arriving) continue;
      --moves_;
      const Ways share = share_of(arriving.mapped(), leaving, state.moves.size(), states_[from]);
      for (const auto& [to, ways] : state.moves) move(from, to).add_product(share, ways);
      if (has_circled_ || from != entrance()) reduce(states_[from]);
    }
  }

  // What each way of `leaving` a state is worth to one that led to it, whose moves are scaled up
  // for that to be whole.
  Ways share_of(const Ways& arriving, const Ways& leaving, std::size_t onward, GameState& from) {
    const auto products = static_cast<double>(from.moves.size() + onward);
    budget_.require({steps_ += products * kGameMoveSteps});
    if (!reserve_products(arriving.is_exact() && leaving.is_exact(),
                          products * (has_circled_ ? kProductsToReduce : 2), arriving.bits(),
                          leaving.bits(), budget_))
      return quotient(arriving.rounded(), leaving, budget_);
    const Ways factor = missing_factor(arriving, leaving, budget_);
    if (factor.count() != 1)
      for (auto& [to, ways] : from.moves) ways = product(ways, factor, budget_);
    return quotient(product(arriving, factor, budget_), leaving, budget_);
  }

  // Or the counts would double in length with each state of a circle.
  void reduce(GameState& state) {
    BigInt divisor;
    for (const auto& [to, ways] : state.moves) {
      if (!ways.is_exact()) return;
      divisor = divisor.is_zero() ? ways.count() : common_divisor(ways.count(), divisor, budget_);
      if (divisor == 1) return;
    }
    for (auto& [to, ways] : state.moves) ways = quotient(ways, Ways(divisor), budget_);
  }

  Budget& budget_;
  std::vector<GameState> states_;
  RowIndex results_;
  std::size_t moves_ = 0;
  double steps_ = 0;
  bool has_circled_ = false;
  // The most of any one round.
  double cutoff_ = 0;
  double resolution_ = 0;
};

}  // namespace

Table results_of(const Game& game, Row start, Budget& budget) {
  return AbsorbingChain(game, start, budget).solve();
}

}  // namespace pipsum::roll

#include "roll/play/state_graph.h"

namespace pipsum::roll {
namespace {

constexpr std::size_t kMostStates = kMaxCases / 16;
// About 200 MB.
constexpr std::size_t kMostMovesHeld = kMaxCases / 4 * 3;
constexpr double kStateSteps = 4000;
constexpr double kRowSteps = 300;

}  // namespace

void Moves::find_chances() const {
  const Ways rounded = all.rounded();
  chances.reserve(each.size());
  for (const auto& [to, ways] : each)
    chances.push_back({to, std::max(ratio(ways, rounded), kMinChance)});
}

void StateGraph::start_round(const Game& game, std::int64_t turn) {
  const std::vector<Value> rules = game.start_round(turn);
  if (!all_rules_) all_rules_.emplace(rules.size());
  const auto number = static_cast<std::int64_t>(all_rules_->position_of(rules));
  // Rules that change with every round would fill it with moves that are never made again.
  if (std::exchange(rules_, number) == number || !is_crowded()) return;
  positions_.clear();
  moves_.clear();
  latest_.clear();
  move_count_ = 0;
}

bool StateGraph::is_crowded() const {
  return std::max(moves_.size(), states.size()) > kMostStates / 5 ||
         move_count_ > kMostMovesHeld / 5;
}

const Moves& StateGraph::look_up(std::size_t state, const Game& game, Budget& budget) {
  const std::int64_t key = rules_ * std::int64_t{kMaxCases} + static_cast<std::int64_t>(state);
  std::optional<std::size_t> position = positions_.find(key);
  if (!position) {
    if (moves_.size() > kMostStates || move_count_ > kMostMovesHeld)
      throw Error(ErrorCode::limit, Phrase("too-many-states"));
    moves_.push_back(std::make_unique<Moves>(found(state, game, /*is_last=*/false, budget)));
    position = positions_.find_or_add(key, moves_.size() - 1);
    move_count_ += moves_.back()->each.size();
  }
  if (state >= latest_.size()) latest_.resize(2 * state + 1, {-1, nullptr});
  latest_[state] = {rules_, moves_[*position].get()};
  return *latest_[state].second;
}

Moves StateGraph::found(std::size_t state, const Game& game, bool is_last, Budget& budget) {
  Table round = game.round_from(states[state]);
  Moves moves{.all = round.all_ways(), .cutoff = round.cutoff, .resolution = round.resolution};
  moves.each.reserve(round.size());
  for (std::size_t i = 0; i < round.size(); ++i) {
    const Row row = round[i];
    const bool is_over = is_last || row[0] == 1;
    const std::size_t number = is_over ? results.position_of(row.last(results.width()))
                                       : states.position_of(row.subspan(1, states.width()));
    const Place to = is_over ? ~static_cast<Place>(number) : static_cast<Place>(number);
    const std::size_t entry = 2 * number + (is_over ? 1 : 0);
    if (entry >= move_to_.size()) move_to_.resize(2 * entry + 1);
    if (const std::size_t at = move_to_[entry]; at < moves.each.size() && moves.each[at].to == to) {
      moves.each[at].ways += round.ways[i];
    } else {
      move_to_[entry] = moves.each.size();
      moves.each.push_back({to, std::move(round.ways[i])});
    }
  }
  if (moves.each.size() < round.size() / 2) moves.each.shrink_to_fit();
  const double cost = kStateSteps + kRowSteps * static_cast<double>(round.size());
  steps += cost;
  budget.check_deadline(static_cast<std::uint64_t>(cost));
  return moves;
}

}  // namespace pipsum::roll

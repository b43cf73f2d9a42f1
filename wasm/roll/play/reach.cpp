#include "roll/play/reach.h"

namespace pipsum::roll {
namespace {

// So many take a few milliseconds.
constexpr std::size_t kFewStates = 1000;
constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();

// Stands for the moves of a state that has been reached, and not yet explored.
const Moves& unexplored() {
  static const Moves none;
  return none;
}

[[noreturn]] void refuse_endless() { throw Error(ErrorCode::invalid, Phrase("endless-repeat")); }

}  // namespace

Reach::Reach(StateGraph& graph, const Game& game, std::size_t start, Budget& budget)
    : graph_(graph), game_(game), budget_(budget) {
  add(start);
}

void Reach::add(std::size_t state) {
  if (state >= moves_.size()) moves_.resize(state + 1);
  if (moves_[state] != nullptr) return;
  moves_[state] = &unexplored();
  states_.push_back(state);
}

void Reach::explore(std::int64_t rounds) {
  std::optional<Error> limit;
  try {
    for (; !is_closed() && (rounds_ < rounds || explored_ < kFewStates); ++rounds_)
      for (const std::size_t end = states_.size(); explored_ < end;) explore_next();
  } catch (const Error& error) {
    if (error.code != ErrorCode::limit || error.reason.key == "time-limit") throw;
    limit = error;
  }
  if (!is_closed()) refuse_endless_play();
  // With no end in sight, play is sure to get there.
  if (limit && !has_end_) throw Error(*limit);
}

void Reach::explore_next() {
  const Moves& moves = graph_.moves_from(states_[explored_], game_, budget_);
  moves_[states_[explored_++]] = &moves;
  for (const Move& move : moves.each) {
    if (move.to >= 0) add(static_cast<std::size_t>(move.to));
    has_end_ = has_end_ || move.to < 0;
  }
  budget_.check_deadline(50 + 10 * moves.each.size());
}

// States may be countless only because of a score that has no say in the end. So those that differ
// in nothing else are taken as one, and each must lead to an end or to what is not known.
void Reach::refuse_endless_play() const {
  RowIndex keys(game_.deciding.size());
  std::vector<std::size_t> key_of(moves_.size());
  std::vector<Value> key(keys.width());
  for (const std::size_t state : states_) {
    for (std::size_t i = 0; i < key.size(); ++i) key[i] = graph_.states[state][game_.deciding[i]];
    key_of[state] = keys.position_of(key);
    budget_.check_deadline(100);
  }
  // The end has the last place.
  std::vector<std::vector<std::size_t>> led_to_by(keys.size() + 1);
  std::vector<std::size_t> has_moves(keys.size());
  for (const std::size_t state : states_) {
    const std::size_t from = key_of[state];
    if (std::exchange(has_moves[from], 1) == 1) continue;
    if (moves_[state] == &unexplored()) led_to_by.back().push_back(from);
    for (const Move& move : moves_[state]->each)
      led_to_by[move.to < 0 ? keys.size() : key_of[static_cast<std::size_t>(move.to)]].push_back(
          from);
    budget_.check_deadline(50 * moves_[state]->each.size());
  }
  std::vector<std::size_t> can_end{keys.size()};
  for (std::size_t i = 0; i < can_end.size(); ++i) {
    for (const std::size_t from : led_to_by[can_end[i]])
      if (std::exchange(has_moves[from], 0) == 1) can_end.push_back(from);
  }
  if (can_end.size() <= keys.size()) refuse_endless();
}

// Tarjan's method, on a stack of its own. It finds the last group first.
Reach::Components Reach::components() const {
  struct Visit {
    std::size_t state;
    std::size_t next_move = 0;
    // The lowest place in `open` that it leads back to.
    std::size_t low = 0;
    // Whether some state of its group that was found from it has a move that leaves the group.
    bool can_leave = false;
  };
  constexpr std::size_t grouped = kNone - 1;
  std::vector<std::size_t> place(moves_.size(), kNone);
  std::vector<std::size_t> open{start()};
  std::vector<Visit> path{{start()}};
  place[start()] = 0;
  Components found{std::vector<std::size_t>(states_.size())};
  std::size_t left = states_.size();
  while (!path.empty()) {
    budget_.check_deadline(20);
    Visit& visit = path.back();
    const std::vector<Move>& moves = moves_[visit.state]->each;
    if (visit.next_move < moves.size()) {
      const Place to = moves[visit.next_move++].to;
      const auto next = static_cast<std::size_t>(to);
      if (to < 0 || place[next] == grouped) {
        visit.can_leave = true;
      } else if (place[next] == kNone) {
        path.push_back({next, 0, place[next] = open.size()});
        open.push_back(next);
      } else {
        visit.low = std::min(visit.low, place[next]);
        found.has_circle = true;
      }
      continue;
    }
    const Visit done = visit;
    path.pop_back();
    if (done.low == place[done.state]) {
      if (!done.can_leave) refuse_endless();
      found.ends.push_back(left);
      for (std::size_t i = done.low; i < open.size(); ++i)
        place[found.states[--left] = open[i]] = grouped;
      open.resize(done.low);
    }
    if (path.empty()) break;
    path.back().low = std::min(path.back().low, done.low);
    path.back().can_leave = path.back().can_leave || done.can_leave;
  }
  std::ranges::reverse(found.ends);
  return found;
}

}  // namespace pipsum::roll

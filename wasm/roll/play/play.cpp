#include "roll/play/play.h"

#include "roll/play/absorbing_chain.h"
#include "roll/play/rounds.h"

namespace pipsum::roll {

Table results_of(const Game& game, Row start, StateGraph& graph, Budget& budget) {
  const std::size_t first = graph.states.position_of(start);
  const auto by_rounds = [&](const Survey& rounds) {
    return played_by_rounds(graph, game, first, rounds, budget);
  };
  const auto surveyed = [&](LastRound last) { return survey(graph, game, first, last, budget); };
  if (game.reads_turns) return by_rounds(surveyed(LastRound::possible));

  graph.start_round(game, 1);
  Reach reach(graph, game, first, budget);
  reach.explore(game.horizon);
  if (!reach.is_closed()) {
    const Survey rounds = surveyed(LastRound::none);
    // The survey may have met the last of the states on its way.
    reach.explore(std::ssize(rounds.rolls));
    if (!reach.is_closed()) return by_rounds(rounds);
  }
  if (game.gives_turns)
    return by_rounds(
        surveyed(reach.components().has_circle ? LastRound::none : LastRound::certain));
  if (std::optional<Table> table = absorbed(reach, graph.results, budget)) return *std::move(table);
  return by_rounds(surveyed(LastRound::none));
}

std::optional<RawMoments> moments_of_turns(const Game& game, Row start, StateGraph& graph,
                                           std::int64_t rounds, Budget& budget) {
  if (game.reads_turns) return {};
  graph.start_round(game, 1);
  Reach reach(graph, game, graph.states.position_of(start), budget);
  reach.explore(std::max(game.horizon, rounds));
  return reach.is_closed() ? moments_of_turns(reach, graph.results, budget) : std::nullopt;
}

}  // namespace pipsum::roll

#include "roll/play/play.h"

#include "roll/play/absorbing_chain.h"
#include "roll/play/rounds.h"

namespace pipsum::roll {

Table results_of(const Game& game, Row start, StateGraph& graph, Budget& budget) {
  const std::size_t first = graph.states.position_of(start);
  const auto by_rounds = [&](const Survey& rounds) {
    return played_by_rounds(graph, game, first, rounds, budget);
  };
  if (game.reads_turns) return by_rounds(survey(graph, game, first, game.horizon, budget));

  graph.start_round(game, 1);
  Reach reach(graph, game, first, budget);
  reach.explore(game.horizon);
  if (!reach.is_closed()) {
    const Survey rounds = survey(graph, game, first, 0, budget);
    // The survey may have met the last of the states on its way.
    reach.explore(std::ssize(rounds.rolls));
    if (!reach.is_closed()) return by_rounds(rounds);
  }
  if (!game.gives_turns) return absorbed(reach, graph.results, budget);
  const bool has_last_round = !reach.components().has_circle;
  return by_rounds(survey(graph, game, first, has_last_round ? kMaxRounds : 0, budget));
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

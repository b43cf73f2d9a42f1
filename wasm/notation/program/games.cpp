#include "core/long_arithmetic.h"
#include "notation/program/runner.h"
#include "roll/play/play.h"

namespace pipsum::notation {
namespace {

const Scope& round_of(const Instruction& loop, const Program& program) {
  return program.scopes[static_cast<std::size_t>(loop.detail)];
}

std::size_t result_width_of(const Scope& round) {
  return round.results.size() - 1 - round.parameters.size();
}

}  // namespace

Table Runner::played(const Step& step) {
  const Instruction& loop = program_.instructions[step.first];
  roll::Game game = game_of(loop);
  game.gives_turns = step.outputs.size() > result_width_of(round_of(loop, program_));
  try {
    return results_of(game, start_of(loop), graph_of(step.first), budget_);
  } catch (Error& error) {
    // Work that no one throw is to blame for gets the hint for a game.
    if (!error.span && error.reason.key == "too-much-work")
      error.reason = Phrase("too-many-rounds", {kMaxRounds});
    throw;
  }
}

roll::Game Runner::game_of(const Instruction& loop) {
  const Scope& turn = program_.scopes[loop.scope];
  const Scope& round = round_of(loop, program_);
  roll::Game game{.deciding = round.deciding,
                  .reads_turns = program_.instructions[turn.parameters[0]].detail == 1};
  game.start_round = [this, &turn, &round](std::int64_t number) {
    slots_[turn.parameters[0]] = number;
    enter(turn);
    return values_at(round.reads);
  };
  game.round_from = [this, &round](Row state) {
    set(round.parameters, state);
    return table_of(round);
  };
  // A name that moves by 1 or more in a round gets from any of the roll's numbers to any other.
  for (const auto* numbers : {&program_.constants, &loop.inputs}) {
    for (const Slot slot : *numbers) {
      if (Values::is_whole(slots_[slot]))
        game.horizon = std::max(game.horizon, 2 * std::abs(slots_[slot]) + 2);
    }
    budget_.check_deadline(10 * numbers->size());
  }
  return game;
}

std::vector<Value> Runner::start_of(const Instruction& loop) const {
  const auto first = loop.inputs.begin() + 1;
  return values_at({first, first + std::ssize(round_of(loop, program_).parameters)});
}

roll::StateGraph& Runner::graph_of(Slot loop) {
  const Scope& round = round_of(program_.instructions[loop], program_);
  std::unique_ptr<roll::StateGraph>& graph = graphs_[loop];
  if (!graph || graph->is_crowded())
    graph = std::make_unique<roll::StateGraph>(round.parameters.size(), result_width_of(round));
  return *graph;
}

// Those of each case before the loop, weighted by its ways.
std::optional<RawMoments> Runner::moments_of_turns(std::int64_t rounds) {
  const Table& cases = before_counted_;
  const Ways all = cases.all_ways();
  if (!all.is_exact() || cases.cutoff > 0) return {};
  const Slot slot = program_.counted_loop.value_or(0);
  const Instruction& loop = program_.instructions[slot];
  RawMoments sum;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    set(counted_columns_, cases[i]);
    const std::optional<RawMoments> each =
        roll::moments_of_turns(game_of(loop), start_of(loop), graph_of(slot), rounds, budget_);
    if (!each) return {};
    const BigInt shared = common_divisor(sum.scale, each->scale, budget_);
    const BigInt old_factor = divide(each->scale, shared, budget_).quotient;
    const BigInt new_factor =
        product(divide(sum.scale, shared, budget_).quotient, cases.ways[i].count(), budget_);
    const auto added = [&](const BigInt& before, const BigInt& more) {
      return product(before, old_factor, budget_) + product(more, new_factor, budget_);
    };
    sum = {added(sum.totals, each->totals), added(sum.squares, each->squares),
           product(sum.scale, old_factor, budget_)};
  }
  sum.scale = product(sum.scale, all.count(), budget_);
  return sum;
}

}  // namespace pipsum::notation

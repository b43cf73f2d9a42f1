#include "roll/play/rounds.h"

#include "core/long_arithmetic.h"

namespace pipsum::roll {
namespace {

// Chances are a little off by then, so this is the share by which they are mistrusted. A game that
// goes on one time in ten is not cut off after round 12, when exactly 10^-12 is left.
constexpr double kSlack = 1e-9;
constexpr double kRarestPlay = 1e-12 * (1 - kSlack);

constexpr double kRoundSteps = 1000;
constexpr double kVisitSteps = 15;
constexpr double kChanceSteps = 4;
// A survey is given up after about two seconds, and one that only looks for a last round after half
// of one. From a twentieth of a second on, it is given up as soon as its end is seen to be too far.
constexpr double kMostSurveySteps = 2e9;
constexpr double kMostStepsPastCutoff = 5e8;
constexpr double kStepsBeforeForecast = 5e7;
// Within these, the search for a last round goes on to so many times the horizon.
constexpr double kFewSteps = 2e7;
constexpr std::int64_t kHorizons = 20;

// Weights by number, of which few are not zero.
template <class Weight>
struct SparseWeights {
  [[gnu::always_inline]] Weight& at(std::size_t number) {
    if (number >= weights.size() || is_zero(weights[number])) add(number);
    return weights[number];
  }

  [[gnu::noinline]] void add(std::size_t number) {
    if (number >= weights.size()) weights.resize(2 * number + 1);
    live.push_back(number);
  }

  // Counts keep their memory, for the next round but one.
  void clear() {
    for (const std::size_t number : live) weights[number] = 0;
    live.clear();
  }

  std::vector<Weight> weights;
  std::vector<std::size_t> live;
};

// Where play stands before a round, after it, and where it has ended in it.
template <class Weight>
struct Standing {
  Standing(std::size_t start, Weight all) { now.at(start) = std::move(all); }

  // `share` is that of one way; or, for a chance, of all ways.
  void make(const Moves& moves, const Weight& share) {
    if constexpr (kIsExact<Weight>) {
      for (const auto& [to, ways] : moves.each) add_product(at(to), share, ways.count());
    } else {
      for (const auto& [to, chance] : moves.with_chances()) add_product(at(to), share, chance);
    }
  }

  [[gnu::always_inline]] Weight& at(Place to) {
    return to < 0 ? ended.at(~static_cast<std::size_t>(to)) : next.at(static_cast<std::size_t>(to));
  }

  void end_round() {
    now.clear();
    std::swap(now, next);
  }

  SparseWeights<Weight> now;
  SparseWeights<Weight> next;
  SparseWeights<Weight> ended;
};

[[noreturn]] void refuse_rounds() {
  throw Error(ErrorCode::limit, Phrase("too-many-rounds", {kMaxRounds}));
}

class Surveyor {
 public:
  Surveyor(StateGraph& graph, const Game& game, std::size_t start, Budget& budget)
      : graph_(graph), game_(game), budget_(budget), standing_(start, 1), before_(graph.steps) {}

  Survey run(LastRound last) && {
    const bool must_end = last == LastRound::certain;
    while (found_.still_going >= kRarestPlay) {
      play_round(kMostSurveySteps);
      if (!must_end) forecast();
    }
    Survey cut_off = found_;
    try {
      const double cut_at = steps();
      const auto may_yet_end = [&] {
        const std::int64_t horizons = steps() < cut_at + kFewSteps ? kHorizons : 1;
        return must_end || std::ssize(found_.rolls) < horizons * game_.horizon;
      };
      while (last != LastRound::none && found_.still_going > 0 && may_yet_end())
        play_round(must_end ? 2 * kMostSurveySteps : cut_at + kMostStepsPastCutoff);
    } catch (const Error& error) {
      if (error.code != ErrorCode::limit || error.reason.key == "time-limit") throw;
    }
    return std::move(found_.still_going > 0 ? cut_off : found_);
  }

 private:
  [[nodiscard]] double steps() const {
    return graph_.steps - before_ + kRoundSteps * static_cast<double>(found_.rolls.size()) +
           kVisitSteps * found_.visits + kChanceSteps * found_.moves;
  }

  void play_round(double most_steps) {
    if (std::ssize(found_.rolls) == kMaxRounds) refuse_rounds();
    graph_.start_round(game_, std::ssize(found_.rolls) + 1);
    Ways rolls(1);
    const Ways* latest = nullptr;
    for (const std::size_t state : standing_.now.live) {
      const Moves& moves = graph_.moves_from(state, game_, budget_);
      standing_.make(moves, standing_.now.weights[state]);
      if (!moves.all.is_exact()) {
        rolls = moves.all;
      } else if (latest == nullptr || latest->count() != moves.all.count()) {
        rolls = product(rolls, missing_factor(rolls, moves.all, budget_), budget_);
        latest = &moves.all;
      }
      found_.cutoff = std::max(found_.cutoff, moves.cutoff);
      found_.resolution = std::max(found_.resolution, moves.resolution);
      ++found_.visits;
      found_.moves += static_cast<double>(moves.each.size());
      budget_.check_deadline(50 + 5 * moves.each.size());
      if (steps() > most_steps) refuse_rounds();
    }
    standing_.end_round();
    found_.rolls.push_back(std::move(rolls));
    found_.ends += static_cast<double>(standing_.ended.live.size());
    standing_.ended.clear();
    const auto& [chances, live] = standing_.now;
    found_.most_states = std::max(found_.most_states, static_cast<double>(live.size()));
    found_.mean_rounds += std::exchange(found_.still_going, 0);
    for (const std::size_t state : live) found_.still_going += chances[state];
  }

  // Whenever the rounds have doubled, takes play to go on dying out as fast as it has since.
  void forecast() {
    const std::size_t rounds = found_.rolls.size();
    if (!std::has_single_bit(rounds) || found_.still_going < kRarestPlay) return;
    const double earlier = std::exchange(was_going_, found_.still_going);
    // A game may take long to get near its end, and then end quickly.
    if (steps() < kStepsBeforeForecast || earlier > 0.99 ||
        std::ssize(found_.rolls) <= game_.horizon)
      return;
    const double rate = std::log(earlier / was_going_) / (static_cast<double>(rounds) / 2);
    if (std::log(was_going_ / kRarestPlay) > rate * kMaxRounds) refuse_rounds();
  }

  StateGraph& graph_;
  const Game& game_;
  Budget& budget_;
  Standing<double> standing_;
  Survey found_{.still_going = 1};
  double before_;
  double was_going_ = 1;
};

// Exact counts can start at 1 and grow with every round, so that the results of early rounds have
// to be scaled up at the end. Or they can start at all the rolls of all rounds, and be divided.
// That is quicker for a long game of few states.
enum class Counts : std::uint8_t { grow, start_full };

template <class Weight>
class Replay {
 public:
  Replay(StateGraph& graph, const Game& game, const Survey& rounds, Counts counts,
         Progress& progress)
      : graph_(graph),
        game_(game),
        rounds_(rounds),
        grows_(kIsExact<Weight> && counts == Counts::grow),
        progress_(progress) {}

  Table run(std::size_t start) && {
    Weight all = 1;
    if constexpr (kIsExact<Weight>) {
      for (std::size_t i = 0; !grows_ && i < rounds_.rolls.size(); ++i)
        all = product(all, rounds_.rolls[i].count(), progress_.budget);
    }
    Standing<Weight> standing(start, std::move(all));
    for (std::size_t round = 0; round < rounds_.rolls.size(); ++round) {
      play_round(standing, round);
      if (grows_ || game_.gives_turns || round + 1 == rounds_.rolls.size())
        put_aside(standing.ended, round);
    }
    return table();
  }

 private:
  struct Ending {
    std::size_t result;
    std::size_t round;
    Ways ways;
  };

  void play_round(Standing<Weight>& standing, std::size_t round) {
    graph_.start_round(game_, static_cast<std::int64_t>(round) + 1);
    const bool is_cut_off = round + 1 == rounds_.rolls.size() && rounds_.still_going > 0;
    Moves last;
    for (const std::size_t state : standing.now.live) {
      const Moves& moves = is_cut_off
                               ? last = graph_.last_moves_from(state, game_, progress_.budget)
                               : graph_.moves_from(state, game_, progress_.budget);
      Weight& share = standing.now.weights[state];
      if constexpr (kIsExact<Weight>) divide_among(share, moves, rounds_.rolls[round].count());
      standing.make(moves, share);
      progress_.advance(moves.each.size());
    }
    standing.end_round();
  }

  void divide_among(BigInt& ways, const Moves& moves, const BigInt& rolls) const {
    if (grows_ && moves.all.is_exact() && moves.all.count() == rolls) return;
    // Moves that were forgotten and found again may no longer be counted as they were.
    if (!moves.all.is_exact()) Budget::refuse();
    auto [share, rest] = divide(grows_ ? rolls : ways, moves.all.count(), progress_.budget);
    if (!rest.is_zero()) Budget::refuse();
    ways = grows_ ? product(ways, share, progress_.budget) : std::move(share);
  }

  void put_aside(SparseWeights<Weight>& ended, std::size_t round) {
    if (endings_.size() > kMaxCases) refuse_rounds();
    for (const std::size_t result : ended.live) {
      if constexpr (kIsExact<Weight>) {
        endings_.push_back({result, round, Ways(ended.weights[result])});
      } else {
        endings_.push_back({result, round, Ways::rounded(ended.weights[result])});
      }
    }
    ended.clear();
  }

  Table table() {
    TableBuilder builder(graph_.results.width() + (game_.gives_turns ? 1 : 0));
    Ways later_rolls(1);
    std::size_t first_later = rounds_.rolls.size();
    for (; !endings_.empty(); endings_.pop_back()) {
      const auto& [result, round, ways] = endings_.back();
      while (grows_ && first_later > round + 1)
        later_rolls = product(later_rolls, rounds_.rolls[--first_later], progress_.budget);
      std::vector<Value> row(graph_.results[result].begin(), graph_.results[result].end());
      if (game_.gives_turns) row.push_back(static_cast<Value>(round) + 1);
      builder.at(row) += product(ways, later_rolls, progress_.budget);
      progress_.budget.check_deadline(500);
    }
    return std::move(builder).finish();
  }

  StateGraph& graph_;
  const Game& game_;
  const Survey& rounds_;
  bool grows_;
  Progress& progress_;
  std::vector<Ending> endings_;
};

Cost exact_cost(const Survey& rounds, Counts counts, bool gives_turns) {
  double bits = 0;
  for (const Ways& rolls : rounds.rolls) bits += rolls.bits();
  const double round_bits = bits / static_cast<double>(rounds.rolls.size());
  const bool grows = counts == Counts::grow;
  const double held = 3 * rounds.most_states + (grows || gives_turns ? rounds.ends : 0);
  if (!grows) {
    // Dividing takes several times as long as multiplying.
    return {(rounds.moves + 5 * rounds.visits) * product_steps(bits, round_bits),
            held * big_bytes(bits)};
  }
  return {rounds.moves * product_steps(bits / 2, round_bits) +
              rounds.ends * (500 + product_steps(bits / 2, bits / 3)),
          held * big_bytes(bits)};
}

}  // namespace

Survey survey(StateGraph& graph, const Game& game, std::size_t start, LastRound last,
              Budget& budget) {
  return Surveyor(graph, game, start, budget).run(last);
}

Table played_by_rounds(StateGraph& graph, const Game& game, std::size_t start, const Survey& rounds,
                       Budget& budget) {
  const Cost growing = exact_cost(rounds, Counts::grow, game.gives_turns);
  const Cost full = exact_cost(rounds, Counts::start_full, game.gives_turns);
  const bool grows = growing.steps < full.steps && rounds.ends < kMaxCases;
  const Counts counts = grows ? Counts::grow : Counts::start_full;
  const bool has_exact_rounds = std::ranges::all_of(rounds.rolls, &Ways::is_exact);
  const Cost approximate{kVisitSteps * rounds.visits + kChanceSteps * rounds.moves};
  Progress progress =
      budget.reserve(has_exact_rounds, {grows ? growing : full, approximate, rounds.moves});
  Table table = progress.is_exact && has_exact_rounds
                    ? Replay<BigInt>(graph, game, rounds, counts, progress).run(start)
                    : Replay<double>(graph, game, rounds, counts, progress).run(start);
  // Each round may stop an explosion, so those bounds grow with the mean number of rounds.
  table.cutoff =
      std::min(1.0, rounds.still_going * (1 + kSlack) + rounds.cutoff * rounds.mean_rounds);
  table.resolution =
      std::max(rounds.resolution * rounds.mean_rounds, progress.is_exact ? 0 : kFinestResolution);
  return table;
}

}  // namespace pipsum::roll

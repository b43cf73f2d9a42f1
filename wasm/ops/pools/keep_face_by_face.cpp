#include <cmath>
#include <map>
#include <numeric>

#include "core/limits.h"
#include "core/long_arithmetic.h"
#include "ops/binomial.h"
#include "ops/pools/face_walk.h"
#include "ops/pools/keep_methods.h"
#include "ops/tally.h"

namespace pipsum {
namespace {

using face_walk::kMostMoves;
using face_walk::kMoveSteps;
using face_walk::State;
using face_walk::Stop;
using face_walk::Walk;

// Counts the work, knowing only how far apart each state's totals can lie.
class Forecast {
 public:
  using Totals = Interval;

  Forecast(const FaceScore& worth, double most_totals) : worth_(worth), most_totals_(most_totals) {}

  static Totals none() { return {}; }
  static void keep_none(std::size_t /*composition*/, const State& /*state*/) {}
  static void start(std::size_t /*composition*/, Totals& totals) { totals = {0, 0}; }
  void stay(Totals& totals) { held_ += length_of(totals); }

  void arrive(const Stop& stop) {
    const Distribution worth = worth_(stop.face);
    face_ = {worth.min().to_double(), worth.max().to_double()};
    face_terms_ = worth.size();
    most_held = std::max(most_held, std::exchange(held_, 0));
  }

  void enter(const Totals& totals, std::int32_t /*left*/, std::int32_t /*most*/) { from_ = totals; }

  void move(Totals& to, std::int32_t /*placed*/, std::int32_t kept) {
    const Interval reached =
        from_ + face_ * Interval{static_cast<double>(kept), static_cast<double>(kept)};
    to = hull(to, reached);
    products += length_of(reached) * (face_terms_ > 1 ? 1 + face_terms_ : 1);
    if (++moves > kMostMoves) Budget::refuse();
  }

  void finish(const State& /*state*/, std::int32_t kept) {
    move(result, 0, kept);
    ++finishes;
  }

  [[nodiscard]] double length_of(Interval totals) const {
    return std::min(totals.high - totals.low + 1, most_totals_);
  }

  double moves = 0;
  double finishes = 0;
  double products = 0;
  double most_held = 0;
  Interval result{0, 0};

 private:
  const FaceScore& worth_;
  double most_totals_;
  Interval face_;
  double face_terms_ = 1;
  Interval from_;
  double held_ = 0;
};

template <class Weight>
class Placer {
 public:
  using Totals = Tally<Weight>;

  Placer(const Pool& pool, const FaceScore& worth, bool is_sparse, std::uint64_t product_steps,
         Budget& budget)
      : result(is_sparse),
        pool_(pool),
        worth_(worth),
        is_sparse_(is_sparse),
        product_steps_(product_steps),
        budget_(budget) {
    for (const Distribution& kind : pool.kinds) {
      const auto& weights = kind.weights<Weight>();
      kinds_.push_back({weights, prefix_sums(weights), weights.size(), {}});
    }
  }

  [[nodiscard]] Totals none() const { return Totals(is_sparse_); }

  void start(std::size_t composition, Totals& totals) {
    totals.make_room(0, 0);
    totals.at(0) += weight_of(composition);
  }

  void keep_none(std::size_t composition, const State& state) {
    result.make_room(0, 0);
    add_product(result.at(0), weight_of(composition), rolls_left(state, kinds_.size()));
  }

  void arrive(const Stop& stop) {
    Kind& kind = kinds_[kind_ = stop.kind];
    kind.faces_left = stop.position;
    kind.powers.clear();
    binomial_ = {kind.weights[stop.position], kind.below[stop.position], budget_};
    face_ = worth_(stop.face).template terms<Weight>();
  }

  void enter(const Totals& totals, std::int32_t left, std::int32_t most) {
    from_ = &totals;
    kept_ = 0;
    if (!is_last_face()) factors_ = binomial_.exactly(left, most);
  }

  void move(Totals& to, std::int32_t placed, std::int32_t kept) {
    if (is_last_face()) {
      add_kept(to, kept, all_on_last_face(placed));
    } else {
      add_kept(to, kept, factors_[static_cast<std::size_t>(placed)]);
    }
  }

  // The kept places are full, so the other dice may show any face that is left: one power each.
  void finish(const State& state, std::int32_t kept) {
    const std::int32_t left = state.left[kind_];
    Weight factor{};
    add_product(
        factor,
        is_last_face() ? all_on_last_face(left) : binomial_.at_least(left, state.skip + state.take),
        rolls_left(state, kind_));
    add_kept(result, kept, factor);
  }

  void stay([[maybe_unused]] Totals& totals) {
    if constexpr (!kIsExact<Weight>) totals.scale(factors_[0]);
  }

  Totals result;

 private:
  struct Kind {
    std::vector<Weight> weights;
    std::vector<Weight> below;
    std::size_t faces_left;
    std::map<std::int32_t, Weight> powers;
  };

  [[nodiscard]] Weight weight_of(std::size_t composition) const {
    if constexpr (kIsExact<Weight>) {
      return pool_.compositions[composition].weight;
    } else {
      return pool_.compositions[composition].chance;
    }
  }

  [[nodiscard]] bool is_last_face() const { return kinds_[kind_].faces_left == 0; }

  // The dice have no choice, so no binomial is needed, whose work grows with their number.
  [[nodiscard]] Weight all_on_last_face([[maybe_unused]] std::int32_t dice) const {
    if constexpr (kIsExact<Weight>) {
      return power(kinds_[kind_].weights[0], dice, budget_);
    } else {
      return 1;
    }
  }

  Weight rolls_left([[maybe_unused]] const State& state, [[maybe_unused]] std::size_t except) {
    Weight rolls{1};
    if constexpr (kIsExact<Weight>) {
      for (std::size_t i = 0; i < kinds_.size(); ++i) {
        if (i == except || state.left[i] == 0) continue;
        const auto [entry, is_new] = kinds_[i].powers.try_emplace(state.left[i]);
        if (is_new)
          entry->second = power(kinds_[i].below[kinds_[i].faces_left], state.left[i], budget_);
        rolls *= entry->second;
      }
    }
    return rolls;
  }

  // Requires: `kept` does not fall between calls for one state.
  void add_kept(Totals& to, std::int32_t kept, const Weight& factor) {
    const bool is_shift = face_.size() == 1 && face_[0].second == 1;
    for (; !is_shift && kept_ < kept; ++kept_) {
      Totals wider = none();
      for (const auto& [worth, weight] : face_) wider.add(*from_, worth, weight);
      budget_.charge(face_.size() * from_->size() * product_steps_);
      scratch_ = std::move(wider);
      from_ = &scratch_;
    }
    to.add(*from_, is_shift ? kept * face_[0].first : 0, factor);
    budget_.charge(kMoveSteps + from_->size() * product_steps_);
  }

  const Pool& pool_;
  const FaceScore& worth_;
  bool is_sparse_;
  std::uint64_t product_steps_;
  Budget& budget_;
  std::vector<Kind> kinds_;
  std::size_t kind_ = 0;
  Binomial<Weight> binomial_{Weight{1}, Weight{1}, budget_};
  Terms<Weight> face_;
  std::vector<Weight> factors_;
  const Totals* from_ = nullptr;
  Totals scratch_;
  std::int32_t kept_ = 0;
};

// What all the faces can be worth, and the sizes of the numbers involved.
struct Survey {
  Survey(const Pool& pool, const Walk& walk, const FaceScore& worth, Budget& budget) {
    double worth_bits = 0;
    for (const Stop& stop : walk.stops) {
      const Distribution value = worth(stop.face);
      range = hull(range, {value.min().to_double(), value.max().to_double()});
      worths += value.size();
      budget.check_deadline(500);
      worth_bits = value.bits();
    }
    for (std::size_t i = 0; i < walk.starts.size(); ++i) {
      const State& start = walk.starts[i];
      double bits = bits_of(pool.compositions[i].weight) + start.take * worth_bits;
      for (std::size_t kind = 0; kind < pool.kinds.size(); ++kind)
        bits += start.left[kind] * pool.kinds[kind].bits();
      all_bits = std::max(all_bits, bits);
      most_kept = std::max<double>(most_kept, start.take);
      most_dice = std::max(most_dice, std::accumulate(start.left.begin(), start.left.end(), 0.0));
    }
  }

  Interval range;
  double worths = 0;
  double all_bits = 0;
  double most_kept = 0;
  double most_dice = 0;
};

}  // namespace

Distribution keep_face_by_face(const Pool& pool, const std::vector<Window>& windows,
                               const FaceScore& worth, std::span<const std::int32_t> times,
                               Budget& budget) {
  const Walk walk(pool, windows, times, budget);
  const Survey survey(pool, walk, worth, budget);
  const auto& [range, worths, bits, most_kept, most_dice] = survey;
  const double most_counted = walk.counted_last(static_cast<std::int32_t>(most_kept));
  const auto times_kept = [&](double worth_of_one) {
    return static_cast<Int128>(worth_of_one) * static_cast<Int128>(most_counted);
  };
  check_totals(times_kept(range.low), times_kept(range.high), 1.0);
  const double sorted_rolls = multisets(worths, most_kept);
  // Where the number of kept dice varies, so can the totals by all that a die is worth.
  const double width = pool.compositions.size() > 1
                           ? std::max(range.high, 0.0) - std::min(range.low, 0.0)
                           : range.high - range.low;
  const bool is_sparse =
      width * most_counted > std::min<double>(16 * sorted_rolls, 2 * kMaxOutcomes);

  Forecast forecast(worth, is_sparse ? sorted_rolls : kInfinity);
  walk.run(forecast, budget);
  const double overhead = is_sparse ? 40 : 2;
  const double exact_steps =
      overhead + product_steps(bits / 2, std::min(bits / 4, 32 + most_kept * 8));
  const double held = forecast.most_held + std::min(sorted_rolls, width * most_counted + 1);
  const double powers = static_cast<double>(walk.stops.size()) * product_steps(bits, bits) / 2;
  const Cost exact{forecast.products * exact_steps +
                       forecast.moves * (kMoveSteps + 2 * exact_steps) +
                       forecast.finishes * product_steps(bits / 2, bits / 2) + powers,
                   held * big_bytes(bits)};
  const Cost rough{forecast.products * overhead + forecast.moves * kMoveSteps +
                       forecast.finishes * 100 * std::sqrt(most_dice),
                   held * 16 * (is_sparse ? 3 : 1)};

  const bool is_exact = budget.reserve(
      pool.has_exact_weights && std::ranges::all_of(pool.kinds, &Distribution::is_exact), exact,
      rough);
  return in_weights(is_exact, [&]<class Weight>(const Weight&) {
    Placer<Weight> placer(pool, worth, is_sparse,
                          static_cast<std::uint64_t>(is_exact ? exact_steps : overhead), budget);
    // All at once: it fills from the top, and would otherwise move for each face.
    if (pool.compositions.size() == 1)
      placer.result.make_room(static_cast<std::int64_t>(times_kept(range.low)),
                              static_cast<std::int64_t>(times_kept(range.high)));
    walk.run(placer, budget);
    return Distribution::of(std::move(placer.result).to_terms(budget));
  });
}

}  // namespace pipsum

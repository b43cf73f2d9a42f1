// A state is the dice left of each kind and the row of the folds. Many states share a row, so rows
// are numbered, and the row that follows one is found only once for each number of copies. A move
// then costs one look-up and one product.
#include "ops/pools/joint/joint_walk.h"

#include "ops/pools/joint/face_runs.h"
#include "ops/pools/nested_kinds.h"

namespace pipsum {
namespace {

// Beside the product, in a walk too large for the processor's cache.
constexpr double kJointMoveSteps = 120;

struct JointState {
  std::size_t row;
  // The dice left of each kind, as the digits of one number.
  std::int64_t left;
  Ways ways;
};

// The states between two kinds or faces.
struct Layer {
  explicit Layer(std::size_t width) : rows(width) {}

  Ways& at(std::size_t row, std::int64_t left) {
    const std::int64_t key = left * static_cast<std::int64_t>(kMaxCases) + static_cast<Value>(row);
    const std::size_t position = positions.find_or_add(key, states.size());
    if (position < states.size()) return states[position].ways;
    if (position == kMaxCases) Budget::refuse();
    return states.emplace_back(row, left).ways;
  }

  RowIndex rows;
  std::vector<JointState> states;
  IndexMap positions;
};

// C(n, k) * weight^k for k = 0, 1, 2..., kept for as long as the weight stays the same.
class BinomialRows {
 public:
  void set_weight(const Ways& weight) {
    if (weight.is_exact() && weight_.is_exact() && weight.count() == weight_.count()) return;
    *this = {};
    weight_ = weight;
  }

  const std::vector<Ways>& up_to(std::int64_t n, std::int64_t most, Budget& budget) {
    const std::size_t position = positions_.find_or_add(n, rows_.size());
    if (position == rows_.size()) rows_.push_back({one_way(weight_.is_exact())});
    std::vector<Ways>& row = rows_[position];
    for (std::int64_t k = std::ssize(row) - 1; k < most; ++k) {
      if (++held_ > kMaxCases) Budget::refuse();
      row.push_back(product(next_binomial(row.back(), n, k, budget), weight_, budget));
      budget.check_deadline(500);
    }
    return row;
  }

 private:
  Ways weight_;
  IndexMap positions_;
  std::vector<std::vector<Ways>> rows_;
  std::size_t held_ = 0;
};

class JointWalk {
 public:
  JointWalk(const Questions& asked, Values& values, Budget& budget)
      : pools_(asked.pools),
        budget_(budget),
        folds_(asked, values),
        faces_(folds_, asked.rank_of, values, budget),
        answers_(asked.questions.size()),
        results_(asked.questions.size()),
        left_(folds_.kinds.size()),
        most_to_come_(pools_.size()),
        binomials_(folds_.kinds.size()) {}

  Table run() && {
    Layer layer = start();
    for (const FaceRuns::Run& run : faces_.runs) placings_left_ += placings_in(run);
    for (const FaceRuns::Run& run : faces_.runs) {
      finish_decided(layer);
      if (layer.states.empty()) break;
      join_nested(layer);
      faces_.arrive(run);
      if (run.faces > 1) {
        layer = place_on_some(std::move(layer), run);
        continue;
      }
      for (std::size_t kind = 0; kind < left_.size(); ++kind) layer = place(layer, kind, run.face);
    }
    finish_decided(layer);
    assert(layer.states.empty());
    return std::move(results_).finish();
  }

 private:
  // How many of a state's dice can show the face, and among how many they are chosen.
  struct Choice {
    std::int64_t fewest = 0;
    std::int64_t most = 0;
    std::int64_t among = 0;
  };

  [[nodiscard]] const WalkedPool& pool_of(std::size_t kind) const {
    return pools_[folds_.kinds[kind].pool];
  }
  [[nodiscard]] bool is_cards(std::size_t kind) const {
    return pool_of(kind).kind == WalkedPool::Kind::cards;
  }
  [[nodiscard]] static std::int64_t cards_in(const Ways& weight) {
    return static_cast<std::int64_t>(weight.count());
  }
  [[nodiscard]] Ways in_form(const Ways& ways) const { return is_exact_ ? ways : ways.rounded(); }
  [[nodiscard]] double placings_in(const FaceRuns::Run& run) const {
    return static_cast<double>(run.faces > 1 ? std::min(run.faces, bases_[0]) : std::ssize(left_));
  }

  void find_sizes() {
    double numbers = kMaxCases;
    for (const WalkedPool& pool : pools_) {
      for (std::size_t kind = 0; kind < pool.contents.kinds.size(); ++kind) {
        std::int64_t most = 0;
        for (const auto& composition : pool.contents.compositions)
          most = std::max(most, composition.counts[kind]);
        numbers *= static_cast<double>(most) + 1;
        if (numbers > 0x1p62) Budget::refuse();
        bases_.push_back(most + 1);
        bits_ += static_cast<double>(most) * pool.contents.kinds[kind].bits();
      }
      is_exact_ = is_exact_ && pool.contents.is_exact();
    }
    find_nested(0x1p62 / numbers);
    for (std::size_t kind = 0; kind < bases_.size(); ++kind)
      strides_.push_back(kind == 0 ? 1 : strides_.back() * bases_[kind - 1]);
    is_exact_ = reserve_products(is_exact_, 10, bits_, bits_, budget_);
  }

  // The tallest kind's digit must hold the dice that join it, and all may grow by `room` times.
  void find_nested(double room) {
    std::size_t first_kind = 0;
    for (const WalkedPool& pool : pools_) {
      const NestedKinds nested(pool.contents, budget_);
      const std::size_t tallest = first_kind + nested.tallest;
      for (const std::size_t kind : nested.kinds) {
        const std::int64_t base = bases_[tallest] + bases_[first_kind + kind] - 1;
        room *= static_cast<double>(bases_[tallest]) / static_cast<double>(base);
        if (room < 1 || !pool.contents.is_exact()) return;
        bases_[tallest] = base;
        nested_.push_back({first_kind + kind, tallest});
      }
      first_kind += pool.contents.kinds.size();
    }
  }

  // Between faces. States that become the same are merged by the next move.
  void join_nested(Layer& layer) const {
    for (const auto& [kind, tallest] : nested_) {
      if (faces_.below[kind].count() != faces_.below[tallest].count()) continue;
      for (JointState& state : layer.states)
        state.left +=
            state.left / strides_[kind] % bases_[kind] * (strides_[tallest] - strides_[kind]);
    }
  }

  // A state for each choice of one composition of every pool.
  Layer start() {
    find_sizes();
    std::vector<JointState> starts{{0, 0, one_way(is_exact_)}};
    std::size_t first_kind = 0;
    for (const WalkedPool& pool : pools_) {
      const auto& [kinds, compositions, has_exact_weights] = pool.contents;
      if (kinds.empty()) continue;
      if (starts.size() > kMaxCases / compositions.size()) Budget::refuse();
      std::vector<JointState> more;
      for (const auto& [counts, weight, chance] : compositions) {
        // A chance is of all the composition's rolls, which the walk will count itself.
        Ways ways = pool.contents.is_exact() ? Ways(weight) : Ways::rounded(chance);
        std::int64_t left = 0;
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
          left += counts[kind] * strides_[first_kind + kind];
          if (ways.is_exact()) continue;
          const Ways rolls = Ways(kinds[kind].all_rolls()).rounded();
          ways = quotient(ways, power(rolls, counts[kind], budget_), budget_);
        }
        for (const JointState& start : starts)
          more.emplace_back(0, start.left + left, product(start.ways, ways, budget_));
        budget_.check_deadline(1000 * starts.size());
      }
      starts = std::move(more);
      first_kind += kinds.size();
    }
    Layer layer(folds_.width());
    for (const JointState& start : starts) {
      read_left(start);
      layer.at(layer.rows.position_of(folds_.start(left_)), start.left) += start.ways;
      budget_.check_deadline(1000);
    }
    return layer;
  }

  void read_left(const JointState& state) {
    for (std::size_t kind = 0; kind < left_.size(); ++kind)
      left_[kind] = state.left / strides_[kind] % bases_[kind];
  }

  // The cards of `kind` on the faces to come, less those that earlier hands will take.
  // Requires: `most_to_come_` is that of the state.
  [[nodiscard]] std::int64_t cards_below(std::size_t kind) const {
    const std::optional<std::size_t> gone = pool_of(kind).first;
    return cards_in(faces_.below[kind]) - (gone ? most_to_come_[*gone] : 0);
  }

  // The dice left in a state that is decided may show anything, so they need no more states.
  void finish_decided(Layer& layer) {
    RowIndex known(3);
    std::vector<Ways> rolls;
    std::erase_if(layer.states, [&](const JointState& state) {
      const Row row = layer.rows[state.row];
      read_left(state);
      folds_.find_most_to_come(row, left_, most_to_come_);
      budget_.check_deadline(100);
      if (!folds_.is_decided(row, most_to_come_)) return false;
      Ways ways = state.ways;
      for (std::size_t kind = 0; kind < left_.size(); ++kind) {
        if (left_[kind] == 0) continue;
        const std::int64_t cards = is_cards(kind) ? cards_below(kind) : 0;
        const std::size_t position =
            known.position_of(std::array{static_cast<Value>(kind), left_[kind], cards});
        if (position == rolls.size()) rolls.push_back(rolls_below(kind, cards));
        ways = product(ways, rolls[position], budget_);
      }
      for (std::size_t i = 0; i < answers_.size(); ++i) answers_[i] = folds_.answer(row, i);
      results_.at(answers_) += ways;
      return true;
    });
  }

  Ways rolls_below(std::size_t kind, std::int64_t cards) {
    if (!is_cards(kind)) return power(in_form(faces_.below[kind]), left_[kind], budget_);
    const std::int64_t fewer = std::min(left_[kind], cards - left_[kind]);
    binomials_[kind].set_weight(one_way(is_exact_));
    return binomials_[kind].up_to(cards, fewer, budget_)[static_cast<std::size_t>(fewer)];
  }

  Choice choice_of(const Layer& layer, const JointState& state, std::size_t kind, bool must_show) {
    const std::int64_t left = state.left / strides_[kind] % bases_[kind];
    if (faces_.weight[kind].is_zero()) return {};
    if (!is_cards(kind)) {
      // On its kind's lowest face, a die has no other left to show.
      const std::int64_t fewest = faces_.below[kind].is_zero() ? left : 0;
      return {must_show ? 1 : fewest, left, left};
    }
    std::int64_t cards = cards_in(faces_.weight[kind]);
    if (const auto gone = pool_of(kind).first) {
      cards -= Folds::copies_in(layer.rows[state.row], *gone);
      read_left(state);
      folds_.find_most_to_come(layer.rows[state.row], left_, most_to_come_);
    }
    const std::int64_t fewest = std::max<std::int64_t>(left - cards_below(kind), 0);
    return {must_show ? 1 : fewest, std::min(left, cards), cards};
  }

  // The cost of a walk shows only as it goes. States seldom get fewer, so all the faces to come are
  // taken to cost as much as this one.
  void reserve(double moves) {
    const double steps = moves * (kJointMoveSteps + folds_.steps());
    const double to_come = std::max(placings_left_--, 1.0);
    budget_.require({steps_ + steps * to_come});
    steps_ += steps;
    const Budget::Scope scope(budget_, to_come, true);
    is_exact_ = reserve_products(is_exact_, moves, bits_ / 2, bits_ / 8, budget_);
  }

  // Splits every state by how many dice of `kind` show the face.
  [[gnu::noinline]] Layer place(const Layer& from, std::size_t kind, WalkedFace face,
                                bool must_show = false) {
    std::vector<Choice> choices;
    choices.reserve(from.states.size());
    double moves = 0;
    for (const JointState& state : from.states) {
      const Choice& choice = choices.emplace_back(choice_of(from, state, kind, must_show));
      moves += static_cast<double>(choice.most - choice.fewest + 1);
    }
    reserve(moves);
    const bool has_weight = !is_cards(kind) && !faces_.weight[kind].is_zero();
    const Ways weight = has_weight ? in_form(faces_.weight[kind]) : one_way(is_exact_);
    binomials_[kind].set_weight(weight);
    const auto move_steps = static_cast<std::uint64_t>(
        kJointMoveSteps + (is_exact_ ? product_steps(bits_ / 2, bits_ / 8) : 0));

    Layer to(folds_.width());
    std::vector<Value> cells(folds_.width());
    const auto row_after = [&](std::size_t row, std::int64_t copies) {
      std::ranges::copy(from.rows[row], cells.begin());
      folds_.place(cells, kind, face, copies);
      budget_.check_deadline(move_steps);
      return to.rows.position_of(cells);
    };
    // By row and copies, one more than the next row, or 0 until that is known.
    std::vector<std::vector<std::size_t>> next_rows(from.rows.size());
    Ways rounded;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      const auto [fewest, most, among] = choices[i];
      const auto& [row, left, held] = from.states[i];
      const bool is_in_form = is_exact_ || !held.is_exact();
      if (!is_in_form) rounded = held.rounded();
      const Ways& ways = is_in_form ? held : rounded;
      budget_.check_deadline(static_cast<std::uint64_t>(most - fewest + 1) * move_steps, steps_,
                             steps_ + moves * kJointMoveSteps * placings_left_);
      if (fewest == among && most == among) {
        to.at(row_after(row, most), left - most * strides_[kind])
            .add_product(ways, power(weight, most, budget_));
        continue;
      }
      const std::vector<Ways>& factors = binomials_[kind].up_to(among, most, budget_);
      std::vector<std::size_t>& next = next_rows[row];
      next.resize(std::max(next.size(), static_cast<std::size_t>(most + 1)));
      for (std::int64_t copies = fewest; copies <= most; ++copies) {
        const auto at = static_cast<std::size_t>(copies);
        if (next[at] == 0) next[at] = row_after(row, copies) + 1;
        to.at(next[at] - 1, left - copies * strides_[kind]).add_product(ways, factors[at]);
      }
    }
    return to;
  }

  // For a run of equal faces of the only kind. If j of them show, it matters not which, so j faces
  // are walked, and there are C(faces, j) ways to choose them. 23 dice thus need 23 steps over the
  // 365 days of a year.
  Layer place_on_some(Layer showing, const FaceRuns::Run& run) {
    Layer to(folds_.width());
    Ways choices = one_way(is_exact_);
    const std::int64_t most_left = is_cards(0) ? cards_below(0) : kMaxTotal;
    for (std::int64_t faces = 0;; ++faces) {
      for (const auto& [row, left, ways] : showing.states) {
        if (left <= (faces_.below[0].is_zero() ? 0 : most_left))
          to.at(to.rows.position_of(showing.rows[row]), left).add_product(ways, choices);
      }
      std::erase_if(showing.states, [](const JointState& state) { return state.left == 0; });
      if (faces == run.faces || showing.states.empty()) return to;
      showing = place(showing, 0, run.face, /*must_show=*/true);
      choices = next_binomial(in_form(choices), run.faces, faces, budget_);
    }
  }

  const std::vector<WalkedPool>& pools_;
  Budget& budget_;
  Folds folds_;
  FaceRuns faces_;
  std::vector<Value> answers_;
  TableBuilder results_;
  // For each kind, its digit of `JointState::left`.
  std::vector<std::int64_t> strides_;
  std::vector<std::int64_t> bases_;
  // Each nested kind, and the tallest of its pool.
  std::vector<std::array<std::size_t, 2>> nested_;
  // Of the state at hand.
  std::vector<std::int64_t> left_;
  std::vector<std::int64_t> most_to_come_;
  std::vector<BinomialRows> binomials_;
  bool is_exact_ = true;
  double bits_ = 0;
  double placings_left_ = 0;
  double steps_ = 0;
};

}  // namespace

Table walk_jointly(const Questions& asked, Values& values, Budget& budget) {
  return JointWalk(asked, values, budget).run();
}

}  // namespace pipsum

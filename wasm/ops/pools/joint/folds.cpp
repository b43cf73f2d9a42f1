#include "ops/pools/joint/folds.h"

namespace pipsum {
namespace {

using PoolKind = WalkedPool::Kind;

bool has_own_dice(const WalkedPool& pool) { return pool.kind <= PoolKind::cards; }

Shown renumbered(const WalkedQuestion& question, Shown shown) {
  for (const auto& [member_for, is_by_face] : question.renumberings) {
    if (Values::is_error(shown.face)) break;
    shown = {member_for(shown), is_by_face ? 1 : shown.copies};
  }
  return shown;
}

bool is_by_face(const WalkedQuestion& question) {
  return !question.renumberings.empty() && question.renumberings[0].is_by_face;
}

// `cells` are the pool's own. Only a pool that is made from others has anything to do.
void derive(const WalkedPool& pool, std::span<Value> cells, WalkedFace face, std::int64_t first,
            std::int64_t second) {
  if (pool.kind == PoolKind::ranked) {
    cells[1] += first;
    if (face.ends_rank) cells[0] = std::exchange(cells[1], 0);
  }
  if (pool.kind == PoolKind::sum) cells[0] = first + second;
  if (pool.kind == PoolKind::cancel) cells[0] = std::max<std::int64_t>(first - second, 0);
  if (pool.kind != PoolKind::keep) return;
  const std::int64_t skipped = std::min(first, cells[1]);
  cells[0] = std::min(first - skipped, cells[2]);
  cells[1] -= skipped;
  cells[2] -= cells[0];
}

}  // namespace

Folds::Folds(const Questions& asked, Values& values)
    : pools_(asked.pools), questions_(asked.questions), values_(values) {
  const auto need = [&](std::size_t pool, std::size_t kind) {
    needed_until_[pool] = std::max(needed_until_[pool], kind);
  };
  for (std::size_t i = 0; i < pools_.size(); ++i) {
    const auto& [kind, contents, first, second, step] = pools_[i];
    for (const Distribution& faces : contents.kinds) kinds.push_back({i, &faces});
    const std::size_t known =
        has_own_dice(pools_[i])
            ? kinds.size() - 1
            : std::max(known_after_[first.value_or(0)], second ? known_after_[*second] : 0);
    known_after_.push_back(known);
    needed_until_.push_back(known);
    if (first) need(*first, known);
    if (second) need(*second, known);
  }
  for (const WalkedQuestion& question : questions_)
    if (question.measure == Measure::wins) need(question.pool, known_after_[question.other]);
}

double Folds::steps() const {
  // Where faces are listed, nearly every move makes a row of its own.
  constexpr double listing_steps = 500;
  return static_cast<double>(width()) +
         listing_steps * static_cast<double>(std::ranges::count(questions_, Measure::faces,
                                                                &WalkedQuestion::measure));
}

std::vector<Value> Folds::start(std::span<const std::int64_t> dice) const {
  std::vector<Value> state(width());
  std::vector<std::int64_t> sizes(pools_.size());
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) sizes[kinds[kind].pool] += dice[kind];
  for (std::size_t i = 0; i < pools_.size(); ++i) {
    const auto& [kind, contents, first, second, step] = pools_[i];
    if (has_own_dice(pools_[i])) continue;
    sizes[i] = sizes[first.value_or(0)];
    if (kind == PoolKind::sum)
      sizes[i] = (Rational(sizes[i]) + sizes[second.value_or(0)]).numerator();
    if (kind != PoolKind::keep) continue;
    const auto [skip, take] = window_of({step}, sizes[i]);
    state[3 * i + 1] = take > 0 ? skip : 0;
    state[3 * i + 2] = sizes[i] = take;
  }
  return state;
}

void Folds::place(std::span<Value> state, std::size_t kind, WalkedFace face,
                  std::int64_t copies) const {
  state[3 * kinds[kind].pool] += copies;
  for (std::size_t i = 0; i < pools_.size(); ++i) {
    if (known_after_[i] == kind)
      derive(pools_[i], state.subspan(3 * i), face, copies_in(state, pools_[i].first.value_or(0)),
             copies_in(state, pools_[i].second.value_or(0)));
  }
  for (std::size_t i = 0; i < questions_.size(); ++i) {
    const WalkedQuestion& question = questions_[i];
    const std::span<Value> cells = state.subspan(3 * pools_.size() + 2 * i);
    std::size_t known = known_after_[question.pool];
    if (question.measure == Measure::wins) {
      // The other pool's dice come first, since they lose only to higher faces.
      if (known_after_[question.other] == kind) {
        cells[0] += std::clamp<std::int64_t>(cells[1], 0, copies_in(state, question.other));
        cells[1] -= copies_in(state, question.other);
      }
      known = std::max(known, known_after_[question.other]);
    }
    if (known == kind && (face.ends_rank || !is_of_ranks(question)))
      fold(question, cells, face, copies_in(state, question.pool));
  }
  for (std::size_t i = 0; i < pools_.size(); ++i)
    if (needed_until_[i] == kind) state[3 * i] = 0;
}

void Folds::fold(const WalkedQuestion& question, std::span<Value> cells, WalkedFace face,
                 std::int64_t copies) const {
  Value& answer = cells[0];
  if (question.measure == Measure::straight && face.has_whole_rank) {
    cells[1] = copies > 0 ? (face.is_consecutive ? cells[1] : 0) + 1 : 0;
    answer = std::max(answer, cells[1]);
  }
  if (question.measure == Measure::wins) cells[1] += copies;
  if (question.measure == Measure::match) answer = std::max(answer, copies);
  if (question.measure == Measure::sets && copies >= question.least_copies) ++answer;
  if (copies == 0 || !takes_any_order(question.measure) || Values::is_error(answer)) return;

  const Shown shown = renumbered(question, {face.value, copies});
  if (Values::is_error(shown.face)) {
    answer = shown.face;
  } else if (question.measure == Measure::total) {
    answer = values_.sum(answer, shown.face, shown.copies);
  } else if (question.measure == Measure::faces) {
    answer = values_.with(answer, shown);
    if (question.keep) answer = values_.of(kept(values_.faces(answer), *question.keep));
  }
}

void Folds::find_most_to_come(Row state, std::span<const std::int64_t> left,
                              std::span<std::int64_t> most) const {
  std::ranges::fill(most, 0);
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) most[kinds[kind].pool] += left[kind];
  for (std::size_t i = 0; i < pools_.size(); ++i) {
    const WalkedPool& pool = pools_[i];
    if (has_own_dice(pool)) continue;
    most[i] = most[pool.first.value_or(0)];
    if (pool.kind == PoolKind::sum) most[i] += most[pool.second.value_or(0)];
    if (pool.kind == PoolKind::ranked) most[i] += state[3 * i + 1];
    if (pool.kind == PoolKind::keep) most[i] = std::min(most[i], state[3 * i + 2]);
  }
}

bool Folds::is_decided(Row state, std::span<const std::int64_t> most_to_come) const {
  for (std::size_t i = 0; i < questions_.size(); ++i) {
    const auto& [measure, pool, other, least_copies, renumberings, keep] = questions_[i];
    const Row cells = state.subspan(3 * pools_.size() + 2 * i);
    const std::int64_t most = most_to_come[pool];
    bool may_change = most > 0 && !Values::is_error(cells[0]);
    if (measure == Measure::nothing) may_change = may_change && !renumberings.empty();
    if (measure == Measure::match) may_change = most > cells[0];
    if (measure == Measure::sets) may_change = most >= least_copies;
    if (measure == Measure::straight) may_change = cells[1] + most > cells[0];
    if (measure == Measure::wins) may_change = most_to_come[other] > 0 && cells[1] + most > 0;
    if (may_change) return false;
  }
  return true;
}

bool Folds::tell_apart(Value face, Value other) const {
  return std::ranges::any_of(questions_, [&](const WalkedQuestion& question) {
    if (!takes_any_order(question.measure))
      return question.measure == Measure::straight && !is_of_ranks(question);
    if (question.measure == Measure::nothing && question.renumberings.empty()) return false;
    return is_by_face(question) ||
           renumbered(question, {face, 1}).face != renumbered(question, {other, 1}).face;
  });
}

bool Folds::can_merge_faces() const {
  return std::ranges::count(pools_, PoolKind::cancel, &WalkedPool::kind) == 0 &&
         std::ranges::all_of(questions_, [&](const WalkedQuestion& question) {
           return takes_any_order(question.measure) || is_of_ranks(question);
         });
}

}  // namespace pipsum

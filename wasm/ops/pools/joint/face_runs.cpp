#include "ops/pools/joint/face_runs.h"

namespace pipsum {

FaceRuns::FaceRuns(const Folds& folds, Values& values, Budget& budget) {
  for (std::size_t kind = 0; kind < folds.kinds.size(); ++kind) {
    const Distribution& die = *folds.kinds[kind].faces;
    if (faces_.size() + die.totals().size() > kMaxCases / 2) Budget::refuse();
    budget.require({die.size() * 500});
    weights_.push_back(Table::of(die, values).ways);
    std::vector<Ways>& sums = sums_.emplace_back(die.totals().size() + 1);
    for (std::size_t i = 0; i < die.totals().size(); ++i) {
      faces_.push_back({die.totals()[i], kind, i});
      (sums[i + 1] = sums[i]) += weights_[kind][i];
      budget.check_deadline(200);
    }
    below.push_back(sums.back());
  }
  sort_by_total(faces_, [](const FaceOfKind& face) { return -face.total; }, budget);

  const bool can_merge = folds.can_merge_faces();
  for (std::size_t i = 0; i < faces_.size(); ++i) {
    const Rational total = faces_[i].total;
    const Value value = values.of(total);
    budget.check_deadline(500);
    if (i > 0 && total == faces_[i - 1].total) {
      ++runs.back().end;
    } else if (i > 0 && (can_merge || are_equally_likely(faces_[i - 1], faces_[i])) &&
               !folds.tell_apart(runs.back().face.value, value)) {
      ++runs.back().end;
      runs.back().faces += can_merge ? 0 : 1;
    } else {
      const bool is_consecutive = i > 0 && total.is_whole() && faces_[i - 1].total == total + 1;
      runs.push_back({{value, is_consecutive}, i, i + 1});
    }
  }
}

bool FaceRuns::are_equally_likely(const FaceOfKind& a, const FaceOfKind& b) const {
  if (weights_.size() > 1) return false;
  const Ways& first = weights_[0][a.position];
  return first.is_exact() && first.count() == weights_[0][b.position].count();
}

void FaceRuns::arrive(const Run& run) {
  weight.assign(below.size(), {});
  for (std::size_t i = run.first; i < run.end; ++i) {
    const auto& [total, kind, position] = faces_[i];
    if (run.faces == 1 || i == run.first) weight[kind] += weights_[kind][position];
    below[kind] = sums_[kind][position];
  }
}

}  // namespace pipsum

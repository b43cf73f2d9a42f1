#include "ops/pools/joint/face_runs.h"

#include <ranges>

namespace pipsum {

FaceRuns::FaceRuns(const Folds& folds, const std::function<Value(Value)>& rank_of, Values& values,
                   Budget& budget)
    : below(folds.kinds.size()) {
  for (std::size_t kind = 0; kind < folds.kinds.size(); ++kind) {
    const Distribution& die = *folds.kinds[kind].faces;
    if (faces_.size() + die.totals().size() > kMaxCases / 2) Budget::refuse();
    budget.require({die.size() * 500});
    Table faces = Table::of(die, values);
    for (std::size_t i = 0; i < faces.size(); ++i) {
      const Value face = faces.cells[i];
      faces_.push_back({face, rank_of ? rank_of(face) : face, kind, std::move(faces.ways[i])});
      budget.check_deadline(200);
    }
  }
  Value FaceOfKind::* key = &FaceOfKind::value;
  const auto by_key = [&](const FaceOfKind& face) { return values.number(face.*key); };
  sort_from_highest(faces_, by_key, budget);
  key = &FaceOfKind::rank;
  if (rank_of) sort_from_highest(faces_, by_key, budget);
  for (FaceOfKind& face : std::views::reverse(faces_)) {
    face.below = below[face.kind];
    below[face.kind] += face.weight;
  }
  find_runs(folds, rank_of != nullptr, budget);
}

void FaceRuns::find_runs(const Folds& folds, bool has_ranks, Budget& budget) {
  const bool can_merge = folds.can_merge_faces();
  const bool can_choose = below.size() == 1 && below[0].is_exact() && !has_ranks;
  runs.push_back({{faces_[0].value, Values::is_whole(faces_[0].rank)}, 0, 1});
  Value last_whole = faces_[0].rank;
  for (std::size_t i = 1; i < faces_.size(); ++i) {
    const FaceOfKind& face = faces_[i];
    const FaceOfKind& previous = faces_[i - 1];
    Run& run = runs.back();
    const bool is_same_rank = face.rank == previous.rank;
    const bool may_join =
        (is_same_rank || !has_ranks) &&
        (can_merge || (can_choose && face.weight.count() == previous.weight.count()));
    budget.check_deadline(500);
    if (face.value == previous.value) {
      ++run.end;
    } else if (may_join && !folds.tell_apart(run.face.value, face.value)) {
      ++run.end;
      run.faces += can_merge ? 0 : 1;
    } else {
      run.face.ends_rank = !is_same_rank;
      const bool is_consecutive =
          is_same_rank ? run.face.is_consecutive : face.rank + 1 == last_whole;
      runs.push_back({{face.value, Values::is_whole(face.rank), is_consecutive}, i, i + 1});
      if (Values::is_whole(face.rank)) last_whole = face.rank;
    }
  }
}

void FaceRuns::arrive(const Run& run) {
  weight.assign(below.size(), {});
  for (std::size_t i = run.first; i < run.end; ++i) {
    const FaceOfKind& face = faces_[i];
    if (run.faces == 1 || i == run.first) weight[face.kind] += face.weight;
    below[face.kind] = face.below;
  }
}

}  // namespace pipsum

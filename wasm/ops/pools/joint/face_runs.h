#pragma once

#include "ops/pools/joint/folds.h"

namespace pipsum {

// Goes through the faces of all kinds from the highest, and takes neighbours that no question tells
// apart as one run.
class FaceRuns {
 public:
  FaceRuns(const Folds& folds, const std::function<Value(Value)>& rank_of, Values& values,
           Budget& budget);

  struct Run {
    WalkedFace face;
    // Into `faces_`.
    std::size_t first = 0;
    std::size_t end = 0;
    // How many equally likely faces it stands for. Where they count as one face, that is 1.
    std::int64_t faces = 1;
  };

  // Moves on to `run`, which must be the next.
  void arrive(const Run& run);

  // Of the current run, for each kind: the weight of one of its faces, and of all after it.
  std::vector<Ways> weight;
  std::vector<Ways> below;
  std::vector<Run> runs;

 private:
  struct FaceOfKind {
    Value value;
    Value rank;
    std::size_t kind;
    Ways weight;
    // Of the kind's faces that come after it.
    Ways below;
  };

  void find_runs(const Folds& folds, bool has_ranks, Budget& budget);

  std::vector<FaceOfKind> faces_;
};

}  // namespace pipsum

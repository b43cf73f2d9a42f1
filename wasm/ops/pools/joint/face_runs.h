#pragma once

#include "ops/pools/joint/folds.h"

namespace pipsum {

// Goes through the faces of all kinds from the highest, and takes neighbours that no question tells
// apart as one run.
class FaceRuns {
 public:
  FaceRuns(const Folds& folds, Values& values, Budget& budget);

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
    Rational total;
    std::size_t kind;
    std::size_t position;
  };

  [[nodiscard]] bool are_equally_likely(const FaceOfKind& a, const FaceOfKind& b) const;

  std::vector<FaceOfKind> faces_;
  // By kind and then by face, from the lowest: its weight, and that of all below it.
  std::vector<std::vector<Ways>> weights_;
  std::vector<std::vector<Ways>> sums_;
};

}  // namespace pipsum

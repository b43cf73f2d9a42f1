#pragma once

#include "ops/pools/joint/questions.h"

namespace pipsum {

// A face, as the folds meet it.
struct WalkedFace {
  Value value = 0;
  // Unless the questions say otherwise, each face is a rank of its own. A straight passes over the
  // fractions of other pools, so a rank is consecutive if it is 1 below the last whole one.
  bool has_whole_rank = true;
  bool is_consecutive = false;
  bool ends_rank = true;
};

// All that the questions remember of the faces so far, as one row. Each pool has three cells: the
// copies of the current face, and for a keep the dice still to skip and to take, or if it is ranked
// the copies of the rank so far. Each question has two: its answer so far, and a straight's current
// run or the lead in `wins`.
//
// A face is placed one kind of die after another. Each pool and question moves on as soon as the
// last kind that it depends on is placed, and copies are forgotten once nothing needs them, so that
// states meet again as early as they can.
class Folds {
 public:
  Folds(const Questions& asked, Values& values);

  struct Kind {
    std::size_t pool;
    const Distribution* faces;
  };

  [[nodiscard]] std::size_t width() const { return 3 * pools_.size() + 2 * questions_.size(); }

  // What they add to the cost of a move, on average.
  [[nodiscard]] double steps() const;

  // Before any face, with so many dice of each kind.
  [[nodiscard]] std::vector<Value> start(std::span<const std::int64_t> dice) const;

  // `copies` dice of `kind` show `face`. Every kind is told of every face, in order.
  void place(std::span<Value> state, std::size_t kind, WalkedFace face, std::int64_t copies) const;

  [[nodiscard]] static std::int64_t copies_in(Row state, std::size_t pool) {
    return state[3 * pool];
  }

  // Sets, for each pool, the most dice that it can still get from the dice `left` of each kind.
  void find_most_to_come(Row state, std::span<const std::int64_t> left,
                         std::span<std::int64_t> most) const;
  // Between faces: whether no answer can change any more.
  [[nodiscard]] bool is_decided(Row state, std::span<const std::int64_t> most_to_come) const;
  [[nodiscard]] Value answer(Row state, std::size_t question) const {
    return state[3 * pools_.size() + 2 * question];
  }

  // Whether some question can tell the two faces apart, other than by their order or their rank.
  [[nodiscard]] bool tell_apart(Value face, Value other) const;
  // Whether faces that none tells apart might as well be one face.
  [[nodiscard]] bool can_merge_faces() const;

  std::vector<Kind> kinds;

 private:
  [[nodiscard]] bool is_of_ranks(const WalkedQuestion& question) const {
    return pools_[question.pool].kind == WalkedPool::Kind::ranked;
  }
  void fold(const WalkedQuestion& question, std::span<Value> cells, WalkedFace face,
            std::int64_t copies) const;

  const std::vector<WalkedPool>& pools_;
  const std::vector<WalkedQuestion>& questions_;
  Values& values_;
  // For each pool, the kind after which its copies are known, and after which they are not needed.
  std::vector<std::size_t> known_after_;
  std::vector<std::size_t> needed_until_;
};

}  // namespace pipsum

#pragma once

#include "ops/cases/table.h"
#include "ops/pools/thrown_pool.h"

namespace pipsum {

// A pool whose faces can be found from the highest down, with nothing known of the lower ones. It
// names others by their place in `Questions::pools`, and they come before it.
struct WalkedPool {
  enum class Kind : std::uint8_t {
    dice,
    cards,
    sum,
    cancel,
    keep,
    // The dice of `first`, each showing its face's rank: see `Questions::rank_of`.
    ranked,
  };

  Kind kind = Kind::dice;
  // Of dice. For cards, the one kind is the deck, and its count is how many are drawn.
  PoolContents contents;
  // What it is made from. For cards, `first` may be all the hands drawn earlier from that deck.
  std::optional<std::size_t> first;
  std::optional<std::size_t> second;
  // Of a pool whose size depends on its faces, only the highest can be kept.
  KeepStep step;
};

// What the members of a pool become.
struct Renumbering {
  std::function<Value(Shown)> member_for;
  // It makes one member of all the dice that show a face, and else one of each.
  bool is_by_face = false;
};

struct WalkedQuestion {
  Measure measure = Measure::nothing;
  std::size_t pool = 0;
  // For `wins`.
  std::size_t other = 0;
  // For `sets`.
  std::int64_t least_copies = 0;
  // For the measures that take faces in any order. They apply in turn, and only the first may be by
  // face.
  std::vector<Renumbering> renumberings;
  // For `faces`: a keep of the highest or lowest, after those.
  std::optional<KeepStep> keep;
};

[[nodiscard]] inline bool takes_any_order(Measure measure) {
  return measure == Measure::nothing || measure == Measure::total || measure == Measure::faces;
}

struct Questions {
  std::vector<WalkedPool> pools;
  std::vector<WalkedQuestion> questions;
  // If set, faces are met from the highest rank, and a rank has several faces, as it has four
  // cards. Then no pool may be kept from, and only ranked ones may be asked for a straight.
  std::function<Value(Value face)> rank_of;
};

// The joint distribution of the answers, with a column for each question.
//
// Requires: every pool of dice or cards has a kind, and a deck holds enough cards. For `straight`,
//   all faces are whole.
[[nodiscard]] Table answers_to(Questions asked, Values& values, Budget& budget);

}  // namespace pipsum

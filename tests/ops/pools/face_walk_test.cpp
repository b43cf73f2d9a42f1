#include "ops/pools/face_walk.h"

#include <gtest/gtest.h>

#include <set>

#include "support/dice.h"

namespace pipsum {
namespace {

using brute_force::Faces;

// The example in fold.h.
struct Distinct : Fold {
  struct State {
    int faces = 0;
    auto operator<=>(const State&) const = default;
  };
  static State next(State state, std::int64_t /*face*/, int copies) {
    return {state.faces + (copies > 0 ? 1 : 0)};
  }
  static std::int64_t result(State state) { return state.faces; }

  static std::int64_t by_listing(const Faces& roll) {
    return std::ssize(std::set(roll.begin(), roll.end()));
  }
};

// Its state changes at a face that no die shows.
struct LongestStraight : Fold {
  struct State {
    std::int64_t last = 0;
    int run = 0;
    int best = 0;
    auto operator<=>(const State&) const = default;
  };
  static State next(State state, std::int64_t face, int copies) {
    const int run = copies == 0 ? 0 : 1 + (state.last == face + 1 ? state.run : 0);
    return {face, run, std::max(state.best, run)};
  }
  static std::int64_t result(State state) { return state.best; }

  static std::int64_t by_listing(const Faces& roll) {
    std::int64_t best = 0;
    for (const std::int64_t start : roll) {
      std::int64_t length = 0;
      while (std::ranges::count(roll, start + length) > 0) ++length;
      best = std::max(best, length);
    }
    return best;
  }
};

// It finishes early, and its results lie far apart. Without three of a kind it gives 0.
struct HighestTriple : Fold {
  struct State {
    std::int64_t face = 0;
    auto operator<=>(const State&) const = default;
  };
  static State next(State state, std::int64_t face, int copies) {
    return copies >= 3 ? State{face} : state;
  }
  static int copies_to_finish(State /*state*/) { return 3; }
  static std::int64_t result(State state) { return state.face; }

  static std::int64_t by_listing(Faces roll) {
    std::ranges::sort(roll, std::greater());
    for (const std::int64_t face : roll) {
      if (std::ranges::count(roll, face) >= 3) return face;
    }
    return 0;
  }
};

// It is decided before the faces run out, but learns so only afterwards.
struct HasTwoFaces : Distinct {
  static int copies_to_finish(State state) {
    return state.faces >= 2 ? 0 : Fold::copies_to_finish(state);
  }
  static std::int64_t result(State state) { return state.faces >= 2 ? 1 : 0; }

  static std::int64_t by_listing(const Faces& roll) {
    return Distinct::by_listing(roll) >= 2 ? 1 : 0;
  }
};

template <class AnyFold>
void expect_agreement_with_listing() {
  // Kinds that share some faces, with gaps, negative faces and unequal weights.
  const std::vector<Faces> kinds{{-2, 1, 1, 5}, {1, 1'000'000'000}, {2},
                                 {0, 0, 1},     {1, 2, 3},          {2, 3, 4, 5}};
  brute_force::Seeded random(6);
  for (int trial = 0; trial < 150; ++trial) {
    PoolContents pool{{}, {{}}};
    std::vector<Faces> dice;
    for (std::int64_t left = random.between(1, 3); left > 0; --left) {
      const Faces& faces = kinds.at(static_cast<std::size_t>(random.between(0, 5)));
      const std::int64_t count = random.between(0, dice.empty() ? 4 : 2);
      pool.kinds.push_back(testing::die_of(faces));
      pool.compositions[0].counts.push_back(count);
      dice.insert(dice.end(), static_cast<std::size_t>(count), faces);
    }
    SCOPED_TRACE(::testing::PrintToString(dice));
    testing::Counts expected;
    brute_force::for_each_roll(dice,
                               [&](const Faces& roll) { ++expected[AnyFold::by_listing(roll)]; });
    testing::expect_both_ways(expected,
                              [&](Budget& budget) { return walk_faces(pool, AnyFold(), budget); });
  }
}

TEST(FaceWalk, GivesAFoldTheCopiesOfAllKindsAtOnce) { expect_agreement_with_listing<Distinct>(); }
TEST(FaceWalk, TellsAFoldOfFacesThatDoNotShow) { expect_agreement_with_listing<LongestStraight>(); }
TEST(FaceWalk, CountsTheOtherDiceOnceAFoldIsDecided) {
  expect_agreement_with_listing<HighestTriple>();
  expect_agreement_with_listing<HasTwoFaces>();
}

// Of the 20^50 rolls, those that show every face are 20! S(50, 20), by inclusion and exclusion.
TEST(FaceWalk, AnswersAPoolFarTooLargeToList) {
  BigInt every_face;
  BigInt choices = 1;
  for (int missing = 0; missing <= 20; ++missing) {
    every_face += choices * pow(BigInt{20 - missing}, 50) * (missing % 2 == 0 ? 1 : -1);
    choices = choices * (20 - missing) / (missing + 1);
  }
  Budget budget = Budget::unlimited();
  const Distribution result =
      walk_faces({{testing::die_of(brute_force::faces_from(1, 20))}, {{{50}}}}, Distinct(), budget);
  EXPECT_EQ(result.terms<BigInt>().back(), std::pair(std::int64_t{20}, every_face));
  EXPECT_EQ(result.all_rolls(), pow(BigInt{20}, 50));
}

}  // namespace
}  // namespace pipsum

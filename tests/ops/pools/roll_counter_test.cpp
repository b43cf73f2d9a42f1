#include "ops/pools/roll_counter.h"

#include <gtest/gtest.h>

#include <random>

#include "support/dice.h"

namespace pipsum {
namespace {

using brute_force::Faces;

int dice_below(const Faces& roll, int face) {
  return static_cast<int>(std::ranges::lower_bound(roll, face) - roll.begin());
}

// A `RollSet`, beside a list of its rolls. Each is sorted, and listed as often as it can be thrown.
struct ListedSet {
  // Requires: the faces are 0, 1, 2 and so on, in order, and may repeat.
  ListedSet(const Faces& die, int count)
      : faces(static_cast<int>(die.back()) + 1), dice(count), set(faces, dice) {
    brute_force::for_each_roll(std::vector(static_cast<std::size_t>(dice), die), [&](Faces roll) {
      std::ranges::sort(roll);
      rolls.push_back(std::move(roll));
    });
  }

  // Learns something that is true of one of the rolls.
  void narrow(std::mt19937& random) {
    const auto below = [&](int limit) {
      return std::uniform_int_distribution(0, limit - 1)(random);
    };
    const Faces witness = rolls[static_cast<std::size_t>(below(static_cast<int>(rolls.size())))];
    if (below(3) == 0) {
      const auto place = static_cast<std::size_t>(below(dice));
      set.fix_face_at(static_cast<int>(place), static_cast<int>(witness[place]));
      std::erase_if(rolls, [&](const Faces& roll) { return roll[place] != witness[place]; });
      return;
    }
    const int face = 1 + below(faces - 1);
    const int known = dice_below(witness, face);
    const IndexRange allowed{known - below(2) * below(dice), known + below(2) * below(dice)};
    set.bound_dice_below(face, allowed);
    std::erase_if(rolls, [&](const Faces& roll) {
      return dice_below(roll, face) < allowed.first || dice_below(roll, face) > allowed.last;
    });
  }

  template <class Question>
  [[nodiscard]] IndexRange answers_to(const Question& question) const {
    IndexRange answers;
    for (const Faces& roll : rolls) {
      const auto answer = static_cast<int>(question(roll));
      answers.include({answer, answer});
    }
    return answers;
  }

  int faces;
  int dice;
  RollSet set;
  std::vector<Faces> rolls;
};

template <class Check>
void for_random_sets(const Faces& die, int dice, const Check& check) {
  const ListedSet all(die, dice);
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    ListedSet some = all;
    for (int step = 0; step < 4; ++step) {
      SCOPED_TRACE(::testing::Message() << dice << " dice, seed " << seed << ", step " << step);
      some.narrow(random);
      check(some);
    }
  }
}

TEST(RollSet, AllowsJustTheAnswersOfItsRolls) {
  for_random_sets({0, 1, 2, 3, 4}, 4, [](const ListedSet& some) {
    for (int face = 1; face < some.faces; ++face) {
      EXPECT_EQ(some.set.dice_below(face),
                some.answers_to([&](const Faces& roll) { return dice_below(roll, face); }));
    }
    for (int place = 0; place < some.dice; ++place) {
      EXPECT_EQ(some.set.faces_at(place), some.answers_to([&](const Faces& roll) {
        return roll[static_cast<std::size_t>(place)];
      }));
    }
  });
}

TEST(RollSet, WithTheSameCutsAroundAQuestionGivesTheSameChances) {
  const int face = 3;
  const int place = 2;
  std::vector<std::pair<std::vector<RollSet::Cut>, Distribution>> earlier;
  int matches = 0;
  for_random_sets({0, 1, 1, 2, 3, 4}, 4, [&](const ListedSet& some) {
    testing::Counts counts;
    for (const Faces& roll : some.rolls) ++counts[10 * roll[place] + dice_below(roll, face)];
    const Distribution answers = testing::distribution_of(counts);
    const auto cuts = some.set.cuts_around({face, face}, {place, place});
    for (const auto& [other_cuts, other] : earlier) {
      if (other_cuts != cuts) continue;
      matches += other.all_rolls() != answers.all_rolls() ? 1 : 0;
      ASSERT_EQ(answers.totals(), other.totals());
      for (std::size_t i = 0; i < answers.totals().size(); ++i) {
        EXPECT_EQ(BigInt(answers.weights<BigInt>()[i] * other.all_rolls()),
                  BigInt(other.weights<BigInt>()[i] * answers.all_rolls()));
      }
    }
    earlier.emplace_back(cuts, answers);
  });
  EXPECT_GT(matches, 10) << "among sets of different sizes";
}

void expect_counts(const Faces& faces, int dice) {
  Budget budget = Budget::unlimited();
  const Distribution die = testing::die_of(faces);
  RollCounter exact(die, dice, true, budget);
  RollCounter rounded(die, dice, false, budget);
  for_random_sets(faces, dice, [&](const ListedSet& some) {
    const Ways expected(BigInt(some.rolls.size()));
    EXPECT_EQ(exact.count(some.set).count(), expected.count());
    EXPECT_NEAR(ratio(rounded.count(some.set), expected), 1, 1e-13);
  });
}

TEST(RollCounter, AgreesWithListingEveryRoll) {
  for (int dice = 1; dice <= 4; ++dice) expect_counts({0, 1, 1, 2, 3, 4}, dice);
}

TEST(RollCounter, SubtractsWhatALooseCutForbids) {
  const int dice = 30;
  Budget budget = Budget::unlimited();
  RollSet rolls(6, dice);
  rolls.fix_face_at(dice - 1, 4);
  rolls.fix_face_at(0, 1);
  RollCounter counter(testing::die_of({1, 2, 3, 4, 5, 6}), dice, true, budget);
  const auto within = [](int faces) { return BigInt(pow(BigInt(faces), dice)); };
  EXPECT_EQ(counter.count(rolls).count(), BigInt(within(4) - 2 * within(3) + within(2)));
  EXPECT_EQ(counter.count(rolls, 0).count(), counter.count(rolls).count());
}

}  // namespace
}  // namespace pipsum

#include "lesson/run.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numeric>
#include <tuple>

#include "lesson/race.h"
#include "ops/sums/fair_sum.h"
#include "support/collector.h"

namespace pipsum::lesson {
namespace {

using testing::error_of;

constexpr std::array kCounting{Method::recursion, Method::memo,       Method::table,
                               Method::copy_back, Method::swap_roles, Method::window,
                               Method::chances,   Method::mistaken};

lesson::Run run_of(const Request& request, bool traced = false) {
  Budget budget = Budget::unlimited();
  return run(request, traced, budget);
}

lesson::Run run_of(Method method, int dice, int faces, const Mistakes& mistakes = {},
                   bool traced = false) {
  return run_of({.method = method, .dice = dice, .faces = faces, .mistakes = mistakes}, traced);
}

std::vector<std::int64_t> engine_ways(int dice, int faces) {
  Budget budget = Budget::unlimited();
  testing::Collector result;
  write_distribution(FairSum::dice(dice, faces), budget, result);
  std::vector<std::int64_t> ways(result.summary.size);
  for (std::size_t i = 0; i < ways.size(); ++i) {
    ways[i] = static_cast<std::int64_t>(result.counts.at(result.row_of(i)).front());
  }
  return ways;
}

TEST(Methods, AgreeWithTheEngine) {
  // Recursion's 11 dice take minutes under the sanitizers; the WebAssembly tests run them.
  const std::vector<std::pair<int, int>> sizes{{0, 6},  {1, 6},  {2, 6},  {3, 6},  {4, 6},
                                               {5, 6},  {11, 6}, {24, 6}, {0, 1},  {1000, 1},
                                               {11, 2}, {62, 2}, {4, 7},  {3, 20}, {2, 100}};
  for (const auto& [dice, faces] : sizes) {
    SCOPED_TRACE(::testing::Message() << dice << "d" << faces);
    const std::vector<std::int64_t> expected = engine_ways(dice, faces);
    const double all_rolls = std::pow(faces, dice);
    for (const Method method : kCounting) {
      if (method == Method::recursion && all_rolls > 1e6) continue;
      EXPECT_EQ(run_of(method, dice, faces).ways, expected) << static_cast<int>(method);
    }
    for (const Method method : {Method::forward, Method::chances, Method::mistaken}) {
      const std::vector<double> chances = run_of(method, dice, faces).chances;
      ASSERT_EQ(chances.size(), expected.size());
      for (std::size_t i = 0; i < expected.size(); ++i) {
        EXPECT_NEAR(chances[i] * all_rolls / static_cast<double>(expected[i]), 1, 1e-13);
      }
    }
  }
}

TEST(Methods, RefuseCountsThatCouldOverflow) {
  EXPECT_EQ(error_of([] { return run_of(Method::table, 25, 6); }).reason.key, "beyond-64-bits");
  EXPECT_EQ(error_of([] { return run_of(Method::table, 63, 2); }).reason.key, "beyond-64-bits");
  EXPECT_EQ(error_of([] { return run_of(Method::memo, 62, 2, {}, true); }).reason.key,
            "beyond-64-bits");
  EXPECT_EQ(error_of([] { return run_of(Method::table, 1, 101); }).reason.key, "beyond-lesson");
}

TEST(Traces, StopAtTheirLimit) {
  // A call for each face shown, a tally for each roll, a start and an end.
  const lesson::Run five = run_of(Method::recursion, 5, 6, {}, true);
  EXPECT_EQ(five.trace.value_or(Trace{}).steps.size(), 9330U + 7776 + 2);
  EXPECT_EQ(error_of([] { return run_of(Method::recursion, 24, 6, {}, true); }).reason.key,
            "trace-too-long");
  EXPECT_EQ(error_of([] { return run_of(Method::copy_back, 1000, 1, {}, true); }).reason.key,
            "trace-too-long");
}

TEST(Mistakes, GiveTheClassicWrongAnswers) {
  const auto first_three = [](const Mistakes& mistakes) {
    const auto ways = run_of(Method::mistaken, 3, 6, mistakes).ways;
    return std::tuple(ways[0], ways[1], ways[2]);
  };
  EXPECT_EQ(first_three({"edge"}), std::tuple(2, 4, 7));
  EXPECT_EQ(run_of(Method::mistaken, 3, 6, {"uncleared"}).ways[3], 10 + 1);

  const Mistakes narrow{"int32"};
  const auto sum_of_chances = [&](int dice) {
    const auto chances = run_of(Method::mistaken, dice, 6, narrow).chances;
    return std::accumulate(chances.begin(), chances.end(), 0.0);
  };
  EXPECT_NEAR(sum_of_chances(11), 1, 1e-12);
  EXPECT_NEAR(sum_of_chances(12), 1.0136, 5e-5);
  EXPECT_EQ(run_of(Method::mistaken, 13, 6, narrow).ways, engine_ways(13, 6));
  EXPECT_NE(run_of(Method::mistaken, 14, 6, narrow).ways, engine_ways(14, 6));
}

TEST(Mistakes, StayDefinedAtTheEdgesAndPast64Bits) {
  // The sanitizers watch these runs.
  const Mistakes all{"uncleared", "edge",   "int32",     "fromone",    "lastface", "lasttotal",
                     "nofirst",   "nolast", "shiftleft", "shiftright", "product",  "swapped",
                     "xor",       "totals", "intcast",   "intpower",   "intdiv"};
  for (const auto& [dice, faces] : {std::pair(0, 6), {1, 1}, {5, 1}, {1, 2}, {30, 6}, {70, 2}}) {
    for (const std::string& first : all) {
      for (const std::string& second : all) {
        const lesson::Run broken = run_of(Method::mistaken, dice, faces, {first, second});
        EXPECT_EQ(broken.ways.size(), broken.chances.size()) << first << ' ' << second;
      }
    }
  }
}

TEST(Mistakes, AreNotPlayedBesideARunThatCouldOverflow) {
  EXPECT_EQ(error_of([] { return run_of(Method::mistaken, 25, 6, {}, true); }).reason.key,
            "beyond-64-bits");
  EXPECT_EQ(error_of([] { return run_of(Method::mistaken, 1000, 100); }).reason.key,
            "run-too-long");
}

TEST(Variants, CountTheWaysToOneTarget) {
  const auto ways_to = [](int dice, int faces, int target, const Mistakes& mistakes = {}) {
    return run_of({Method::modulo, dice, faces, mistakes, target, 1'000'000'007, {}}).ways.at(0);
  };
  // LeetCode 1155's three examples.
  EXPECT_EQ(ways_to(1, 6, 3), 1);
  EXPECT_EQ(ways_to(2, 6, 7), 6);
  EXPECT_EQ(ways_to(30, 30, 500), 222'616'187);
  EXPECT_EQ(ways_to(0, 6, 0), 1);
  EXPECT_EQ(ways_to(2, 6, 1), 0);
  EXPECT_EQ(ways_to(2, 6, 13), 0);
  // One remainder at the end is enough only until a count outgrows 64 bits.
  EXPECT_EQ(ways_to(24, 6, 84, {"late"}), ways_to(24, 6, 84));
  EXPECT_NE(ways_to(30, 30, 500, {"late"}), 222'616'187);
}

TEST(Variants, CountDiceOfDifferentFaces) {
  std::vector<std::int64_t> listed(4 + 1 + 6 + 3 - 3);
  for (std::size_t roll = 0; roll < 72; ++roll) ++listed[(roll % 4) + (roll / 4 % 6) + (roll / 24)];
  EXPECT_EQ(run_of({.method = Method::mixed, .sides = {4, 1, 6, 3}}).ways, listed);
  const Request too_many{.method = Method::mixed, .sides = std::vector(10, 100)};
  EXPECT_EQ(error_of([&] { return run_of(too_many); }).reason.key, "beyond-64-bits");
}

TEST(Laps, GiveTheTrueAnswerBeyond64Bits) {
  Budget budget = Budget::unlimited();
  const Lap engine = run_lap({}, 40, 6, 0, budget);
  EXPECT_EQ(engine.steps, 101U);
  for (const Method method : {Method::memo, Method::table, Method::copy_back, Method::swap_roles,
                              Method::window, Method::forward}) {
    const Lap lap = run_lap(method, 40, 6, 0, budget);
    EXPECT_NEAR(lap.middle_chance, engine.middle_chance, 1e-14);
    EXPECT_GT(lap.steps, 4000U);
  }
}

}  // namespace
}  // namespace pipsum::lesson

#include "notation/evaluate.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "core/limits.h"
#include "support/brute_force.h"
#include "support/clock.h"
#include "support/collector.h"

namespace pipsum::notation {
namespace {

using testing::Collector;

Collector result_of(std::u16string_view text, Budget budget = Budget::unlimited()) {
  Collector result;
  evaluate(text, {}, budget, result);
  return result;
}

// Random text can ask for any amount of work; running out of time is a refusal like another.
Error refusal_of(std::u16string_view text) {
  return testing::error_of([&] { return result_of(text, testing::budget_of_readings(2)); });
}

// A roll as text, and as the dice that someone would pick up for it.
struct RandomRoll {
  void add_sum(brute_force::Seeded& random, std::int64_t outer_sign, int depth) {
    for (std::int64_t terms = random.between(1, 3); terms > 0; --terms) {
      const bool minus = random.between(0, 2) == 0;
      text += minus ? "-" : " + ";
      add_term(random, minus ? -outer_sign : outer_sign, depth);
    }
  }

  void add_term(brute_force::Seeded& random, std::int64_t sign, int depth) {
    const std::int64_t shape = random.between(0, 5);
    const std::int64_t count = random.between(0, 3);
    const std::int64_t faces = shape == 2 ? 3 : random.between(1, 9);
    if (shape == 0 && depth < 2) {
      text += "(";
      add_sum(random, sign, depth + 1);
      text += ")";
    } else if (shape == 1 || dice.size() > 3) {
      text += std::to_string(faces);
      dice.push_back({sign * faces});
    } else {
      text += std::to_string(count) + (shape == 2 ? "dF" : "d" + std::to_string(faces));
      dice.insert(dice.end(), static_cast<std::size_t>(count),
                  brute_force::faces_from(shape == 2 ? -1 : 1, faces, sign));
    }
  }

  std::string text;
  std::vector<brute_force::Faces> dice;
};

void expect_figures_of(const brute_force::Tally& tally, const Summary& summary) {
  double rolls = 0;
  double sum = 0;
  double squares = 0;
  std::uint64_t most = 0;
  for (const auto& [total, ways] : tally) {
    rolls += static_cast<double>(ways);
    sum += static_cast<double>(ways) * static_cast<double>(total);
    squares += static_cast<double>(ways) * static_cast<double>(total * total);
    most = std::max(most, ways);
  }
  EXPECT_EQ(summary.all_rolls, std::vector{static_cast<Word>(rolls)});
  EXPECT_DOUBLE_EQ(summary.mean, sum / rolls);
  EXPECT_NEAR(summary.variance, squares / rolls - (sum / rolls) * (sum / rolls), 1e-9);
  double below = 0;
  for (const auto& [total, ways] : tally) {
    EXPECT_EQ(static_cast<double>(total) <= summary.median, 2 * below < rolls) << total;
    const auto position = static_cast<double>(total) - summary.lowest;
    EXPECT_EQ(position >= summary.mode_runs.at(0) && position < summary.mode_runs.at(1),
              ways == most)
        << total;
    below += static_cast<double>(ways);
  }
}

TEST(Evaluate, AgreesWithListingEveryRoll) {
  brute_force::Seeded random(3);
  for (int trial = 0; trial < 1500; ++trial) {
    RandomRoll roll;
    roll.add_sum(random, 1, 0);
    SCOPED_TRACE(roll.text);
    const Collector result = result_of(std::u16string(roll.text.begin(), roll.text.end()));
    brute_force::Tally tally;
    for (std::size_t index = 0; index < result.summary.size; ++index) {
      const std::vector<Word>& count = result.counts.at(result.row_of(index));
      ASSERT_EQ(count.size(), 1U);
      tally[static_cast<std::int64_t>(result.summary.lowest) + static_cast<std::int64_t>(index)] =
          count[0];
    }
    ASSERT_EQ(tally, brute_force::sum(roll.dice));
    expect_figures_of(tally, result.summary);
  }
}

TEST(Evaluate, AnswersOrBlamesAPlaceInAnyText) {
  constexpr std::u16string_view alphabet =
      u"dddddwf%0112233++--(){}[]. ,e!xrkhlcs<>=#*/^:２　\xD83C\xDFB2z";
  brute_force::Seeded random(4);
  int answered = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    std::u16string text;
    for (std::int64_t length = random.between(0, 9); length > 0; --length) {
      text += alphabet[random.word() % alphabet.size()];
    }
    const Error error = refusal_of(text);
    if (error.reason.key == "none") {
      ++answered;
    } else {
      const Span span = error.span.value_or(Span{1, 0});
      ASSERT_TRUE(span.start <= span.end && span.end <= text.size())
          << ::testing::PrintToString(text);
    }
  }
  EXPECT_GT(answered, 300);
}

TEST(Evaluate, NestsUpToTheLimit) {
  const auto bracketed = [](std::size_t depth) {
    return std::u16string(depth, u'(') + u"d6" + std::u16string(depth, u')');
  };
  EXPECT_EQ(result_of(bracketed(kMaxNesting)).summary.size, 6U);
  EXPECT_EQ(refusal_of(bracketed(kMaxNesting + 1)).reason.key, "nested-too-deeply");
  EXPECT_EQ(refusal_of(std::u16string(100'000, u'-') + u"d6").reason.key, "nested-too-deeply");
}

TEST(Evaluate, ReadsTextUpToTheLimit) {
  std::u16string text = u"0";
  while (text.size() + 3 <= kMaxTextLength) text += u"+d1";
  ASSERT_EQ(text.size(), kMaxTextLength);
  EXPECT_EQ(result_of(text).summary.lowest, kMaxTextLength / 3);
  EXPECT_EQ(refusal_of(text + u" ").reason.key, "text-too-long");
}

}  // namespace
}  // namespace pipsum::notation

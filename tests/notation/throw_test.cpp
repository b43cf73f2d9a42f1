#include "notation/throw/throw.h"

#include <gtest/gtest.h>

#include <map>

#include "core/text.h"
#include "support/answer.h"

namespace pipsum::testing {
namespace {

using notation::ThrowReport;
using notation::ThrowStep;

ThrowReport thrown(std::u16string_view text, std::uint32_t seed) {
  Budget budget = Budget::unlimited();
  return notation::throw_roll(text, seed, {}, budget);
}

TEST(Throw, GivesEachTotalAsOftenAsItsChanceSays) {
  constexpr std::uint32_t throws = 1500;
  for (const std::u16string_view text : {
           u"r = d20, if r = 20 then 2d4+4 else if r+7 >= 15 then d4 else 0",
           u"p = 2d6, count(p, 6) given count(p, {5..6}) >= 1",
           u"k = d3, 4d4ro1kh(k)min2 + 3d4cs{1,4}f2",
           u"size(2d3!) * 10 + match(3d3!p) + 3d3kl1! - d2xo",
           u"3d4!!kh2 + 3d4kh2!!",
           u"a = draw(2, d{1..3:2}), b = draw(2, d{1..3:2}, a), 10 * wins(a, b) + distinct(a + b)",
           u"straight(byface(4d4, face + copies)) + each(cancel(3d3, 2d3), d(face)) / 2",
           u"{2#d4, d6}dl1 + {d4+2d3}kl2 + sets(lowest(5d3, 4))",
           u"x = 2, repeat x = x + d{-1:2, 1} until x in {0, 4} or not x is odd and d2 = 1, x",
       }) {
    std::map<double, double> times;
    for (std::uint32_t seed = 0; seed < throws; ++seed) ++times[thrown(text, seed).total];
    const Answer answer(Language::roll, text, Budget::unlimited());
    const Collector& result = answer.results.at(0);
    const Summary& summary = result.summary;
    double counted = 0;
    for (std::size_t i = 0; i < summary.size; ++i) {
      const double total =
          summary.totals.empty() ? summary.lowest + static_cast<double>(i) : summary.totals[i];
      const double expected = throws * std::exp(static_cast<double>(result.log_chance(i)));
      counted += times[total];
      // Four standard deviations, and a little for the totals that are rare.
      EXPECT_NEAR(times[total], expected, 4 * std::sqrt(expected) + 2)
          << total << " of " << to_json(text);
    }
    EXPECT_EQ(counted, throws) << to_json(text);
  }
}

TEST(Throw, ReportsTheDiceThatMakeItsTotal) {
  constexpr std::u16string_view text = u"r = 4d6kh3, if r > 12 then r + d8";
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const auto [total, steps, more_steps] = thrown(text, seed);
    const ThrowStep& name = steps.at(0);
    std::vector<double> kept;
    std::vector<double> dropped;
    for (const auto& [face, is_kept] : name.dice) (is_kept ? kept : dropped).push_back(face);
    ASSERT_EQ(kept.size(), 3);
    ASSERT_EQ(dropped.size(), 1);
    EXPECT_LE(dropped[0], std::ranges::min(kept));
    EXPECT_EQ(kept[0] + kept[1] + kept[2], name.value);

    const bool holds = name.value > 12;
    EXPECT_EQ(steps.at(1).value, holds ? 1 : 0);
    EXPECT_EQ(quote(text, steps.at(1).taken), holds ? u"r + d8" : u"");
    EXPECT_EQ(total, holds ? name.value + steps.at(2).dice.at(0).face : 0);
  }
}

TEST(Throw, GivesUpOnWhatIsTooRare) {
  try {
    static_cast<void>(thrown(u"r = 1000d6, r given r = 1000", 1));
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.reason.key, "too-rare-to-throw");
  }
}

}  // namespace
}  // namespace pipsum::testing

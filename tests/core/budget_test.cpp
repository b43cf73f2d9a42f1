#include "core/budget.h"

#include <gtest/gtest.h>

#include <vector>

#include "core/limits.h"
#include "support/collector.h"

namespace pipsum {
namespace {

using testing::error_of;

constexpr std::uint64_t kManySteps = 1 << 30;

TEST(Budget, IsExactByItselfUpToItsAllowance) {
  const Budget budget = Budget::unlimited();
  EXPECT_TRUE(budget.can_be_exact(true, {{kAutomaticSteps, kAutomaticBytes}, {}}));
  EXPECT_FALSE(budget.can_be_exact(true, {{kAutomaticSteps + 1, 0}, {}}));
  EXPECT_FALSE(budget.can_be_exact(true, {{0, kAutomaticBytes + 1}, {}}));
}

TEST(Budget, ObeysAChosenPrecisionWithinMemory) {
  EXPECT_FALSE(Budget::unlimited(Precision::approximate).can_be_exact(true, {{1, 1}, {}}));
  const Budget exact = Budget::unlimited(Precision::exact);
  EXPECT_TRUE(exact.can_be_exact(true, {{kMaxSteps, kMaxBytes}, {}}));
  EXPECT_EQ(error_of([&] { return exact.can_be_exact(true, {{1, kMaxBytes + 1}, {}}); }).reason.key,
            "too-large-for-exact");
}

TEST(Budget, SpendsItsExactAllowanceAndRefusesWhatIsTooLarge) {
  Budget budget = Budget::unlimited();
  EXPECT_TRUE(budget.reserve(true, {{0.6 * kAutomaticSteps, 0}, {}}).is_exact);
  EXPECT_FALSE(budget.reserve(true, {{0.6 * kAutomaticSteps, 0}, {}}).is_exact);
  EXPECT_FALSE(budget.can_be_exact(false, {{}, {kMaxSteps, 0}}));
  const Budget::Scope twice(budget, 2, true);
  EXPECT_EQ(error_of([&] { return budget.can_be_exact(false, {{}, {kMaxSteps, 0}}); }).reason.key,
            "too-much-work");
}

TEST(Budget, StopsWorkPastTheTimeLimit) {
  Milliseconds time{70};
  Budget budget(Precision::automatic, Milliseconds{5}, {}, [&] { return time; });
  time += Milliseconds{5};
  EXPECT_NO_THROW(budget.check_deadline(kManySteps, 1, 2));
  time += Milliseconds{1};
  EXPECT_EQ(error_of([&] { budget.check_deadline(kManySteps, 1, 2); }).reason.key, "time-limit");
}

TEST(Budget, ReportsTheFractionDone) {
  std::vector<double> reports;
  Milliseconds time{0};
  Budget budget(
      Precision::automatic, Milliseconds{1e9},
      [&](double fraction) { reports.push_back(fraction); }, [&] { return time; });
  budget.check_deadline(kManySteps, 1, 8);
  time += Milliseconds{60};
  budget.check_deadline(kManySteps, 1, 4);
  EXPECT_EQ(reports, std::vector{0.25});
}

}  // namespace
}  // namespace pipsum

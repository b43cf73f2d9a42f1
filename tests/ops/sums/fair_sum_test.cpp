#include "ops/sums/fair_sum.h"

#include <gtest/gtest.h>

#include "core/limits.h"
#include "support/collector.h"

namespace pipsum {
namespace {

using testing::error_of;

std::string reason_for(std::int64_t count, std::int64_t faces) {
  return error_of([&] { return FairSum::dice(count, faces); }).reason.key;
}

TEST(FairSum, RefusesDiceWithNoMeaning) {
  EXPECT_EQ(reason_for(-1, 6), "negative-count");
  EXPECT_EQ(reason_for(3, 0), "zero-faces");
  EXPECT_EQ(reason_for(0, 0), "zero-faces");
  EXPECT_EQ(reason_for(3, -6), "negative-faces");
}

TEST(FairSum, AllowsTenMillionTotalsAndNoMore) {
  EXPECT_EQ(reason_for(1, kMaxOutcomes), "none");
  EXPECT_EQ(reason_for(1, kMaxOutcomes + 1), "too-many-totals");
  EXPECT_EQ(reason_for(kMaxTotal, kMaxTotal), "too-many-totals");
  FairSum sum = FairSum::dice(1, kMaxOutcomes);
  EXPECT_EQ(error_of([&] { sum += FairSum::dice(1, 2); }).reason.key, "too-many-totals");
}

TEST(FairSum, AllowsEveryTotalThatJavaScriptHolds) {
  FairSum sum = FairSum::constant(kMaxTotal - 6);
  sum += FairSum::dice(1, 6);
  EXPECT_EQ(sum.highest(), kMaxTotal);
  EXPECT_EQ(error_of([&] { sum += FairSum::constant(1); }).reason.key, "number-too-large");
  sum.negate();
  EXPECT_EQ(sum.lowest(), -kMaxTotal);
  EXPECT_EQ(error_of([&] { sum += FairSum::constant(-1); }).reason.key, "number-too-large");
}

}  // namespace
}  // namespace pipsum

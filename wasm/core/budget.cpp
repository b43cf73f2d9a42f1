#include "core/budget.h"

#include <limits>
#include <utility>

#include "core/diagnostic.h"
#include "core/limits.h"

namespace pipsum {
namespace {

constexpr Budget::Milliseconds kTimeBetweenReports{50};

}  // namespace

Budget::Budget(Precision precision, Milliseconds time_limit, ProgressListener on_progress)
    : precision_(precision), time_limit_(time_limit), on_progress_(std::move(on_progress)) {}

Budget Budget::unlimited(Precision precision) {
  return {precision, Milliseconds{std::numeric_limits<double>::infinity()}};
}

bool Budget::affords_exact(Cost cost) const {
  if (precision_ == Precision::automatic) {
    return cost.steps <= kAutomaticSteps && cost.bytes <= kAutomaticBytes;
  }
  if (precision_ == Precision::exact && cost.bytes > kMaxBytes) {
    throw Error(ErrorCode::limit, Phrase("too-large-for-exact"));
  }
  return precision_ == Precision::exact;
}

void Budget::check_clock(double fraction_done) {
  unclocked_steps_ = 0;
  const Milliseconds elapsed = std::chrono::steady_clock::now() - started_;
  if (elapsed > time_limit_) throw Error(ErrorCode::limit, Phrase("time-limit"));
  if (on_progress_ && elapsed - last_report_ >= kTimeBetweenReports) {
    last_report_ = elapsed;
    on_progress_(fraction_done);
  }
}

}  // namespace pipsum

#include "core/budget.h"

#include <limits>
#include <utility>

#include "core/diagnostic.h"

namespace pipsum {
namespace {

constexpr Milliseconds kTimeBetweenReports{50};

// Work this small is exact even after the allowance is spent: going approximate would save nothing.
constexpr double kTrivialSteps = 2e4;

}  // namespace

Budget::Budget(Precision precision, Milliseconds time_limit, ProgressListener on_progress,
               Clock clock)
    : precision_(precision),
      time_limit_(time_limit),
      on_progress_(std::move(on_progress)),
      clock_(std::move(clock)) {}

Budget Budget::unlimited(Precision precision) {
  return {precision, Milliseconds{std::numeric_limits<double>::infinity()}};
}

bool Budget::can_be_exact(bool has_exact_inputs, const Estimate& estimate) const {
  const auto [steps, bytes] = estimate.exact;
  if (precision_ == Precision::exact) {
    if (bytes > kMaxBytes || steps * times_ > 10 * kMaxSteps)
      throw Error(ErrorCode::limit, Phrase("too-large-for-exact"));
    return true;
  }
  const bool is_affordable =
      steps * times_ <= std::max(exact_allowance - exact_steps_, kTrivialSteps) &&
      bytes <= kAutomaticBytes;
  if (precision_ == Precision::automatic && has_exact_inputs && may_be_exact_ && is_affordable)
    return true;
  require(estimate.approximate);
  return false;
}

Progress Budget::reserve(bool has_exact_inputs, const Estimate& estimate) {
  const bool is_exact = can_be_exact(has_exact_inputs, estimate);
  const double steps = (is_exact ? estimate.exact : estimate.approximate).steps;
  if (is_exact) exact_steps_ += steps;
  fraction_done_ = 0;
  // The clock is thus read before a large operation starts, and now and then among small ones.
  check_deadline(1000 + static_cast<std::uint64_t>(steps));
  return {*this, steps, estimate.units, is_exact};
}

void Budget::require(Cost cost) const {
  if (forbids(cost)) refuse();
}

void Budget::refuse() { throw Error(ErrorCode::limit, Phrase("too-much-work")); }

void Budget::read_clock(double fraction_done) {
  fraction_done_ = fraction_done;
  unclocked_steps_ = 0;
  const Milliseconds elapsed = clock_() - started_;
  if (elapsed > time_limit_) throw Error(ErrorCode::limit, Phrase("time-limit"));
  if (on_progress_ && elapsed - last_report_ >= kTimeBetweenReports) {
    last_report_ = elapsed;
    on_progress_((parts_done_ + fraction_done) / parts_);
  }
}

}  // namespace pipsum

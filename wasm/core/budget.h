#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>

#include "core/clock.h"
#include "core/limits.h"

namespace pipsum {

enum class Precision : std::uint8_t { automatic, exact, approximate };

// The expected size of some work. A step is about a nanosecond: see `kAutomaticSteps`.
struct Cost {
  double steps = 0;
  double bytes = 0;
};

// Of a form that a method does not have, or of a method that does not suit.
inline constexpr Cost kUnsuitable{std::numeric_limits<double>::infinity()};

// What a method would cost with exact counts, and with approximate chances.
struct Estimate {
  Cost exact{};
  Cost approximate{};
  // How many units of work, such as rows or pairs, the method will report to its `Progress`.
  double units = 1;
};

class Progress;

// What one call of the engine may spend. It decides between exact and approximate work, enforces
// the time limit, and reports progress.
class Budget {
 public:
  using ProgressListener = std::function<void(double fraction_done)>;
  using Clock = std::function<Milliseconds()>;

  Budget(Precision precision, Milliseconds time_limit, ProgressListener on_progress = {},
         Clock clock = now);

  [[nodiscard]] static Budget unlimited(Precision precision = Precision::automatic);

  // While it lives, each estimate is judged as if the work were to be done `times` over, and work
  // is exact only if `may_be_exact`.
  class Scope {
   public:
    Scope(Budget& budget, double times, bool may_be_exact)
        : budget_(budget), times_(budget.times_), may_be_exact_(budget.may_be_exact_) {
      budget.times_ *= times;
      budget.may_be_exact_ = may_be_exact_ && may_be_exact;
    }
    ~Scope() {
      budget_.times_ = times_;
      budget_.may_be_exact_ = may_be_exact_;
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    Budget& budget_;
    double times_;
    bool may_be_exact_;
  };

  // While it lives, work takes the form that was decided for a method of which it is a part, and
  // that method's estimate has paid for it.
  class Prepaid {
   public:
    Prepaid(Budget& budget, bool is_exact)
        : budget_(budget), precision_(budget.precision_), exact_steps_(budget.exact_steps_) {
      budget.precision_ = is_exact ? Precision::exact : Precision::approximate;
    }
    ~Prepaid() {
      budget_.precision_ = precision_;
      budget_.exact_steps_ = exact_steps_;
    }
    Prepaid(const Prepaid&) = delete;
    Prepaid& operator=(const Prepaid&) = delete;

   private:
    Budget& budget_;
    Precision precision_;
    double exact_steps_;
  };

  // Whether to do some work exactly, which takes exact inputs. The clock has no say, so every
  // machine agrees.
  // Throws: a limit error when the work is too large in the form that it would have to take.
  [[nodiscard]] bool can_be_exact(bool has_exact_inputs, const Estimate& estimate) const;

  // The same decision, for work that then starts. Exact work uses up the allowance for it.
  Progress reserve(bool has_exact_inputs, const Estimate& estimate);

  // Whether work that has only one form is too large; and a refusal if it is.
  [[nodiscard]] bool forbids(Cost cost) const {
    return cost.steps * times_ > kMaxSteps || cost.bytes > kMaxBytes;
  }
  void require(Cost cost) const;
  [[noreturn]] static void refuse();

  // For a call that answers several questions, each of which may be as exact as it would be alone.
  void renew_exact_allowance() { exact_steps_ = 0; }

  // Progress is from now on that of one of so many equal `parts`, of which some are `done`.
  void start_part(std::size_t done, std::size_t parts) {
    parts_done_ = static_cast<double>(done);
    parts_ = static_cast<double>(parts);
    fraction_done_ = 0;
  }

  // Counts `steps` of work, and reads the clock once enough have passed. It is cheap enough to call
  // for every row. The second form also says that `done` of the job's `all` units are finished.
  // Throws: a limit error once the time is up.
  void check_deadline(std::uint64_t steps) {
    unclocked_steps_ += steps;
    if (unclocked_steps_ >= kStepsBetweenClockReads) read_clock(fraction_done_);
  }
  void check_deadline(std::uint64_t steps, double done, double all) {
    unclocked_steps_ += steps;
    if (unclocked_steps_ >= kStepsBetweenClockReads) read_clock(done / std::max(done, all));
  }

  // The steps that `Precision::automatic` may spend on exact work.
  double exact_allowance = kAutomaticSteps;

  // For the benchmark's baseline, and for testing the fast methods against.
  bool uses_plain_methods = false;

 private:
  // About a millisecond.
  static constexpr std::uint64_t kStepsBetweenClockReads = 1 << 20;

  void read_clock(double fraction_done);

  Precision precision_;
  Milliseconds time_limit_;
  ProgressListener on_progress_;
  Clock clock_;
  Milliseconds started_ = clock_();
  Milliseconds last_report_{0};
  std::uint64_t unclocked_steps_ = 0;
  double fraction_done_ = 0;
  double parts_done_ = 0;
  double parts_ = 1;
  double exact_steps_ = 0;
  double times_ = 1;
  bool may_be_exact_ = true;
};

// A method's run: `steps` spread evenly over `units` of work. The method says only how many units
// it has finished, so that what they cost is written once, in its estimate.
class Progress {
 public:
  Progress(Budget& run_budget, double steps, double units, bool exact = false)
      : budget(run_budget),
        is_exact(exact),
        units_(std::max(units, 1.0)),
        steps_per_unit_(static_cast<std::uint64_t>(std::ceil(steps / units_))) {}

  // Throws: a limit error once the time is up.
  void advance(std::size_t units = 1) {
    budget.check_deadline(units * steps_per_unit_, done_ += static_cast<double>(units), units_);
  }

  Budget& budget;
  const bool is_exact;

 private:
  double units_;
  std::uint64_t steps_per_unit_;
  double done_ = 0;
};

}  // namespace pipsum

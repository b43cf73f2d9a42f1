#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "core/clock.h"
#include "core/limits.h"

namespace pipsum {

enum class Precision : std::uint8_t { automatic, exact, approximate };

// The foreseen size of a piece of work.
struct Cost {
  double steps = 0;
  double bytes = 0;
};

// What one call may spend. It decides between exact and approximate work, keeps the time, and
// reports progress.
class Budget {
 public:
  using ProgressListener = std::function<void(double fraction_done)>;
  using Clock = std::function<Milliseconds()>;

  Budget(Precision precision, Milliseconds time_limit, ProgressListener on_progress = {},
         Clock clock = now);

  [[nodiscard]] static Budget unlimited(Precision precision = Precision::automatic);

  // While it lives, work is planned as one of `times` like it, and exact only if `may_be_exact`.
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

  // Whether to do some work exactly, which takes exact inputs. The clock has no say, so every
  // machine agrees.
  // Throws: a limit error when the work is too large in the form that it would have to take.
  [[nodiscard]] bool can_be_exact(bool has_exact_inputs, Cost exact, Cost approximate) const;

  // The same, for work that then starts: exact work uses up the allowance for it.
  bool reserve(bool has_exact_inputs, Cost exact, Cost approximate);

  // For work that has no approximate form.
  void require(Cost cost) const;

  // For a call that answers several questions, each of which may be as exact as it would be alone.
  void renew_exact_allowance() { exact_steps_ = 0; }

  [[noreturn]] static void refuse();

  // Records `steps` of the work last planned.
  void charge(std::uint64_t steps) { charge(steps, done_steps_ += steps, planned_steps_); }

  // For work that no plan counted, and that therefore shows no progress.
  void check_deadline(std::uint64_t steps) { charge(steps, done_steps_, planned_steps_); }

  // Records `steps` of work, after which `done` of the job's `all` parts are finished. Cheap enough
  // to call for every row.
  // Throws: a limit error once the time is up.
  void charge(std::uint64_t steps, std::uint64_t done, std::uint64_t all) {
    unclocked_steps_ += steps;
    if (unclocked_steps_ >= kStepsBetweenClockReads) {
      check_clock(static_cast<double>(done) / static_cast<double>(std::max(done, all)));
    }
  }

  // The steps that `Precision::automatic` may spend on exact work.
  double exact_allowance = kAutomaticSteps;

  // For the benchmark's baseline, and for testing the fast methods against.
  bool uses_plain_methods = false;

 private:
  // About a millisecond.
  static constexpr std::uint64_t kStepsBetweenClockReads = 1 << 20;

  void check_clock(double fraction_done);

  Precision precision_;
  Milliseconds time_limit_;
  ProgressListener on_progress_;
  Clock clock_;
  Milliseconds started_ = clock_();
  Milliseconds last_report_{0};
  std::uint64_t unclocked_steps_ = 0;
  std::uint64_t planned_steps_ = 1;
  std::uint64_t done_steps_ = 0;
  double exact_steps_ = 0;
  double times_ = 1;
  bool may_be_exact_ = true;
};

}  // namespace pipsum

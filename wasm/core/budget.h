#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace pipsum {

enum class Precision : std::uint8_t { automatic, exact, approximate };

// The foreseen size of a piece of exact work.
struct Cost {
  double steps = 0;
  double bytes = 0;
};

// What one call may spend. It decides between exact and approximate work, keeps the time, and
// reports progress.
class Budget {
 public:
  using Milliseconds = std::chrono::duration<double, std::milli>;
  using ProgressListener = std::function<void(double fraction_done)>;

  Budget(Precision precision, Milliseconds time_limit, ProgressListener on_progress = {});

  [[nodiscard]] static Budget unlimited(Precision precision = Precision::automatic);

  // Whether to do work of this size exactly. The clock has no say, so every machine agrees.
  // Throws: a limit error when exactness is demanded and cannot fit in memory.
  [[nodiscard]] bool affords_exact(Cost cost) const;

  // Records `steps` of work, after which `done` of the job's `all` parts are finished. Cheap enough
  // to call for every row.
  // Throws: a limit error once the time is up.
  void charge(std::uint64_t steps, std::uint64_t done, std::uint64_t all) {
    unclocked_steps_ += steps;
    if (unclocked_steps_ >= kStepsBetweenClockReads) {
      check_clock(static_cast<double>(done) / static_cast<double>(all));
    }
  }

 private:
  // About a millisecond.
  static constexpr std::uint64_t kStepsBetweenClockReads = 1 << 20;

  void check_clock(double fraction_done);

  Precision precision_;
  Milliseconds time_limit_;
  ProgressListener on_progress_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  Milliseconds last_report_{0};
  std::uint64_t unclocked_steps_ = 0;
};

}  // namespace pipsum

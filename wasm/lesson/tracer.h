#pragma once

#include <cstdint>
#include <exception>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/budget.h"
#include "lesson/trace.h"

namespace pipsum::lesson {

struct TraceTooLong : std::exception {};

// The base of each taught method. Its `step…` calls are all the tracing there is: a listing is the
// method's source without them. Each marks the line above it, or a result's `return` just after it.
class Tracer {
 public:
  // Without a `trace` the steps are only counted, which costs one addition and one comparison each.
  Tracer(Budget& budget, std::uint64_t expected_steps, Trace* trace = nullptr)
      : budget_(budget), expected_steps_(static_cast<double>(expected_steps)), trace_(trace) {}

  [[nodiscard]] std::uint64_t steps() const { return steps_; }

  // Throws: TraceTooLong, or a limit error when the budget runs out.
  void step(std::string_view name, Variables variables = {}) {
    if (++steps_ >= next_pause_) [[unlikely]]
      pause(name, variables);
  }

  template <class Value>
  void step(std::string_view name, Variables variables, Cell cell, const Value& value) {
    write(cell, value);
    step(name, variables);
  }

  // For the next step, when it changes more than one cell.
  template <class Value>
  void step_writes(std::int32_t row, const std::vector<Value>& values) {
    if (trace_ == nullptr) return;
    std::int32_t column = 0;
    for (const Value& value : values) write({row, column++}, value);
  }

 private:
  static constexpr std::uint64_t kStepsBetweenDeadlineChecks = 1 << 14;

  template <class Value>
  void write(Cell cell, const Value& value) {
    if (trace_ == nullptr) [[likely]]
      return;
    if constexpr (std::is_floating_point_v<Value>) {
      trace_->writes.push_back({cell, 0, value});
    } else if constexpr (std::is_convertible_v<Value, std::int64_t>) {
      trace_->writes.push_back({cell, value, 0});
    }
  }

  [[gnu::noinline]] void pause(std::string_view name, Variables variables) {
    if (trace_ == nullptr) {
      next_pause_ = steps_ + kStepsBetweenDeadlineChecks;
      // A step on big integers can cost as much as a hundred on words.
      budget_.check_deadline(16 * kStepsBetweenDeadlineChecks, static_cast<double>(steps_),
                             expected_steps_);
      return;
    }
    if (steps_ > kMaxSteps || trace_->writes.size() > kMaxWrites) throw TraceTooLong();
    trace_->steps.push_back({name, variables, trace_->writes.size()});
  }

  Budget& budget_;
  double expected_steps_;
  Trace* trace_;
  std::uint64_t steps_ = 0;
  std::uint64_t next_pause_ = trace_ == nullptr ? kStepsBetweenDeadlineChecks : 0;
};

}  // namespace pipsum::lesson

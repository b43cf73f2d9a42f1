#include "lesson/race.h"

#include <chrono>
#include <cmath>

#include "core/long_arithmetic.h"
#include "lesson/counting.h"
#include "lesson/methods/forward.h"
#include "ops/sums/fair_sum.h"

namespace pipsum::lesson {
namespace {

// Browsers round their clocks, some to a whole millisecond.
constexpr Milliseconds kShortestMeasurement{5};

// A short first measurement may be mostly the browser compiling the method, so it is taken twice.
constexpr Milliseconds kLongestToRepeat{200};

// Keeps only the last row that the engine sends, which is the middle one.
struct MiddleSink : DistributionSink {
  void open(const Summary& summary) override { lap.steps = summary.rows(); }
  void append(const RowBatch& batch) override {
    lap.middle_chance = std::ldexp(batch.mantissas.back(), batch.exponents.back());
  }

  Lap lap;
};

template <class Work>
Milliseconds average_time_of(const Work& work) {
  const auto started = now();
  for (std::uint64_t done = 0, wanted = 1;; wanted *= 2) {
    for (; done < wanted; ++done) work();
    const Milliseconds elapsed = now() - started;
    if (elapsed >= kShortestMeasurement) return elapsed / static_cast<double>(done);
  }
}

// Gives the milliseconds that one call of `work` takes, and leaves its last result in `result`.
template <class Result, class Work>
double time_of(Result& result, const Work& work) {
  const auto once = [&] { result = work(); };
  const Milliseconds first = average_time_of(once);
  return (first < kLongestToRepeat ? std::min(first, average_time_of(once)) : first).count();
}

template <class Count>
Lap counting_lap(Method method, int dice, int faces, const Tracer& tracer) {
  Counted<Count> counted;
  const double time =
      time_of(counted, [&] { return count_ways_by<Count>(method, dice, faces, tracer); });
  Budget budget = Budget::unlimited();
  return {counted.steps, time,
          ratio(counted.ways[dice * (faces - 1) / 2], power(faces, dice, budget))};
}

Lap forward_lap(int dice, int faces, const Tracer& tracer) {
  Forward forward{tracer};
  const double middle = forward.chances_of(dice, faces)[dice * (faces - 1) / 2];
  return {forward.steps(), 0, middle};
}

Lap engine_lap(int dice, int faces, Budget& budget) {
  MiddleSink sink;
  write_distribution(FairSum::dice(dice, faces), budget, sink);
  return sink.lap;
}

}  // namespace

Lap run_lap(std::optional<Method> method, int dice, int faces, std::uint64_t expected_steps,
            Budget& budget) {
  check_size(dice, faces);
  const Tracer tracer(budget, expected_steps);
  if (method && method != Method::forward) {
    return fits_64_bits(faces, dice) ? counting_lap<std::int64_t>(*method, dice, faces, tracer)
                                     : counting_lap<BigInt>(*method, dice, faces, tracer);
  }
  Lap lap;
  const double time = time_of(lap, [&] {
    return method ? forward_lap(dice, faces, tracer) : engine_lap(dice, faces, budget);
  });
  lap.milliseconds = time;
  return lap;
}

}  // namespace pipsum::lesson

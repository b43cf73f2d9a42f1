#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include "core/diagnostic.h"
#include "core/distribution_writer.h"

namespace pipsum::testing {

// Keeps what a computation streams out, and reads it by position among all the totals.
class Collector : public DistributionSink {
 public:
  void open(const Summary& opened) override { summary = opened; }

  void append(const RowBatch& batch) override {
    for (std::size_t row = 0; row < batch.mantissas.size(); ++row) {
      chances.push_back({batch.mantissas[row], batch.exponents[row]});
    }
    std::size_t start = 0;
    for (const std::size_t end : batch.word_ends) {
      const auto words = batch.words.subspan(start, end - start);
      counts.emplace_back(words.begin(), words.end());
      start = end;
    }
  }

  [[nodiscard]] std::size_t row_of(std::size_t index) const {
    return index < summary.rows() ? index : summary.size - 1 - index;
  }

  [[nodiscard]] long double log_chance(std::size_t index) const {
    const ScaledDouble chance = chances.at(row_of(index));
    return std::log(static_cast<long double>(chance.mantissa)) +
           chance.exponent * std::numbers::ln2_v<long double>;
  }

  Summary summary;
  std::vector<ScaledDouble> chances;
  std::vector<std::vector<Word>> counts;
};

// The error that `work` throws; one with the reason "none" if it returns.
template <class Work>
Error error_of(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    return error;
  }
  return {ErrorCode::invalid, Phrase("none")};
}

}  // namespace pipsum::testing

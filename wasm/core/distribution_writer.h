#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/weights.h"

namespace pipsum {

// All that is known of a distribution before its rows are. Every whole number from `lowest` on is
// a possible total, `size` in all. The chances are symmetric, so only the first `rows()` are sent.
struct Summary {
  std::int64_t lowest = 0;
  std::size_t size = 1;
  double mean = 0;
  double variance = 0;
  std::int64_t median = 0;
  std::int64_t lowest_mode = 0;
  std::int64_t highest_mode = 0;
  // How many equally likely rolls there are. No count is longer; empty when approximate.
  std::vector<Word> all_rolls;
  Scaled all_rolls_roughly;

  [[nodiscard]] std::size_t rows() const { return (size + 1) / 2; }
};

// Consecutive rows. The views last only for the call that receives them.
struct RowBatch {
  std::span<const double> mantissas;
  std::span<const std::int32_t> exponents;
  // The rows' counts end to end, and where in `words` each one ends.
  std::span<const Word> words;
  std::span<const std::uint32_t> word_ends;
};

// Receives a result piece by piece, so that the engine never holds the whole of it.
class DistributionSink {
 public:
  virtual ~DistributionSink() = default;
  virtual void open(const Summary& summary) = 0;
  virtual void append(const RowBatch& batch) = 0;
};

// Gathers rows into batches that fit the processor's cache. Call `flush` after the last.
class DistributionWriter {
 public:
  DistributionWriter(const Summary& summary, DistributionSink& sink);

  void write_chance(Scaled chance) {
    if (rows_ == mantissas_.size()) flush();
    mantissas_[rows_] = chance.mantissa;
    exponents_[rows_] = chance.exponent;
    ++rows_;
  }

  // Requires: the summary is exact, and `count` has no leading zeros.
  void write_count(std::span<const Word> count);

  void flush();

 private:
  DistributionSink& sink_;
  Scaled all_rolls_;
  std::vector<double> mantissas_;
  std::vector<std::int32_t> exponents_;
  std::vector<std::uint32_t> word_ends_;
  std::vector<Word> words_;
  std::size_t rows_ = 0;
  std::size_t batch_words_ = 0;
};

}  // namespace pipsum

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/error_bounds.h"
#include "core/words.h"

namespace pipsum {

// The mean, which is `mean` / `scale`, and the variance, which is `variance` / `scale`^2. They are
// not reduced: that takes longer than a large roll does, and few callers read them.
struct ExactMoments {
  bool is_mean_negative = false;
  // The three numbers end to end: `mean` without its sign, `variance` and `scale`. They share an
  // array so that they cross to JavaScript in one copy. Empty when the moments are not known.
  std::vector<Word> words;
  std::size_t mean_end = 0;
  std::size_t variance_end = 0;
};

// All that is known of a distribution before its rows are.
struct Summary {
  double lowest = 0;
  std::size_t size = 1;
  // Every gap between totals is a multiple of this; 0 if they share no useful measure.
  double step = 1;
  // Of any total; infinite if one is a long fraction. It tells when equal doubles are equal totals.
  double largest_denominator = 1;
  ErrorBounds bounds;
  // Empty when they are every whole number from `lowest` on.
  std::vector<double> totals;
  // The chances are symmetric, and only those up to the middle are sent.
  bool is_mirrored = false;
  double mean = 0;
  double variance = 0;
  // Mostly unknown when the result is approximate or cut off.
  ExactMoments exact_moments;
  double median = 0;
  // The likeliest totals, as pairs of positions: a first, and one past a last.
  std::vector<std::uint32_t> mode_runs;
  // How many equally likely rolls there are. No count is longer; empty when approximate.
  std::vector<Word> all_rolls;
  // Zero when it is not known.
  ScaledDouble approximate_all_rolls;

  [[nodiscard]] std::size_t rows() const { return is_mirrored ? (size + 1) / 2 : size; }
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

  void write_chance(ScaledDouble chance) {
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
  ScaledDouble all_rolls_;
  std::vector<double> mantissas_;
  std::vector<std::int32_t> exponents_;
  std::vector<std::uint32_t> word_ends_;
  std::vector<Word> words_;
  std::size_t rows_ = 0;
  std::size_t batch_words_ = 0;
};

}  // namespace pipsum

#include "core/distribution_writer.h"

#include <algorithm>

namespace pipsum {
namespace {

constexpr std::size_t kBatchRows = 1024;
// JavaScript keeps each batch as one array. Allocators recycle arrays this small, while larger ones
// come fresh from the system, whose page faults took half the time of 10000d6.
constexpr std::size_t kBatchWords = 8192;

}  // namespace

DistributionWriter::DistributionWriter(const Summary& summary, DistributionSink& sink)
    : sink_(sink),
      all_rolls_(summary.approximate_all_rolls),
      mantissas_(std::min(summary.rows(), kBatchRows)),
      exponents_(mantissas_.size()) {
  if (const std::size_t longest = summary.all_rolls.size(); longest > 0) {
    all_rolls_ = to_scaled(summary.all_rolls);
    word_ends_.resize(mantissas_.size());
    words_.resize(std::max(longest, std::min(longest * mantissas_.size(), kBatchWords)));
  }
  sink_.open(summary);
}

// Most counts are a few words, which a loop copies before `memory.copy` has called the browser.
[[clang::no_builtin]] void DistributionWriter::write_count(std::span<const Word> count) {
  assert(!word_ends_.empty() && count.back() != 0);
  if (batch_words_ + count.size() > words_.size()) flush();
  const ScaledDouble ways = to_scaled(count);
  write_chance({ways.mantissa / all_rolls_.mantissa, ways.exponent - all_rolls_.exponent});
  Word* const copy = words_.data() + batch_words_;
  for (std::size_t i = 0; i < count.size(); ++i) copy[i] = count[i];
  batch_words_ += count.size();
  word_ends_[rows_ - 1] = static_cast<std::uint32_t>(batch_words_);
}

void DistributionWriter::flush() {
  sink_.append({
      .mantissas = std::span(mantissas_).first(rows_),
      .exponents = std::span(exponents_).first(rows_),
      .words = std::span(words_).first(batch_words_),
      .word_ends = std::span(word_ends_).first(word_ends_.empty() ? 0 : rows_),
  });
  rows_ = 0;
  batch_words_ = 0;
}

}  // namespace pipsum

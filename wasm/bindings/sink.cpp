#include "sink.h"

#include <array>

namespace pipsum::bindings {
namespace {

// Embind makes the view itself, which is several times quicker than making a `val` of it first.
template <class Element, std::size_t kSize>
auto seen(std::span<const Element, kSize> elements) {
  return emscripten::typed_memory_view(elements.size(), elements.data());
}

// JavaScript adds counts up in halves of words, which its numbers hold exactly.
auto limbs_of(std::span<const Word> words) {
  return seen(std::span(reinterpret_cast<const std::uint32_t*>(words.data()), 2 * words.size()));
}

}  // namespace

template <class... Values>
void BuilderSink::send(const char* method, const Values&... values) {
  if (!builder_.call<bool>(method, values...)) throw std::bad_alloc();
}

void BuilderSink::open(const Summary& summary) {
  // In one array, because setting as many properties took longer than a small roll does.
  const std::array figures{summary.lowest,
                           static_cast<double>(summary.size),
                           summary.step,
                           summary.is_mirrored ? 1.0 : 0.0,
                           summary.mean,
                           summary.variance,
                           summary.median,
                           summary.bounds.resolution,
                           summary.bounds.cutoff,
                           summary.bounds.truncated_range.low,
                           summary.bounds.truncated_range.high,
                           summary.approximate_all_rolls.mantissa,
                           static_cast<double>(summary.approximate_all_rolls.exponent)};
  send("open", seen(std::span(figures)), limbs_of(summary.all_rolls),
       seen(std::span(summary.totals)), seen(std::span(summary.mode_runs)));
}

void BuilderSink::append(const RowBatch& batch) {
  send("append", seen(batch.mantissas), seen(batch.exponents), limbs_of(batch.words),
       seen(batch.word_ends));
}

}  // namespace pipsum::bindings

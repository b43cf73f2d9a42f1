#pragma once

#include <vector>

#include "call.h"
#include "core/distribution_writer.h"

namespace pipsum::bindings {

// Hands each piece of a result to a RecordBuilder (web/engine/results/record.ts).
class RecordSink : public DistributionSink {
 public:
  explicit RecordSink(val builder) : builder_(std::move(builder)) {}

  // The figures cross as one array beside their names, which are made only once: setting as many
  // properties on an object took longer than a small roll does.
  void open(const Summary& summary) override {
    static val names = val::array();
    std::vector<double> figures;
    static std::size_t named = 0;
    const auto figure = [&](const char* name, double value) {
      if (named == figures.size()) names.set(named++, name);
      figures.push_back(value);
    };
    figure("lowest", summary.lowest);
    figure("size", static_cast<double>(summary.size));
    figure("step", summary.step);
    figure("isMirrored", summary.is_mirrored ? 1 : 0);
    figure("mean", summary.mean);
    figure("variance", summary.variance);
    figure("median", summary.median);
    figure("resolution", summary.bounds.resolution);
    figure("cutoff", summary.bounds.cutoff);
    figure("truncatedLow", summary.bounds.truncated_range.low);
    figure("truncatedHigh", summary.bounds.truncated_range.high);
    figure("allRollsMantissa", summary.approximate_all_rolls.mantissa);
    figure("allRollsExponent", summary.approximate_all_rolls.exponent);
    send("open", names, view_of(figures), limbs_of(summary.all_rolls), view_of(summary.totals),
         view_of(summary.mode_runs));
  }

  void append(const RowBatch& batch) override {
    send("append", view_of(batch.mantissas), view_of(batch.exponents), limbs_of(batch.words),
         view_of(batch.word_ends));
  }

 private:
  // Embind makes the view itself, which is several times quicker than making a `val` of it first.
  template <class Elements>
  static emscripten::memory_view<typename Elements::value_type> view_of(const Elements& elements) {
    return emscripten::typed_memory_view(elements.size(), elements.data());
  }

  // JavaScript adds counts up in halves of words, which its numbers hold exactly.
  static emscripten::memory_view<std::uint32_t> limbs_of(std::span<const Word> words) {
    return view_of(
        std::span(reinterpret_cast<const std::uint32_t*>(words.data()), 2 * words.size()));
  }

  template <class... Values>
  void send(const char* method, const Values&... values) {
    if (!builder_.call<bool>(method, values...)) throw std::bad_alloc();
  }

  val builder_;
};

}  // namespace pipsum::bindings

#pragma once

#include <array>
#include <ranges>

#include "call.h"
#include "core/distribution_writer.h"

namespace pipsum::bindings {

// Hands each piece of a result to a RecordBuilder (web/engine/results/record.ts).
class RecordSink : public DistributionSink {
 public:
  explicit RecordSink(val builder) : builder_(std::move(builder)) {}

  void open(const Summary& summary) override {
    send("open", figure_positions(), view_of(figures_of(summary)), limbs_of(summary.all_rolls),
         view_of(summary.totals), view_of(summary.mode_runs),
         limbs_of(summary.exact_moments.words));
  }

  void append(const RowBatch& batch) override {
    send("append", view_of(batch.mantissas), view_of(batch.exponents), limbs_of(batch.words),
         view_of(batch.word_ends));
  }

 protected:
  static constexpr std::size_t kFigures = 17;

  // The figures cross as one array, beside an object that gives the position of each name. That is
  // made only once: setting as many properties for each result took longer than a small roll does.
  static std::array<double, kFigures> figures_of(const Summary& summary) {
    std::array<double, kFigures> figures{};
    std::ranges::copy(std::views::values(named_figures_of(summary)), figures.begin());
    return figures;
  }

  static const val& figure_positions() {
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): the engine has one thread.
    static const val positions = [] {
      val object = val::object();
      const auto named = named_figures_of({});
      for (std::size_t i = 0; i < kFigures; ++i) object.set(named.at(i).first, i);
      return object;
    }();
    return positions;
  }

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

 private:
  using NamedFigure = std::pair<const char*, double>;

  static std::array<NamedFigure, kFigures> named_figures_of(const Summary& summary) {
    return std::to_array<NamedFigure>({
        {"lowest", summary.lowest},
        {"size", static_cast<double>(summary.size)},
        {"step", summary.step},
        {"largestDenominator", summary.largest_denominator},
        {"isMirrored", summary.is_mirrored ? 1 : 0},
        {"mean", summary.mean},
        {"variance", summary.variance},
        {"median", summary.median},
        {"resolution", summary.bounds.resolution},
        {"cutoff", summary.bounds.cutoff},
        {"truncatedLow", summary.bounds.truncated_range.low},
        {"truncatedHigh", summary.bounds.truncated_range.high},
        {"allRollsMantissa", summary.approximate_all_rolls.mantissa},
        {"allRollsExponent", summary.approximate_all_rolls.exponent},
        {"isMeanNegative", summary.exact_moments.is_mean_negative ? 1 : 0},
        {"meanEnd", static_cast<double>(summary.exact_moments.mean_end)},
        {"varianceEnd", static_cast<double>(summary.exact_moments.variance_end)},
    });
  }

  val builder_;
};

}  // namespace pipsum::bindings

#include <emscripten/bind.h>

#include "notation/evaluator.h"
#include "ops/fair_sum.h"
#include "values.h"

namespace pipsum::bindings {
namespace {

// JavaScript adds counts up in halves of words, which its numbers hold exactly.
val limbs_of(std::span<const Word> words) {
  return view_of(std::span(reinterpret_cast<const std::uint32_t*>(words.data()), 2 * words.size()));
}

// Hands each piece to a RecordBuilder (web/engine/record.ts).
class BuilderSink : public DistributionSink {
 public:
  explicit BuilderSink(val builder) : builder_(std::move(builder)) {}

  void open(const Summary& summary) override {
    val object = val::object();
    object.set("lowest", summary.lowest);
    object.set("size", summary.size);
    object.set("step", summary.step);
    object.set("isMirrored", summary.is_mirrored);
    object.set("mean", summary.mean);
    object.set("variance", summary.variance);
    object.set("median", summary.median);
    object.set("resolution", summary.doubt.resolution);
    object.set("cutoff", summary.doubt.cutoff);
    object.set("beyondLow", summary.doubt.beyond.low);
    object.set("beyondHigh", summary.doubt.beyond.high);
    val all_rolls = val::object();
    all_rolls.set("mantissa", summary.all_rolls_roughly.mantissa);
    all_rolls.set("exponent", summary.all_rolls_roughly.exponent);
    object.set("allRolls", all_rolls);
    send("open", object, limbs_of(summary.all_rolls), view_of(std::span(summary.totals)),
         view_of(std::span(summary.mode_runs)));
  }

  void append(const RowBatch& batch) override {
    send("append", view_of(batch.mantissas), view_of(batch.exponents), limbs_of(batch.words),
         view_of(batch.word_ends));
  }

 private:
  template <class... Values>
  void send(const char* method, const Values&... values) {
    if (!builder_.call<bool>(method, values...)) throw std::bad_alloc();
  }

  val builder_;
};

// Requires: both numbers are safe integers.
val sum(double count, double faces, const val& settings, const val& builder) {
  return reporting_failure([&] {
    Budget budget = budget_for(settings);
    BuilderSink sink(builder);
    write_distribution(
        FairSum::dice(static_cast<std::int64_t>(count), static_cast<std::int64_t>(faces)), budget,
        sink);
    return val::object();
  });
}

val evaluate(const std::u16string& text, const val& settings, const val& builder) {
  return reporting_failure([&] {
    Budget budget = budget_for(settings);
    BuilderSink sink(builder);
    const val depth = settings["explodeDepth"];
    const auto explode_depth = depth.isUndefined()
                                   ? std::nullopt
                                   : std::optional(static_cast<std::int64_t>(depth.as<double>()));
    const notation::Interpretation interpretation =
        notation::evaluate(text, explode_depth, budget, sink);
    const val notes = val::array();
    for (const Note& note : interpretation.notes) notes.call<void>("push", to_value(note));
    val reply = val::object();
    reply.set("reading", to_value(interpretation.reading));
    reply.set("label", interpretation.label);
    reply.set("notes", notes);
    return reply;
  });
}

val compare_pairs(const val& texts, const val& settings, const val& builder) {
  return reporting_failure([&] {
    Budget budget = budget_for(settings);
    BuilderSink sink(builder);
    notation::compare_pairs(emscripten::vecFromJSArray<std::u16string>(texts), budget, sink);
    return val::object();
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(calculator) {
  emscripten::function("sum", &sum);
  emscripten::function("evaluate", &evaluate);
  emscripten::function("comparePairs", &compare_pairs);
}

}  // namespace pipsum::bindings

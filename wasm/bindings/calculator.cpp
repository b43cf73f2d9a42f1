#include <emscripten/bind.h>

#include "notation/evaluate.h"
#include "ops/sums/fair_sum.h"
#include "sink.h"
#include "values.h"

namespace pipsum::bindings {
namespace {

// Requires: both numbers are safe integers.
std::string sum(double count, double faces, const CallOptions& options, const val& builder) {
  assert(std::max(std::abs(count), std::abs(faces)) <= static_cast<double>(kMaxTotal));
  return reporting_failure([&] {
    Budget budget = options.budget();
    BuilderSink sink(builder);
    write_distribution(
        FairSum::dice(static_cast<std::int64_t>(count), static_cast<std::int64_t>(faces)), budget,
        sink);
    return "{}";
  });
}

std::string evaluate(const std::u16string& text, const CallOptions& options, const val& builder) {
  return reporting_failure([&] {
    Budget budget = options.budget();
    BuilderSink sink(builder);
    const notation::Interpretation interpretation =
        notation::evaluate(text, options.depth(), budget, sink);
    return R"({"reading":)" + to_json(interpretation.reading) + R"(,"label":)" +
           to_json(interpretation.label) + R"(,"notes":)" + to_json_array(interpretation.notes) +
           '}';
  });
}

std::string compare_pairs(const val& texts, const CallOptions& options, const val& builder) {
  return reporting_failure([&] {
    Budget budget = options.budget();
    BuilderSink sink(builder);
    notation::compare_pairs(emscripten::vecFromJSArray<std::u16string>(texts), budget, sink);
    return "{}";
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(calculator) {
  emscripten::function("sum", &sum);
  emscripten::function("evaluate", &evaluate);
  emscripten::function("comparePairs", &compare_pairs);
}

}  // namespace pipsum::bindings

#include <emscripten/bind.h>

#include "anydice/vm/machine.h"
#include "notation/evaluate.h"
#include "record_sink.h"
#include "roll/evaluator.h"

namespace pipsum::bindings {
namespace {

// Requires: both numbers are safe integers.
std::string sum(double count, double faces, const CallOptions& options, const val& builder) {
  assert(std::max(std::abs(count), std::abs(faces)) <= static_cast<double>(kMaxTotal));
  return reply_of(options, [&](Budget& budget) {
    RecordSink sink(builder);
    const auto dice =
        FairSum::dice(static_cast<std::int64_t>(count), static_cast<std::int64_t>(faces));
    roll::Evaluator(budget).write(make(roll::Sum{dice, {}}), sink);
    return "{}";
  });
}

std::string evaluate(const std::u16string& text, const CallOptions& options, const val& builder) {
  return reply_of(options, [&](Budget& budget) {
    RecordSink sink(builder);
    const auto [reading, label, notes, is_condition] =
        notation::evaluate(text, options.depth(), budget, sink);
    return R"({"reading":)" + to_json(reading) + R"(,"label":)" + to_json(label) + R"(,"notes":)" +
           to_json_array(notes) + R"(,"isCondition":)" + (is_condition ? "true}" : "false}");
  });
}

std::string compare_pairs(const val& texts, const CallOptions& options, const val& builder) {
  return reply_of(options, [&](Budget& budget) {
    RecordSink sink(builder);
    notation::compare_pairs(emscripten::vecFromJSArray<std::u16string>(texts), budget, sink);
    return "{}";
  });
}

std::string run(const std::u16string& text, const CallOptions& options, const val& builder) {
  return reply_of(options, [&](Budget& budget) {
    RecordSink sink(builder);
    const auto [names, notes] = anydice::run(text, options.depth(), budget, sink);
    return R"({"names":)" + to_json_array(names) + R"(,"notes":)" + to_json_array(notes) + '}';
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(dice) {
  emscripten::value_object<CallOptions>("CallOptions")
      .field("precision", &CallOptions::precision)
      .field("timeLimit", &CallOptions::time_limit)
      .field("explodeDepth", &CallOptions::explode_depth)
      .field("plainMethods", &CallOptions::plain_methods)
      .field("onProgress", &CallOptions::on_progress);
  emscripten::function("sum", &sum);
  emscripten::function("evaluate", &evaluate);
  emscripten::function("comparePairs", &compare_pairs);
  emscripten::function("run", &run);
}

}  // namespace pipsum::bindings

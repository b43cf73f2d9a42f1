#include <emscripten/bind.h>

#include "anydice/vm/machine.h"
#include "notation/evaluate.h"
#include "notation/throw/throw.h"
#include "record_sink.h"
#include "roll/evaluator.h"

namespace pipsum::bindings {
namespace {

val object_of(std::initializer_list<std::pair<const char*, double>> numbers) {
  val object = val::object();
  for (const auto& [name, number] : numbers) object.set(name, number);
  return object;
}

val object_of(const notation::ThrowStep& step) {
  const auto& [kind, span, value, dice, more_dice, taken] = step;
  const auto place = [](std::size_t position) { return static_cast<double>(position); };
  val object = object_of({{"start", place(span.start)}, {"end", place(span.end)}});
  object.set("kind", std::array{"name", "dice", "branch"}.at(static_cast<std::size_t>(kind)));
  if (kind == notation::ThrowStep::Kind::branch) {
    object.set("holds", value == 1);
    object.set("takenStart", place(taken.start));
    object.set("takenEnd", place(taken.end));
    return object;
  }
  val fallen = val::array();
  for (const auto& [face, is_kept] : dice) {
    val die = object_of({{"face", face}});
    die.set("isKept", is_kept);
    fallen.call<void>("push", die);
  }
  object.set("value", value);
  object.set("dice", fallen);
  object.set("moreDice", static_cast<double>(more_dice));
  return object;
}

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

std::string evaluate(const std::u16string& text, bool /*may_sweep*/, const CallOptions& options, const val& builder) {
  return reply_of(options, [&](Budget& budget) {
    RecordSink sink(builder);
    const auto [reading, label, notes, is_condition, has_steps] =
        notation::evaluate(text, options.depth(), budget, sink);
    return R"({"reading":)" + to_json(reading) + R"(,"label":)" + to_json(label) + R"(,"notes":)" +
           to_json_array(notes) + R"(,"kinds":[{"isText":false,"isCondition":)" + to_json_flag(is_condition) +
           R"(}],"texts":[],"ranges":[],"hasRepeat":false,"hasSteps":)" + to_json_flag(has_steps) + '}';
  });
}

std::string compare_pairs(const val& texts, const CallOptions& options, const val& builder) {
  return reply_of(options, [&](Budget& budget) {
    RecordSink sink(builder);
    notation::compare_pairs(emscripten::vecFromJSArray<std::u16string>(texts), budget, sink);
    return "{}";
  });
}

// JavaScript writes the JSON here, since printing fractions would add much to the download.
std::string throw_roll(const std::u16string& text, std::uint32_t seed, const CallOptions& options) {
  return reply_of(options, [&](Budget& budget) {
    const auto [total, steps, more_steps] =
        notation::throw_roll(text, seed, options.depth(), budget);
    val reply = object_of({{"total", total}, {"moreSteps", static_cast<double>(more_steps)}});
    val all = val::array();
    for (const notation::ThrowStep& step : steps) all.call<void>("push", object_of(step));
    reply.set("steps", all);
    return val::global("JSON").call<std::string>("stringify", reply);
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
  emscripten::function("throwRoll", &throw_roll);
  emscripten::function("run", &run);
}

}  // namespace pipsum::bindings

#include <emscripten/bind.h>

#include "anydice/vm/machine.h"
#include "notation/evaluate.h"
#include "notation/throw/throw.h"
#include "packing_sink.h"
#include "record_sink.h"
#include "roll/evaluator.h"

namespace pipsum::bindings {
namespace {

val object_of(std::initializer_list<std::pair<const char*, double>> numbers) {
  val object = val::object();
  for (const auto& [name, number] : numbers) object.set(name, number);
  return object;
}

// Undefined, and so left out of the JSON, if it is neither a number nor a text.
val value_of(const notation::Thrown& thrown, const notation::ThrowReport& report) {
  if (thrown.text) return val(report.texts[*thrown.text]);
  return thrown.number ? val(*thrown.number) : val::undefined();
}

val object_of(const notation::ThrowStep& step, const notation::ThrowReport& report) {
  using Kind = notation::ThrowStep::Kind;
  const auto& [kind, span, value, dice, more_dice, taken] = step;
  const auto place = [](std::size_t position) { return static_cast<double>(position); };
  val object = object_of({{"start", place(span.start)}, {"end", place(span.end)}});
  constexpr std::array kinds{"name", "dice", "branch", "round", "until"};
  object.set("kind", kinds.at(static_cast<std::size_t>(kind)));
  if (kind == Kind::round) object.set("round", value_of(value, report));
  if (kind == Kind::branch || kind == Kind::until) object.set("holds", value.number == 1);
  if (kind == Kind::branch) {
    object.set("takenStart", place(taken.start));
    object.set("takenEnd", place(taken.end));
  }
  if (kind > Kind::dice) return object;
  const val fallen = val::array();
  for (const auto& [face, is_kept] : dice) {
    val die = val::object();
    die.set("face", value_of(face, report));
    die.set("isKept", is_kept);
    fallen.call<void>("push", die);
  }
  object.set("value", value_of(value, report));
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

std::string evaluate(const std::u16string& text, bool may_sweep, bool hands_back_words,
                     const CallOptions& options, const val& builder) {
  return reply_of(options, [&](Budget& budget) {
    RecordSink sink(builder);
    const auto ranges = may_sweep ? notation::Ranges::swept : notation::Ranges::refused;
    const auto words = hands_back_words ? notation::Words::handed_back : notation::Words::label;
    return to_json(notation::evaluate(text, options.depth(), budget, sink, ranges, words));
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
    const notation::ThrowReport report = notation::throw_roll(text, seed, options.depth(), budget);
    val reply = object_of({{"moreSteps", static_cast<double>(report.more_steps)}});
    reply.set("total", value_of(report.total, report));
    reply.set("second", value_of(report.second, report));
    val all = val::array();
    for (const notation::ThrowStep& step : report.steps)
      all.call<void>("push", object_of(step, report));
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

std::string run_packed(const std::u16string& text, const CallOptions& options, const val& packer) {
  return reply_of(options, [&](Budget& budget) {
    PackingSink sink(packer);
    const auto [names, notes] = anydice::run(text, options.depth(), budget, sink);
    sink.finish(names);
    return R"({"notes":)" + to_json_array(notes) + '}';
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
  emscripten::function("runPacked", &run_packed);
}

}  // namespace pipsum::bindings

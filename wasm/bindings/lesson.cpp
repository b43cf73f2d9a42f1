#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "call.h"
#include "lesson/race.h"
#include "lesson/run.h"

namespace pipsum::bindings {
namespace {

// In the order of lesson::Method.
constexpr std::array<std::string_view, 11> kMethods{"recursion",  "memo",   "table",   "copy-back",
                                                    "swap-roles", "window", "forward", "chances",
                                                    "mistaken",   "modulo", "mixed"};

std::optional<lesson::Method> method_named(const val& name) {
  const auto index = std::ranges::find(kMethods, name.as<std::string>()) - kMethods.begin();
  if (index == std::ssize(kMethods)) return {};
  return static_cast<lesson::Method>(index);
}

template <class Element>
val copy_of(const std::vector<Element>& elements) {
  return val(emscripten::typed_memory_view(elements.size(), elements.data()))
      .template call<val>("slice");
}

// As the columns that web/engine/api/lesson-requests.ts describes.
val to_columns(const lesson::Trace& trace) {
  std::vector<std::string_view> seen;
  const val names = val::array();
  std::vector<std::int32_t> steps;
  for (const auto& [name, variables, writes_so_far] : trace.steps) {
    const auto index = static_cast<std::int32_t>(std::ranges::find(seen, name) - seen.begin());
    if (std::cmp_equal(index, seen.size()))
      names.call<void>("push", std::string(seen.emplace_back(name)));
    steps.insert(steps.end(), {index, variables.k, variables.total, variables.face, variables.flag,
                               static_cast<std::int32_t>(writes_so_far)});
  }
  std::vector<std::int32_t> cells;
  std::vector<std::int64_t> counts;
  std::vector<double> chances;
  for (const auto& [cell, count, chance] : trace.writes) {
    cells.insert(cells.end(), {cell.row, cell.column});
    counts.push_back(count);
    chances.push_back(chance);
  }
  val object = val::object();
  object.set("names", names);
  object.set("steps", copy_of(steps));
  object.set("cells", copy_of(cells));
  object.set("counts", copy_of(counts));
  object.set("chances", copy_of(chances));
  return object;
}

lesson::Request read_request(const val& request) {
  lesson::Request read{.method = method_named(request["method"]).value_or(lesson::Method::table),
                       .dice = request["dice"].as<int>(),
                       .faces = request["faces"].as<int>(),
                       .mistakes = emscripten::vecFromJSArray<std::string>(request["mistakes"])};
  if (read.method == lesson::Method::modulo) {
    read.target = request["target"].as<int>();
    read.modulus = static_cast<std::int64_t>(request["modulus"].as<double>());
  } else if (read.method == lesson::Method::mixed) {
    read.sides = emscripten::vecFromJSArray<int>(request["sides"]);
  }
  return read;
}

// Both of these put what JSON cannot hold into `reply`.
std::string run_taught_method(const val& request, const CallOptions& options, val reply) {
  return reply_of(options, [&](Budget& budget) {
    const lesson::Run run =
        lesson::run(read_request(request), request["traced"].as<bool>(), budget);
    reply.set("ways", copy_of(run.ways));
    reply.set("chances", copy_of(run.chances));
    reply.set("divisor", run.divisor);
    if (run.trace) reply.set("trace", to_columns(*run.trace));
    return "{}";
  });
}

std::string run_lap(const val& request, const CallOptions& options, val reply) {
  return reply_of(options, [&](Budget& budget) {
    const lesson::Lap lap = lesson::run_lap(
        method_named(request["runner"]), request["dice"].as<int>(), request["faces"].as<int>(),
        static_cast<std::uint64_t>(request["expectedSteps"].as<double>()), budget);
    reply.set("steps", static_cast<double>(lap.steps));
    reply.set("milliseconds", lap.milliseconds);
    reply.set("middleChance", lap.middle_chance);
    return "{}";
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lesson) {
  emscripten::function("runMethod", &run_taught_method);
  emscripten::function("runLap", &run_lap);
}

}  // namespace pipsum::bindings

#include "lesson/run.h"

#include <limits>

#include "core/diagnostic.h"
#include "lesson/counting.h"
#include "lesson/methods/chances.h"
#include "lesson/methods/forward.h"
#include "lesson/methods/mistaken.h"

namespace pipsum::lesson {
namespace {

using Count = std::int64_t;

bool counts_fit(const Request& request, bool traced) {
  const auto& [method, dice, faces, mistakes] = request;
  if (method == Method::forward) return true;
  // A cell that is not cleared has one term more than there are faces.
  const int terms = method == Method::mistaken && mistakes.skip_clearing ? faces + 1 : faces;
  return fits_64_bits(terms, method == Method::memo && traced ? dice + 1 : dice);
}

Run run_with(const Request& request, const Tracer& tracer, bool traced, Budget& budget) {
  const auto& [method, dice, faces, mistakes] = request;
  Run result;
  if (method == Method::forward) {
    result.chances = Forward{tracer}.chances_of(dice, faces);
  } else if (method == Method::chances) {
    result.ways = Table<Count>{{budget, 0}}.count_ways(dice, faces);
    result.chances = Chances<Count>{tracer}.to_chances(result.ways, dice, faces);
  } else if (method == Method::mistaken) {
    Mistaken<Count> mistaken{tracer, mistakes.skip_clearing, mistakes.skip_edge,
                             mistakes.use_32_bits};
    result.ways = mistaken.count_ways(dice, faces);
    result.chances = mistaken.to_chances(result.ways, dice, faces);
  } else if (method == Method::memo && traced) {
    Memo<Count> memo{tracer};
    result.ways = memo.count_ways(dice, faces);
    for (const int other : {dice + 1, std::max(dice - 1, 0)}) memo.count_ways(other, faces);
  } else {
    result.ways = count_ways_by<Count>(method, dice, faces, tracer).ways;
  }
  return result;
}

}  // namespace

void check_size(int dice, int faces) {
  if (dice < 0) throw Error(ErrorCode::invalid, Phrase("negative-count"));
  if (faces < 1) throw Error(ErrorCode::invalid, Phrase("zero-faces"));
  if (dice > kMaxDice || faces > kMaxFaces) {
    throw Error(ErrorCode::limit, Phrase("beyond-lesson", {kMaxDice, kMaxFaces}));
  }
}

bool fits_64_bits(int base, int exponent) {
  Count room = std::numeric_limits<Count>::max();
  for (int factor = 0; factor < exponent; ++factor) room /= base;
  return room > 0;
}

Run run(const Request& request, bool traced, Budget& budget) {
  check_size(request.dice, request.faces);
  if (!counts_fit(request, traced)) throw Error(ErrorCode::limit, Phrase("beyond-64-bits"));
  Trace trace;
  try {
    Run result = run_with(request, {budget, 0, traced ? &trace : nullptr}, traced, budget);
    if (traced) result.trace = std::move(trace);
    return result;
  } catch (const TraceTooLong&) {
    throw Error(ErrorCode::limit, Phrase("trace-too-long", {static_cast<std::int64_t>(kMaxSteps)}));
  }
}

}  // namespace pipsum::lesson

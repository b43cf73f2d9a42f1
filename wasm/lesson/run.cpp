#include "lesson/run.h"

#include <algorithm>
#include <limits>

#include "core/diagnostic.h"
#include "lesson/counting.h"
#include "lesson/methods/chances.h"
#include "lesson/methods/forward.h"
#include "lesson/methods/mistaken.h"
#include "lesson/methods/mixed.h"
#include "lesson/methods/modulo.h"
#include "lesson/wrapping_count.h"

namespace pipsum::lesson {
namespace {

using Count = std::int64_t;

// About a second's work, for the methods that no overflow holds back.
constexpr double kMaxAdditions = 1e8;

bool counts_fit(const Request& request, bool traced) {
  switch (request.method) {
    case Method::forward:
    case Method::modulo:
      return true;
    case Method::mistaken:
      // Its steps are shown beside those of the same program without mistakes, which must be right.
      return !traced || fits_64_bits(request.faces, request.dice);
    case Method::mixed: {
      Count room = std::numeric_limits<Count>::max();
      for (const int faces : request.sides) room /= faces;
      return room > 0;
    }
    case Method::memo:
      return fits_64_bits(request.faces, traced ? request.dice + 1 : request.dice);
    default:
      return fits_64_bits(request.faces, request.dice);
  }
}

void check_work(const Request& request) {
  if (request.method != Method::mistaken && request.method != Method::modulo) return;
  double cells_in_a_row = request.dice * request.faces / 2.0;
  if (request.method == Method::modulo) {
    assert(request.target >= 0 && request.target <= kMaxDice * kMaxFaces && request.modulus >= 2 &&
           request.modulus <= kMaxTotal);
    cells_in_a_row = std::min<double>(cells_in_a_row, request.target);
  }
  if (cells_in_a_row * request.dice * request.faces > kMaxAdditions) {
    throw Error(ErrorCode::limit, Phrase("run-too-long"));
  }
}

bool makes(const Request& request, std::string_view mistake) {
  return std::ranges::find(request.mistakes, mistake) != request.mistakes.end();
}

Run run_mistaken(const Request& request, const Tracer& tracer) {
  Mistaken<WrappingCount> program{tracer};
  program.skip_clearing = makes(request, "uncleared");
  program.skip_edge = makes(request, "edge");
  program.use_32_bits = makes(request, "int32");
  program.start_at_one_die = makes(request, "fromone");
  program.skip_last_face = makes(request, "lastface");
  program.skip_last_total = makes(request, "lasttotal");
  program.drop_first = makes(request, "nofirst");
  program.drop_last = makes(request, "nolast");
  program.shift_left = makes(request, "shiftleft");
  program.shift_right = makes(request, "shiftright");
  program.use_product = makes(request, "product");
  program.swap_power = makes(request, "swapped");
  program.use_xor = makes(request, "xor");
  program.count_totals = makes(request, "totals");
  program.cast_to_int = makes(request, "intcast");
  program.multiply_ints = makes(request, "intpower");
  program.divide_integers = makes(request, "intdiv");
  const auto ways = program.count_ways(request.dice, request.faces);
  return {.ways = {ways.begin(), ways.end()},
          .chances = program.to_chances(ways, request.dice, request.faces),
          .divisor = program.count_rolls(request.dice, request.faces)};
}

Run run_with(const Request& request, const Tracer& tracer, bool traced, Budget& budget) {
  const auto& [method, dice, faces, mistakes, target, modulus, sides] = request;
  Run result;
  if (method == Method::forward) {
    result.chances = Forward{tracer}.chances_of(dice, faces);
  } else if (method == Method::chances) {
    result.ways = Table<Count>{{budget, 0}}.count_ways(dice, faces);
    result.chances = Chances<Count>{tracer}.to_chances(result.ways, dice, faces);
  } else if (method == Method::mistaken) {
    result = run_mistaken(request, tracer);
  } else if (method == Method::modulo) {
    Modulo<WrappingCount> program{tracer, makes(request, "late")};
    result.ways = {program.count_ways_to(dice, faces, target, modulus)};
  } else if (method == Method::mixed) {
    result.ways = Mixed<Count>{tracer}.count_ways(sides);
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
  for (const int faces : request.sides) check_size(static_cast<int>(request.sides.size()), faces);
  check_work(request);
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

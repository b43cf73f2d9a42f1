// Below, a[k] is the number of ways to roll k more than the lowest total. docs/algorithms.md
// derives the recurrences.
#include "ops/sums/fair_counts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/big_int.h"
#include "core/long_arithmetic.h"
#include "ops/sums/word_division.h"

namespace pipsum {
namespace {

// Bytes that a row of the result takes beside its count: mantissa, exponent and end.
constexpr double kRowOverhead = 16;

// Big numbers of equal capacity, all zero at first, visited in a cycle.
class Ring {
 public:
  Ring(std::size_t slots, std::size_t stride) : words_(slots * stride), stride_(stride) {}

  [[nodiscard]] Word* current() { return &words_[offset_]; }
  Word* advance() {
    offset_ += stride_;
    if (offset_ == words_.size()) offset_ = 0;
    return current();
  }

 private:
  std::vector<Word> words_;
  std::size_t stride_;
  std::size_t offset_ = 0;
};

// The kernels stay out of line because browsers optimise a hot WebAssembly function only for its
// next call: a loop inlined into its one long caller would never leave the baseline compiler.

// k a[k] = (n + k - 1) a[k-1] - (ns + s - k) a[k-s] + (ns - n + s + 1 - k) a[k-s-1]
struct ThreeTerms {
  std::int64_t n;
  std::int64_t s;

  [[nodiscard]] Column column(std::int64_t k, Word last, Word second_oldest, Word oldest) const {
    Column sum;
    sum.add(n + k - 1, last);
    sum.add(k - n * s - s, second_oldest);
    sum.add(n * s - n + s + 1 - k, oldest);
    return sum;
  }
};

// Replaces the two `oldest` counts by a[k] and a[k+1]. Each word of a division waits for the carry
// of the one before, so two divisions side by side take little longer than one.
// Requires: k is odd, so that a word of a[k] is final as soon as it is divided.
[[gnu::noinline]] void next_two(ThreeTerms terms, std::int64_t k, const Word* last,
                                const std::array<Word*, 3> oldest, std::size_t size) {
  const int twos = std::countr_zero(static_cast<Word>(k + 1));
  OddDivision by_first(k);
  OddDivision by_second((k + 1) >> twos);
#pragma clang loop unroll(disable)
  for (std::size_t i = 0; i < size; ++i) {
    const Word shared = oldest[1][i];
    const Word first = by_first.next(terms.column(k, last[i], shared, oldest[0][i]));
    oldest[1][i] = by_second.next(terms.column(k + 1, first, oldest[2][i], shared));
    oldest[0][i] = first;
  }
  shift_down(oldest[1], size, twos);
}

[[gnu::noinline]] void add_multiple(std::span<Column> columns, std::int64_t factor,
                                    const Word* words) {
  for (std::size_t i = 0; i < columns.size(); ++i) columns[i].add(factor, words[i]);
}

// Leaves the columns zero, ready for the next row.
[[gnu::noinline]] void divide_columns(std::span<Column> columns, std::int64_t divisor,
                                      Word* quotient) {
  const auto take_column = [=](std::size_t i) { return std::exchange(columns[i], {}); };
  divide_exactly(take_column, columns.size(), divisor, quotient);
}

// Requires: the sum fits in as many words as `addend` has.
[[gnu::noinline]] void add_to(Word* sum, std::span<const Word> addend) {
  Word carry = 0;
  for (std::size_t i = 0; i < addend.size(); ++i) carry = add_word(sum[i], addend[i], carry);
  assert(carry == 0);
}

// Out of line too, so that the browser optimises this loop and not everything around it.
[[gnu::noinline]] void write_one_kind(std::int64_t n, std::int64_t s, const Summary& summary,
                                      Progress& progress, DistributionWriter& writer) {
  const auto rows = static_cast<std::int64_t>(summary.rows());
  // Counts only grow up to the middle, so a new one covers every word of the one it replaces.
  Ring recent(static_cast<std::size_t>(std::min(s, rows + 1) + 1), summary.all_rolls.size() + 1);
  recent.current()[0] = 1;
  std::span<const Word> last(recent.current(), 1);
  writer.write_count(last);
  recent.advance();
  for (std::int64_t k = 1; k < rows; k += 2) {
    const std::array oldest{recent.current(), recent.advance(), recent.advance()};
    // Each step's multiples are under 2^26 times the count before it.
    const std::size_t size = last.size() + (last.back() >> 10 == 0 ? 0 : 1);
    next_two({n, s}, k, last.data(), oldest, size);
    writer.write_count(trimmed({oldest[0], size}));
    last = trimmed({oldest[1], size});
    if (k + 1 < rows) writer.write_count(last);
    progress.advance(2);
  }
}

// One term of the mixed recurrence: factor * (a[k-s] + a[k-2s] + ...), with a running sum for
// each remainder of k.
struct StridedSum {
  std::int64_t factor;
  Ring sums;
};

// k a[k] = N S(1) - the sum over kinds of n s S(s), where S(s) = a[k-s] + a[k-2s] + ...
[[gnu::noinline]] void write_mixed(const DiceKinds& kinds, const Summary& summary,
                                   Progress& progress, DistributionWriter& writer) {
  const std::size_t stride = summary.all_rolls.size() + 1;
  const auto rows = static_cast<std::int64_t>(summary.rows());
  std::vector<StridedSum> terms{{0, Ring(1, stride)}};
  for (const auto& [faces, count] : kinds) {
    terms.front().factor += count;
    if (faces < rows) terms.push_back({-count * faces, {static_cast<std::size_t>(faces), stride}});
  }

  std::vector<Column> columns(stride);
  std::vector<Word> row(stride);
  row[0] = 1;
  writer.write_count(trimmed(row));
  std::size_t size = 2;
  for (std::int64_t k = 1; k < rows; ++k) {
    for (StridedSum& term : terms) add_to(term.sums.current(), std::span(row).first(size));
    // S(1) is the largest sum; one word more holds its multiples.
    size = trimmed({terms.front().sums.current(), size}).size() + 1;
    const std::span used = std::span(columns).first(size);
    for (StridedSum& term : terms) add_multiple(used, term.factor, term.sums.advance());
    divide_columns(used, k, row.data());
    writer.write_count(trimmed(std::span(row).first(size)));
    progress.advance();
  }
}

}  // namespace

std::vector<Word> count_all_rolls(const DiceKinds& kinds, Budget& budget) {
  BigInt product = 1;
  for (const auto& [faces, count] : kinds) product *= power(faces, count, budget);
  return words_of(product);
}

Cost cost_of_counts(const DiceKinds& kinds, const Summary& summary) {
  const auto rows = static_cast<double>(summary.rows());
  const double words = std::ceil(summary.approximate_all_rolls.exponent / double{kWordBits});
  double ring_slots = 1;
  for (const auto& [faces, count] : kinds) ring_slots += std::min(static_cast<double>(faces), rows);
  const double steps_per_word = kinds.size() == 1 ? 3 : 2 * static_cast<double>(kinds.size() + 1);
  return {
      .steps = rows * (words + 1) * steps_per_word,
      .bytes =
          rows * (kRowOverhead + words * sizeof(Word)) + ring_slots * (words + 1) * sizeof(Word),
  };
}

void write_counts(const DiceKinds& kinds, const Summary& summary, Budget& budget,
                  DistributionWriter& writer) {
  assert(!summary.all_rolls.empty());
  Progress progress(budget, cost_of_counts(kinds, summary).steps,
                    static_cast<double>(summary.rows()));
  if (kinds.size() == 1) {
    write_one_kind(kinds.begin()->second, kinds.begin()->first, summary, progress, writer);
  } else {
    write_mixed(kinds, summary, progress, writer);
  }
}

}  // namespace pipsum

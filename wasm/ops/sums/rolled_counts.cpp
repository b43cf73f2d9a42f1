#include "ops/sums/rolled_counts.h"

#include <cmath>

#include "core/long_arithmetic.h"

namespace pipsum {
namespace {

// What has been added up of the lower halves of some words, and of their upper halves.
using Halves = Word __attribute__((vector_size(2 * sizeof(Word))));
constexpr int kHalfBits = kWordBits / 2;
constexpr Word kLowerHalf = (Word{1} << kHalfBits) - 1;

Halves halves_of(Word word) { return Halves{word & kLowerHalf, word >> kHalfBits}; }

// How many dice can be added to a half, with a constant after each, before it might pass a word.
std::int64_t dice_between_carries(double faces) {
  return static_cast<std::int64_t>((kHalfBits - 1) / std::log2(std::max(faces, 2.0)));
}

[[gnu::noinline]] void split(std::span<const Word> words, Halves* halves) {
  for (std::size_t i = 0; i < words.size(); ++i) halves[i] = halves_of(words[i]);
}

// Replaces each of the `size` entries by the sum of the `width` that end with it.
// Requires: the last `width - 1` are zero, and so are as many before the first.
[[gnu::noinline]] void slide(Halves* halves, std::size_t size, std::size_t width) {
  Halves sum{};
  const Halves* entering = halves + size - width;
#pragma clang loop unroll_count(4)
  for (Halves* entry = halves + size - 1; entry >= halves; --entry) {
    sum += *entering--;
    sum -= std::exchange(*entry, sum);
  }
}

// Adds in the `carries` from the word below, and leaves those for the word above.
[[gnu::noinline]] void join(const Halves* halves, std::span<Word> words, Word* carries) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Word lower = halves[i][0] + carries[i];
    const Word upper = halves[i][1] + (lower >> kHalfBits);
    words[i] = (lower & kLowerHalf) | (upper << kHalfBits);
    carries[i] = upper >> kHalfBits;
  }
}

}  // namespace

Estimate RolledFairCounts::estimate() const {
  const double most = counts.max().to_double();
  const double bits = counts.bits() + most * die.bits();
  const double words = most * length * (counts.bits() / 2 + most * die.bits() / 3 + 32) / kWordBits;
  const auto dice = static_cast<double>(dice_between_carries(die.size()));
  return {.exact = {words * (0.4 + 1.5 / dice) + length * (200 + bits / 8) +
                        most * (500 + product_steps(bits, counts.bits())),
                    length * (32 + 2 * big_bytes(bits))},
          .units = words / dice};
}

Distribution RolledFairCounts::run(Progress& progress) const {
  assert(counts.min() >= 0);
  Budget& budget = progress.budget;
  const std::size_t faces = die.totals().size();
  const std::int64_t lowest_face = die.min().numerator();
  const std::int64_t most = counts.max().numerator();
  const auto size = static_cast<std::size_t>(length);
  Terms<BigInt> waiting = counts.terms<BigInt>();

  // Each holds one word of every count. A die's lowest face moves no count, but the total 0.
  std::vector<std::vector<Word>> planes;
  std::vector<Halves> padded(faces + size);
  Halves* const halves = &padded[faces];
  std::vector<Word> carries(size);
  std::int64_t zero = most * std::max<std::int64_t>(lowest_face, 0);
  // The counts so far lie from `start` to `end`. Together they are `all_rolls`.
  auto start = static_cast<std::size_t>(zero);
  std::size_t end = start + 1;
  BigInt rolls_of_dice = 1;
  BigInt all_rolls;

  // Adding one die, and then the ways of the count that is reached.
  struct Step {
    std::size_t start;
    std::size_t end;
    std::size_t zero;
    std::vector<Word> ways;
  };
  for (std::int64_t count = most; count >= 0;) {
    std::vector<Step> steps;
    for (; count >= 0 && std::ssize(steps) < dice_between_carries(die.size()); --count) {
      Step& step = steps.emplace_back(start, end);
      if (count < most) {
        step.end = end += faces - 1;
        zero -= lowest_face;
        rolls_of_dice *= faces;
        all_rolls *= faces;
      }
      step.zero = static_cast<std::size_t>(zero);
      start = std::min(start, step.zero);
      end = std::max(end, step.zero + 1);
      if (waiting.empty() || waiting.back().first != count) continue;
      const BigInt ways = product(waiting.back().second, rolls_of_dice, budget);
      waiting.pop_back();
      all_rolls += ways;
      step.ways = words_of(ways);
    }

    planes.resize(words_of(all_rolls).size());
    for (std::size_t word = 0; word < planes.size(); ++word) {
      planes[word].resize(size);
      const std::span used = std::span(planes[word]).subspan(start, end - start);
      split(used, halves + start);
      for (const Step& step : steps) {
        if (step.end - step.start >= faces) slide(halves + step.start, step.end - step.start, faces);
        if (word < step.ways.size()) halves[step.zero] += halves_of(step.ways[word]);
      }
      join(halves + start, used, &carries[start]);
      progress.advance(used.size());
    }
  }

  std::vector<BigInt> sums;
  sums.reserve(size);
  std::vector<Word> row(planes.size());
  for (std::size_t total = 0; total < size; ++total) {
    for (std::size_t word = 0; word < row.size(); ++word) row[word] = planes[word][total];
    sums.push_back(from_words(row));
    budget.check_deadline(100 + 4 * row.size());
  }
  return Distribution::from(-zero, std::move(sums));
}

}  // namespace pipsum

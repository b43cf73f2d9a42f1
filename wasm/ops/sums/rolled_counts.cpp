#include "ops/sums/rolled_counts.h"

#include <array>
#include <bit>
#include <cmath>

#include "core/long_arithmetic.h"

namespace pipsum {
namespace {

// What has been added up of the lower halves of some words, and of their upper halves.
using Halves = Word __attribute__((vector_size(2 * sizeof(Word))));
constexpr int kHalfBits = kWordBits / 2;
constexpr Word kLowerHalf = (Word{1} << kHalfBits) - 1;

// Each die takes a register, of which x86 has sixteen.
constexpr std::size_t kMostDiceAtOnce = 7;

[[gnu::always_inline]] inline Halves halves_of(Word word) {
  using Narrow = std::uint32_t __attribute__((vector_size(sizeof(Word))));
  return __builtin_convertvector(std::bit_cast<Narrow>(word), Halves);
}

// How many dice can be added to a half, with a constant after each, before it might pass a word.
std::size_t dice_at_once(double faces) {
  const double fitting = (kHalfBits - 1) / std::log2(std::max(faces, 2.0));
  return std::min(static_cast<std::size_t>(fitting), kMostDiceAtOnce);
}

// Multiplies by (1 - x^faces)^Dice, taking every `faces`-th word in turn.
template <std::size_t Dice>
[[gnu::noinline]] void take_differences(std::span<const Word> words, std::size_t faces,
                                        Halves* halves) {
  // In blocks that fit the cache. Each starts early to fill `before`, and the next corrects that.
  const std::size_t block = 64 * faces;
  for (std::size_t blocks = (words.size() - 1) / block + 1; blocks > 0; --blocks) {
    const std::size_t start = blocks == 1 ? 0 : (blocks - 1) * block - Dice * faces;
    const std::size_t end = std::min(blocks * block, words.size());
    for (std::size_t first = start; first < start + faces; ++first) {
      std::array<Halves, Dice> before{};
      for (std::size_t i = first; i < end; i += faces) {
        Halves difference = halves_of(words[i]);
#pragma clang loop unroll(full)
        for (Halves& last : before) difference -= std::exchange(last, Halves{difference});
        halves[i] = difference;
      }
    }
  }
}

// Divides by (1 - x)^Dice. Takes in the `carries` from the word below, and leaves the next ones.
template <std::size_t Dice>
[[gnu::noinline]] void take_running_sums(const Halves* halves, std::span<Word> words,
                                         Word* carries) {
  std::array<Halves, Dice> sums{};
  for (std::size_t i = 0; i < words.size(); ++i) {
    Halves total = halves[i];
#pragma clang loop unroll(full)
    for (Halves& sum : sums) total = sum += total;
    const Word lower = total[0] + carries[i];
    const Word upper = total[1] + (lower >> kHalfBits);
    words[i] = (lower & kLowerHalf) | (upper << kHalfBits);
    carries[i] = upper >> kHalfBits;
  }
}

// For 1, 2, 3... dice.
constexpr auto kPasses = []<std::size_t... Fewer>(std::index_sequence<Fewer...>) {
  return std::array{std::pair(&take_differences<Fewer + 1>, &take_running_sums<Fewer + 1>)...};
}(std::make_index_sequence<kMostDiceAtOnce>());

// The ways of one count, which join the total 0 after the dice of that count and those above it.
struct Constant {
  std::size_t zero;
  std::int64_t dice_before;
  std::vector<Word> ways;

  // Adds one of their words between the two passes: as a multiple of 1 - x^faces for each of the
  // `dice` still to come, and of 1 - x for the others, so that their running sums change nothing.
  void add(std::size_t word, std::int64_t dice, std::size_t faces, std::span<Halves> halves) const {
    if (word >= ways.size()) return;
    const std::int64_t dice_after = dice - dice_before;
    for (std::int64_t i = 0, outer = 1; i <= dice_after;
         outer = outer * (i - dice_after) / (i + 1), ++i) {
      for (std::int64_t j = 0, factor = outer; j <= dice_before;
           factor = factor * (j - dice_before) / (j + 1), ++j) {
        const std::size_t at =
            zero + static_cast<std::size_t>(i) * faces + static_cast<std::size_t>(j);
        if (at < halves.size()) halves[at] += halves_of(ways[word]) * static_cast<Word>(factor);
      }
    }
  }
};

}  // namespace

[[clang::minsize]] Estimate RolledFairCounts::estimate() const {
  const double most = counts.max().to_double();
  const double bits = counts.bits() + most * die.bits();
  const double words = most * length * (counts.bits() / 2 + most * die.bits() / 3 + 32) / kWordBits;
  const auto dice = static_cast<double>(dice_at_once(die.size()));
  return {.exact = {words * (0.4 + 1.5 / dice) + length * (200 + bits / 8) +
                        most * (500 + product_steps(bits, counts.bits())),
                    length * (32 + 2 * big_bytes(bits))},
          .units = words / dice};
}

[[gnu::noinline, clang::minsize]] Distribution RolledFairCounts::run(Progress& progress) const {
  assert(counts.min() >= 0);
  Budget& budget = progress.budget;
  const std::size_t faces = die.totals().size();
  const std::int64_t lowest_face = die.min().numerator();
  const std::int64_t most = counts.max().numerator();
  const auto size = static_cast<std::size_t>(length);
  Terms<BigInt> waiting = counts.terms<BigInt>();

  // Each holds one word of every count. A die's lowest face moves no count, but the total 0.
  std::vector<std::vector<Word>> planes;
  std::vector<Halves> halves(size);
  std::vector<Word> carries(size);
  std::int64_t zero = most * std::max<std::int64_t>(lowest_face, 0);
  // The counts so far lie from `start` to `end`. Together they are `all_rolls`.
  auto start = static_cast<std::size_t>(zero);
  std::size_t end = start + 1;
  BigInt rolls_of_dice = 1;
  BigInt all_rolls;

  for (std::int64_t count = most; count >= 0;) {
    const std::int64_t dice =
        std::min(count + 1, static_cast<std::int64_t>(dice_at_once(die.size())));
    std::vector<Constant> constants;
    for (std::int64_t added = 1; added <= dice; ++added, --count) {
      // The first die is added to nothing.
      if (count < most) {
        end += faces - 1;
        zero -= lowest_face;
        rolls_of_dice *= faces;
        all_rolls *= faces;
      }
      start = std::min(start, static_cast<std::size_t>(zero));
      end = std::max(end, static_cast<std::size_t>(zero) + 1);
      if (waiting.empty() || waiting.back().first != count) continue;
      const BigInt ways = product(waiting.back().second, rolls_of_dice, budget);
      waiting.pop_back();
      all_rolls += ways;
      constants.push_back({static_cast<std::size_t>(zero), added, words_of(ways)});
    }

    const auto [differences, running_sums] = kPasses.at(static_cast<std::size_t>(dice - 1));
    planes.resize(words_of(all_rolls).size());
    for (std::size_t word = 0; word < planes.size(); ++word) {
      planes[word].resize(size);
      const std::span used = std::span(planes[word]).subspan(start, end - start);
      differences(used, faces, &halves[start]);
      for (const Constant& constant : constants)
        constant.add(word, dice, faces, std::span(halves).first(end));
      running_sums(&halves[start], used, &carries[start]);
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

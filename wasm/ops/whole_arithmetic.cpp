#include "ops/whole_arithmetic.h"

#include <bit>
#include <cmath>
#include <numeric>

#include "ops/tally.h"

namespace pipsum {
namespace {

// Fewer pairs than this take a millisecond however they are combined.
constexpr double kFewPairs = 1e4;

// Finds the products in ascending blocks, each small enough for the processor's cache, as a
// segmented sieve does. A hash table of them all would miss the cache at every pair.
struct ProductsInBlocks {
  static constexpr std::int64_t kBlock = 1 << 14;

  const Distribution& longer;
  const Distribution& shorter;
  Interval range = longer.range() * shorter.range();

  [[nodiscard]] double blocks() const { return (range.high - range.low) / kBlock + 1; }

  // A block looks at every total of the shorter roll, which pays if it then finds a few pairs.
  [[nodiscard]] bool suits() const {
    return std::max(-range.low, range.high) < static_cast<double>(kMaxTotal) &&
           blocks() * (shorter.size() + 64) < 8 * longer.size() * shorter.size();
  }

  [[nodiscard]] Estimate estimate() const {
    const double pairs = longer.size() * shorter.size();
    const double totals = std::min({pairs, range.high - range.low + 1, double{kMaxOutcomes}});
    const double steps = 4 * blocks() * (shorter.size() + 64) + 20 * totals;
    const double bits = longer.bits() + shorter.bits();
    return {{steps + pairs * (product_steps(longer.bits(), shorter.bits()) - 20),
             totals * big_bytes(bits) / 2},
            {steps + pairs * 8, 24 * totals},
            pairs};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    const Terms<Weight> left = longer.terms<Weight>();
    const Terms<Weight> right = shorter.terms<Weight>();
    // For each total on the right, how many of its products have been found.
    std::vector<std::size_t> found(right.size());
    std::vector<WeightSum<Weight>> sums(kBlock);
    std::vector<Word> marks(kBlock / kWordBits);
    std::vector<Rational> totals;
    std::vector<Weight> weights;
    for (auto first = static_cast<std::int64_t>(range.low);
         first <= static_cast<std::int64_t>(range.high); first += kBlock) {
      for (std::size_t j = 0; j < right.size(); ++j)
        progress.advance(add_products(left, right[j], found[j], first, sums, marks));
      for (std::size_t word = 0; word < marks.size(); ++word) {
        for (Word& bits = marks[word]; bits != 0; bits &= bits - 1) {
          const std::size_t place =
              word * kWordBits + static_cast<std::size_t>(std::countr_zero(bits));
          totals.push_back(Rational::unchecked(first + static_cast<std::int64_t>(place)));
          weights.push_back(std::exchange(sums[place], {}));
        }
      }
      check_totals(0, 0, static_cast<double>(totals.size()));
    }
    return {std::move(totals), std::move(weights)};
  }

  // Adds those of one factor's products that are in the block, and gives their number.
  template <class Weight>
  [[gnu::noinline]] static std::size_t add_products(const Terms<Weight>& left,
                                                    const std::pair<std::int64_t, Weight>& factor,
                                                    std::size_t& found, std::int64_t first,
                                                    std::vector<WeightSum<Weight>>& sums,
                                                    std::vector<Word>& marks) {
    const std::size_t before = found;
    for (; found < left.size(); ++found) {
      const auto& [total, weight] = left[factor.first < 0 ? left.size() - 1 - found : found];
      if (total * factor.first - first >= kBlock) break;
      const auto place = static_cast<std::size_t>(total * factor.first - first);
      add_product(sums[place], weight, factor.second);
      marks[place / kWordBits] |= Word{1} << place % kWordBits;
    }
    return found - before;
  }
};

// Divides a roll whose counts fit a word, and are nowhere below 0, by each total of another. With
// the counts as an array from the total 0, cut into pieces as long as the divisor, each piece is
// one quotient, and laying the pieces on one another gives the remainders. For d5 and 2, the pieces
// {0, 1}, {1, 1} and {1, 1} count the quotients {1, 2, 2} and the remainders {2, 3}.
struct DivisionInPieces {
  const Distribution& dividend;
  const Distribution& divisor;
  WholeOperation operation;
  bool gives_remainders = operation == WholeOperation::remainder;
  double length = dividend.max().to_double() + 1;

  [[nodiscard]] bool suits() const {
    return dividend.is_exact() && dividend.bits() < kWordBits - 1 && dividend.min() >= 0 &&
           divisor.min() > 0 && length < std::min<double>(8 * dividend.size(), 2 * kMaxOutcomes);
  }

  // All divisors from this one on give the same results, so the last of them stands for all.
  [[nodiscard]] bool is_far_larger(double total) const { return total >= 2 * length; }

  [[nodiscard]] Estimate estimate() const {
    double results = 0;
    double steps = 20 * length + 100 * divisor.size();
    for (const Rational& total : divisor.totals()) {
      const double by = total.to_double();
      results += gives_remainders ? std::min(by, length) : length / by + 1;
      steps += gives_remainders ? length / 2 : 0;
      if (is_far_larger(by)) break;
    }
    return {{steps + results * product_steps(kWordBits, divisor.bits()),
             length * (8 + big_bytes(divisor.bits()))},
            {steps + results * 10, length * 48},
            divisor.size()};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    std::vector<Word> counts(static_cast<std::size_t>(length));
    for (std::size_t i = 0; i < dividend.totals().size(); ++i) {
      const auto total = static_cast<std::size_t>(dividend.totals()[i].numerator());
      copy_words(dividend.weights<BigInt>()[i], std::span(counts).subspan(total));
    }
    if (!gives_remainders) std::partial_sum(counts.begin(), counts.end(), counts.begin());
    Tally<Weight> tally(/*is_sparse=*/false);
    WeightSum<Weight> waiting{};
    for (const auto& [total, own_weight] : divisor.terms<Weight>()) {
      progress.advance();
      waiting += own_weight;
      if (is_far_larger(static_cast<double>(total)) && total < divisor.max().numerator()) continue;
      const Weight weight = std::exchange(waiting, {});
      const std::vector<Word> results =
          gives_remainders ? remainders(counts, total) : quotients(counts, total);
      tally.make_room(0, std::ssize(results) - 1);
      for (std::size_t i = 0; i < results.size(); ++i) {
        if (results[i] > 0)
          add_product(tally.at(static_cast<std::int64_t>(i)), static_cast<Weight>(results[i]),
                      weight);
      }
    }
    return std::move(tally).to_distribution(progress.budget);
  }

  static std::vector<Word> remainders(std::span<const Word> counts, std::int64_t by) {
    const auto piece = static_cast<std::size_t>(std::min<std::int64_t>(by, std::ssize(counts)));
    std::vector<Word> sums(piece);
    for (std::size_t start = 0; start < counts.size(); start += piece)
      add_words(sums, counts.subspan(start, std::min(piece, counts.size() - start)));
    return sums;
  }

  [[nodiscard]] std::vector<Word> quotients(std::span<const Word> running_sums,
                                            std::int64_t by) const {
    // Rounding only makes the first piece shorter.
    std::int64_t first_piece = operation == WholeOperation::quotient_up ? 1 : by;
    if (operation == WholeOperation::nearest_quotient) first_piece -= by / 2;
    const std::int64_t size = std::ssize(running_sums);
    std::vector<Word> sums;
    Word before = 0;
    for (std::int64_t end = first_piece; end - by < size; end += by) {
      const Word up_to_end = running_sums[static_cast<std::size_t>(std::min(end, size) - 1)];
      sums.push_back(up_to_end - std::exchange(before, up_to_end));
    }
    return sums;
  }

  [[gnu::noinline]] static void add_words(std::span<Word> sums, std::span<const Word> counts) {
#pragma clang loop unroll_count(4)
    for (std::size_t i = 0; i < counts.size(); ++i) sums[i] += counts[i];
  }
};

}  // namespace

std::optional<Distribution> try_whole_arithmetic(const Distribution& a, const Distribution& b,
                                                 WholeOperation operation, Budget& budget) {
  if (operation == WholeOperation::other || budget.uses_plain_methods ||
      a.size() * b.size() < kFewPairs || !a.is_whole() || !b.is_whole())
    return {};
  const bool is_exact = a.is_exact() && b.is_exact();
  if (operation == WholeOperation::product) {
    const ProductsInBlocks products{a.size() > b.size() ? a : b, a.size() > b.size() ? b : a};
    if (products.suits() && !products.shorter.is_number())
      return run_method(products, is_exact, budget);
  } else if (const DivisionInPieces division{a, b, operation}; division.suits()) {
    return run_method(division, is_exact, budget);
  }
  return {};
}

}  // namespace pipsum

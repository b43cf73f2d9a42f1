// Times core/long_arithmetic.h and add_product beside Boost, and prints a line of JSON for each.
#include <cstdio>

#include "core/long_arithmetic.h"

namespace pipsum {
namespace {

// The best of three runs, and the longest that `work` then went without reading the clock.
template <class Work>
std::pair<double, double> time_of(const Work& work) {
  std::pair best(1e9, 1e9);
  for (int run = 0; run < 3; ++run) {
    const Milliseconds started = now();
    Milliseconds read = started;
    Milliseconds longest{0};
    const auto clock = [&] {
      longest = std::max(longest, now() - read);
      return read = now();
    };
    Budget budget(Precision::exact, Milliseconds{1e9}, {}, clock);
    work(budget);
    const Milliseconds elapsed = clock() - started;
    best = std::min(best, {elapsed.count(), longest.count()});
  }
  return best;
}

template <class Ours, class Theirs>
void compare(const char* name, const Ours& ours, const Theirs& boost) {
  BigInt our_result;
  BigInt their_result;
  const auto [our_time, longest] = time_of([&](Budget& budget) { our_result = ours(budget); });
  const double their_time = time_of([&](Budget&) { their_result = boost(); }).first;
  std::printf(R"({"name":"%s","ours":%f,"boost":%f,"longest":%f,"agree":%d})"
              "\n",
              name, our_time, their_time, longest, our_result == their_result ? 1 : 0);
}

void compare_all() {
  // No two of these share a factor.
  const auto of_bits = [](int base, double bits) {
    return pow(BigInt{base}, static_cast<unsigned>(bits / std::log2(base)));
  };
  const auto million = [a = of_bits(3, 250), b = of_bits(5, 60)](const auto& add_to) {
    BigInt sum;
    for (int i = 0; i < 1'000'000; ++i) add_to(sum, a, b);
    return sum;
  };
  compare(
      "A million multiply-and-adds, 250 by 60 bits",
      [&](Budget& budget) {
        return million([&](BigInt& sum, const BigInt& a, const BigInt& b) {
          add_product(sum, a, b);
          budget.check_deadline(50);
        });
      },
      [&] { return million([](BigInt& sum, const BigInt& a, const BigInt& b) { sum += a * b; }); });

  const auto many = [&, divisor = of_bits(5, 250)](const auto& divided) {
    const BigInt whole = divisor * of_bits(3, 250);
    BigInt sum;
    for (int i = 0; i < 100'000; ++i) sum += divided(whole, divisor);
    return sum;
  };
  compare(
      "100,000 exact quotients, 500 by 250 bits",
      [&](Budget& budget) {
        return many([&](const BigInt& a, const BigInt& b) { return exact_quotient(a, b, budget); });
      },
      [&] { return many([](const BigInt& a, const BigInt& b) { return a / b; }); });

  const BigInt a = of_bits(3, 5e6);
  const BigInt b = of_bits(5, 5e6);
  compare(
      "Product, 5 million bits each", [&](Budget& budget) { return product(a, b, budget); },
      [&] { return a * b; });
  const BigInt x = of_bits(3, 5e5);
  const BigInt y = of_bits(5, 5e5);
  const BigInt both = x * y;
  compare(
      "Quotient, 1 million by half a million bits",
      [&](Budget& budget) { return divide(both, y, budget).quotient; }, [&] { return both / y; });
  compare(
      "Common divisor, half a million bits each",
      [&](Budget& budget) { return common_divisor(x, y, budget); }, [&] { return gcd(x, y); });
}

}  // namespace
}  // namespace pipsum

// NOLINTNEXTLINE(bugprone-exception-escape): anything thrown should end the benchmark.
int main() { pipsum::compare_all(); }

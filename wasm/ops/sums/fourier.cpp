#include "ops/sums/fourier.h"

#include <bit>
#include <cmath>
#include <complex>
#include <numbers>

namespace pipsum {
namespace {

using Complex = std::complex<double>;

// Without the checks for infinities that make the library's operator a function call.
Complex times(Complex a, Complex b) {
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

// The forward transform leaves its output in bit-reversed order, and the inverse takes it so. Both
// recurse, which keeps the small transforms in the cache.
void forward(std::span<Complex> values, std::span<const Complex> roots, Progress& progress) {
  const std::size_t half = values.size() / 2;
  if (half == 0) return;
  const std::size_t stride = roots.size() / half;
  for (std::size_t i = 0; i < half; ++i) {
    const Complex difference = values[i] - values[i + half];
    values[i] += values[i + half];
    values[i + half] = times(difference, roots[i * stride]);
  }
  progress.advance(half);
  forward(values.first(half), roots, progress);
  forward(values.last(half), roots, progress);
}

void inverse(std::span<Complex> values, std::span<const Complex> roots, Progress& progress) {
  const std::size_t half = values.size() / 2;
  if (half == 0) return;
  inverse(values.first(half), roots, progress);
  inverse(values.last(half), roots, progress);
  const std::size_t stride = roots.size() / half;
  for (std::size_t i = 0; i < half; ++i) {
    const Complex turned = times(values[i + half], std::conj(roots[i * stride]));
    values[i + half] = values[i] - turned;
    values[i] += turned;
  }
  progress.advance(half);
}

}  // namespace

std::vector<double> convolve_by_fourier(std::span<const double> a, std::span<const double> b,
                                        Budget& budget) {
  const std::size_t length = a.size() + b.size() - 1;
  const std::size_t size = std::bit_ceil(length);
  std::vector<Complex> roots(size / 2);
  for (std::size_t i = 0; i < roots.size(); ++i) {
    roots[i] =
        std::polar(1.0, -2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(size));
    budget.check_deadline(50);
  }
  // Each of the three transforms makes log2(size) passes of size / 2 butterflies.
  const double butterflies = 3 * std::log2(size) * static_cast<double>(roots.size());
  Progress progress(budget, 4 * butterflies, butterflies);
  const auto transformed = [&](std::span<const double> reals) {
    std::vector<Complex> values(size);
    std::ranges::copy(reals, values.begin());
    forward(values, roots, progress);
    return values;
  };
  std::vector<Complex> product = transformed(a);
  {
    const std::vector<Complex> other = transformed(b);
    for (std::size_t i = 0; i < size; ++i) product[i] = times(product[i], other[i]);
  }
  inverse(product, roots, progress);
  std::vector<double> result(length);
  for (std::size_t i = 0; i < length; ++i)
    result[i] = product[i].real() / static_cast<double>(size);
  return result;
}

double fourier_steps(double length) { return 12 * length * std::log2(length + 1); }

}  // namespace pipsum

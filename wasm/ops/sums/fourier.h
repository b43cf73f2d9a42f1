#pragma once

#include <span>
#include <vector>

#include "core/budget.h"

namespace pipsum {

// The convolution of `a` and `b` by the fast Fourier transform. Each entry is off by about 10^-16
// of the largest, so small ones are noise and may be negative.
// Cost: `fourier_steps` of the result's length.
[[nodiscard]] std::vector<double> convolve_by_fourier(std::span<const double> a,
                                                      std::span<const double> b, Budget& budget);

[[nodiscard]] double fourier_steps(double length);

}  // namespace pipsum

#pragma once

namespace pipsum {

// What one vector instruction takes. The engine is built for size, so the compiler would not use
// those of its own accord.
using TwoDoubles = double __attribute__((vector_size(2 * sizeof(double))));

[[gnu::always_inline]] inline TwoDoubles load_two(const double* from) {
  TwoDoubles two;
  __builtin_memcpy(&two, from, sizeof two);
  return two;
}

[[gnu::always_inline]] inline void store_two(double* to, TwoDoubles two) {
  __builtin_memcpy(to, &two, sizeof two);
}

}  // namespace pipsum

#pragma once

namespace pipsum {

// What one vector instruction takes. The engine is built for size, so the compiler would not use
// those of its own accord.
using TwoDoubles = double __attribute__((vector_size(16), aligned(8), may_alias));

[[gnu::always_inline]] inline TwoDoubles* pairs_at(double* doubles) {
  return reinterpret_cast<TwoDoubles*>(doubles);
}

[[gnu::always_inline]] inline const TwoDoubles* pairs_at(const double* doubles) {
  return reinterpret_cast<const TwoDoubles*>(doubles);
}

}  // namespace pipsum

#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/budget.h"
#include "core/distribution.h"

namespace pipsum {

// A sum whose adding up is put off. Adding thousands of rolls one by one would go over the growing
// result each time; here equal rolls are repeated at once, and small ones are added to each other
// before they meet a large one.
//
// Adding and `total` throw a limit error when the result or the work is too large.
class PendingSum {
 public:
  // Never changed while it has another owner.
  using Roll = std::shared_ptr<Distribution>;

  void add(const Roll& roll, std::int64_t count, Budget& budget);
  void add(const PendingSum& other, Budget& budget);

  [[nodiscard]] bool is_empty() const { return addends_.empty(); }
  // log2 of its number of rolls.
  [[nodiscard]] double bits() const;
  // The memory that it alone holds.
  [[nodiscard]] double bytes() const;
  // Requires: it is not empty.
  [[nodiscard]] Distribution total(Budget& budget) &&;

 private:
  struct Addend {
    Roll roll;
    std::int64_t count;
  };

  std::vector<Addend> addends_;
};

}  // namespace pipsum

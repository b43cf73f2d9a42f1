#include "core/row_index.h"

#include <cassert>

#include "core/budget.h"
#include "core/words.h"

namespace pipsum {

std::size_t RowIndex::position_of(Row row) {
  assert(row.size() == width_);
  Word key = 0;
  for (const std::int64_t cell : row)
    key = (key ^ (key >> 29U) ^ static_cast<Word>(cell)) * 0x9E3779B97F4A7C15;
  // A key may be taken by another row, and then it tries the next.
  for (;; ++key) {
    const std::size_t position = positions_.find_or_add(static_cast<std::int64_t>(key), size_);
    if (position == size_) break;
    const std::int64_t* known = cells_.data() + position * width_;
    std::size_t same = 0;
    while (same < width_ && known[same] == row[same]) ++same;
    if (same == width_) return position;
  }
  if (size_ == kMaxCases || cells_.size() > 4 * kMaxCases) Budget::refuse();
  for (const std::int64_t cell : row) cells_.push_back(cell);
  return size_++;
}

}  // namespace pipsum

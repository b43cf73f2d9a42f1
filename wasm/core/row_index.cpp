#include "core/row_index.h"

#include <cassert>

#include "core/budget.h"
#include "core/words.h"

namespace pipsum {

namespace {

// Most tables have only so many rows, and are quicker without the memory for a hash table.
constexpr std::size_t kFewRows = 8;

}  // namespace

bool RowIndex::has_at(std::size_t position, Row row) const {
  const std::int64_t* known = cells_.data() + position * width_;
  std::size_t same = 0;
  while (same < width_ && known[same] == row[same]) ++same;
  return same == width_;
}

std::size_t RowIndex::find_or_add(Row row, std::size_t fresh) {
  Word key = 0;
  for (const std::int64_t cell : row)
    key = (key ^ (key >> 29U) ^ static_cast<Word>(cell)) * 0x9E3779B97F4A7C15;
  // A key may be taken by another row, and then it tries the next.
  for (;; ++key) {
    const std::size_t position = positions_.find_or_add(static_cast<std::int64_t>(key), fresh);
    if (position == fresh || has_at(position, row)) return position;
  }
}

std::size_t RowIndex::position_of(Row row) {
  assert(row.size() == width_);
  if (size_ <= kFewRows) {
    for (std::size_t position = 0; position < size_; ++position)
      if (has_at(position, row)) return position;
    if (size_ == 0) cells_.reserve(kFewRows * width_);
    for (std::size_t i = 0; size_ == kFewRows && i < size_; ++i) find_or_add((*this)[i], i);
  }
  if (size_ >= kFewRows) {
    if (const std::size_t position = find_or_add(row, size_); position < size_) return position;
  }
  if (size_ == kMaxCases || cells_.size() > 4 * kMaxCases) Budget::refuse();
  for (const std::int64_t cell : row) cells_.push_back(cell);
  return size_++;
}

}  // namespace pipsum

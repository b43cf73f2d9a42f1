#pragma once

#include <span>
#include <vector>

#include "core/index_map.h"

namespace pipsum {

using Row = std::span<const std::int64_t>;

// Numbers different rows of one width 0, 1, 2... in the order in which they first arrive.
class RowIndex {
 public:
  explicit RowIndex(std::size_t width) : width_(width) {}

  // Requires: `row` has the width, and is no view of this index.
  // Throws: a limit error when there are too many.
  std::size_t position_of(Row row);

  // The view lasts until the next row is added.
  [[nodiscard]] Row operator[](std::size_t position) const {
    return Row(cells_).subspan(position * width_, width_);
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t width() const { return width_; }

  // The rows end to end.
  [[nodiscard]] std::vector<std::int64_t> to_cells() && { return std::move(cells_); }

 private:
  [[nodiscard]] bool has_at(std::size_t position, Row row) const;
  std::size_t find_or_add(Row row, std::size_t fresh);

  std::size_t width_;
  std::size_t size_ = 0;
  std::vector<std::int64_t> cells_;
  IndexMap positions_;
};

}  // namespace pipsum

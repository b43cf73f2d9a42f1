#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <optional>

namespace pipsum {

// Where things are kept in an array, by a whole-number key. It serves arrays of every type, because
// each kind of hash table adds to the download.
class IndexMap {
 public:
  // The position of `key`, which is `fresh` if it had none.
  std::size_t find_or_add(std::int64_t key, std::size_t fresh);
  [[nodiscard]] std::optional<std::size_t> find(std::int64_t key) const;
  void clear() { positions_.clear(); }

 private:
  boost::unordered_flat_map<std::int64_t, std::size_t> positions_;
};

}  // namespace pipsum

#include "core/index_map.h"

namespace pipsum {

std::size_t IndexMap::find_or_add(std::int64_t key, std::size_t fresh) {
  return positions_.try_emplace(key, fresh).first->second;
}

std::optional<std::size_t> IndexMap::find(std::int64_t key) const {
  const auto entry = positions_.find(key);
  if (entry == positions_.end()) return {};
  return entry->second;
}

}  // namespace pipsum

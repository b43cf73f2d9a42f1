#include "core/index_map.h"

namespace pipsum {

std::size_t IndexMap::find_or_add(std::int64_t key, std::size_t fresh) {
  return slots_.try_emplace(key, fresh).first->second;
}

std::optional<std::size_t> IndexMap::find(std::int64_t key) const {
  const auto entry = slots_.find(key);
  if (entry == slots_.end()) return {};
  return entry->second;
}

}  // namespace pipsum

#include "anydice/vm/memo.h"

#include <algorithm>

namespace pipsum::anydice {
namespace {

constexpr double kMostBytes = 96 << 20;
constexpr double kEntryBytes = 300;

std::int64_t hash_of(Memo::Operation operation, std::span<const Value> values) {
  std::uint64_t hash =
      mixed(static_cast<std::uint64_t>(operation.kind) + 1, std::uint64_t{operation.index} << 8);
  for (const Value& value : values) {
    const std::uint64_t plain = static_cast<std::uint64_t>(value.number) ^
                                reinterpret_cast<std::uintptr_t>(value.die.get());
    hash = mixed(hash, value.sequence ? value.sequence->hash() : plain);
  }
  return static_cast<std::int64_t>(hash);
}

bool are_same(const Value& a, const Value& b) {
  if (a.sequence == b.sequence) return a.number == b.number && a.die == b.die;
  return a.sequence && b.sequence && a.sequence->elements() == b.sequence->elements();
}

double bytes_of(const Value& value) {
  return 16 + (value.sequence ? 8 * static_cast<double>(value.sequence->size()) : 0);
}

}  // namespace

const Memo::Result* Memo::find(Operation operation, std::span<const Value> values) const {
  const auto position = positions_.find(hash_of(operation, values));
  if (!position) return nullptr;
  const Entry& entry = entries_[*position];
  return entry.operation == operation && std::ranges::equal(entry.values, values, are_same)
             ? &entry.result
             : nullptr;
}

void Memo::remember(Operation operation, std::span<const Value> values, Result result) {
  const std::int64_t hash = hash_of(operation, values);
  if (bytes_ + evaluator_.bytes_made - bytes_made_before_ > kMostBytes) forget();
  bytes_ += kEntryBytes + bytes_of(result.value);
  // A sequence with many owners is most likely one that other entries hold too.
  for (const Value& value : values)
    bytes_ += value.sequence && value.sequence->owners > 8 ? 16 : bytes_of(value);
  const std::size_t position = positions_.find_or_add(hash, entries_.size());
  if (position == entries_.size()) entries_.emplace_back();
  entries_[position] = {operation, {values.begin(), values.end()}, std::move(result)};
  // A partial roll will be another in the next case.
  for (Value& value : entries_[position].values) {
    if (value.is_partial()) value = make_sequence(value.sequence->elements());
  }
}

void Memo::forget() {
  if (!entries_.empty()) positions_.clear();
  entries_.clear();
  bytes_ = 0;
  bytes_made_before_ = evaluator_.bytes_made;
}

}  // namespace pipsum::anydice

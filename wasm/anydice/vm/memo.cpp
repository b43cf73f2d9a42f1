#include "anydice/vm/memo.h"

#include <algorithm>

namespace pipsum::anydice {
namespace {

constexpr double kMostBytes = 96 << 20;
constexpr double kEntryBytes = 300;

std::int64_t hash_of(std::uint64_t what, std::span<const Value> values) {
  std::uint64_t hash = mixed(1, what);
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

const Memo::Answer* Memo::find(std::uint64_t what, std::span<const Value> values) const {
  const auto slot = slots_.find(hash_of(what, values));
  if (!slot) return nullptr;
  const Entry& entry = entries_[*slot];
  return entry.what == what && std::ranges::equal(entry.values, values, are_same) ? &entry.answer
                                                                                  : nullptr;
}

void Memo::remember(std::uint64_t what, std::span<const Value> values, Answer answer) {
  const std::int64_t hash = hash_of(what, values);
  if (bytes_ > kMostBytes) forget();
  bytes_ += kEntryBytes + bytes_of(answer.value);
  // A sequence with many owners is most likely one that other entries hold too.
  for (const Value& value : values)
    bytes_ += value.sequence && value.sequence->owners > 8 ? 16 : bytes_of(value);
  const std::size_t slot = slots_.find_or_add(hash, entries_.size());
  if (slot == entries_.size()) entries_.emplace_back();
  entries_[slot] = {what, {values.begin(), values.end()}, std::move(answer)};
}

void Memo::forget() {
  if (!entries_.empty()) slots_.clear();
  entries_.clear();
  bytes_ = 0;
}

}  // namespace pipsum::anydice

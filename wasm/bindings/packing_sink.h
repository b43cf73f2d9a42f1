#pragma once

#include <cstring>
#include <string>
#include <vector>

#include "record_sink.h"

namespace pipsum::bindings {

// Hands small results to a RecordPacker (web/engine/results/packed-records.ts) many at a time,
// since crossing to JavaScript costs more than making one does. Call `finish` after the last.
//
// A result's entry in a pack is the arrays that RecordSink would have sent. Each has a word for its
// size in bytes, and is padded to whole words. A large result is sent alone, and its entry is
// empty.
class PackingSink final : public RecordSink {
 public:
  using RecordSink::RecordSink;

  void open(const Summary& summary) override {
    if (size_ >= kWordsPerPack) flush();
    starts_.push_back(static_cast<std::uint32_t>(size_));
    is_packed_ = summary.rows() <= kMostPackedWords / (2 + summary.all_rolls.size());
    if (!is_packed_) {
      RecordSink::open(summary);
      return;
    }
    pack(figures_of(summary));
    pack(summary.all_rolls);
    pack(summary.totals);
    pack(summary.mode_runs);
    pack(summary.exact_moments.words);
  }

  void append(const RowBatch& batch) override {
    if (!is_packed_) {
      RecordSink::append(batch);
      return;
    }
    pack(batch.mantissas);
    pack(batch.exponents);
    pack(batch.words);
    pack(batch.word_ends);
  }

  // Requires: `names` has one for each result.
  void finish(std::span<const std::u16string> names) {
    flush();
    std::u16string text;
    std::vector<std::uint32_t> ends;
    for (const std::u16string& name : names)
      ends.push_back(static_cast<std::uint32_t>(text.append(name).size()));
    const std::span units(reinterpret_cast<const std::uint16_t*>(text.data()), text.size());
    send("setNames", view_of(units), view_of(ends));
  }

 private:
  // Under the limit on all outputs' size, 16,000 larger than this at most can be sent alone.
  static constexpr std::size_t kMostPackedWords = 4096;
  // Half a megabyte stays in the processor's cache.
  static constexpr std::size_t kWordsPerPack = 1 << 16;

  void flush() {
    send("addPack", figure_positions(), limbs_of(std::span(words_).first(size_)), view_of(starts_));
    size_ = 0;
    starts_.clear();
  }

  template <class Elements>
  void pack(const Elements& elements) {
    pack_bytes(std::as_bytes(std::span(elements)));
  }

  void pack_bytes(std::span<const std::byte> bytes) {
    const std::size_t end = size_ + 1 + (bytes.size() + sizeof(Word) - 1) / sizeof(Word);
    if (end > words_.size()) words_.resize(2 * end);
    words_[size_] = bytes.size();
    if (!bytes.empty()) std::memcpy(&words_[size_ + 1], bytes.data(), bytes.size());
    size_ = end;
  }

  // Only the first `size_` are in use: resizing for every array took as long as copying it.
  std::vector<Word> words_;
  std::size_t size_ = 0;
  std::vector<std::uint32_t> starts_;
  bool is_packed_ = false;
};

}  // namespace pipsum::bindings

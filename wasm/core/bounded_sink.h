#pragma once

#include "core/diagnostic.h"
#include "core/distribution_writer.h"
#include "core/limits.h"

namespace pipsum {

// Passes on the many results of one call, for as long as their reader can be expected to hold them.
class BoundedSink final : public DistributionSink {
 public:
  BoundedSink(DistributionSink& sink, const char* if_too_large)
      : sink_(sink), if_too_large_(if_too_large) {}

  void open(const Summary& summary) override {
    hold(16 * summary.rows() + 8 * (summary.totals.size() + summary.exact_moments.words.size()));
    sink_.open(summary);
  }

  void append(const RowBatch& batch) override {
    hold(batch.words.size_bytes());
    sink_.append(batch);
  }

  // Throws: a limit error past half of all memory, as the engine's own may be as much again.
  void hold(std::size_t more) {
    bytes_ += static_cast<double>(more);
    if (bytes_ > kMaxBytes / 2) throw Error(ErrorCode::limit, Phrase(if_too_large_));
  }

  [[nodiscard]] double bytes() const { return bytes_; }

 private:
  DistributionSink& sink_;
  const char* if_too_large_;
  double bytes_ = 0;
};

}  // namespace pipsum

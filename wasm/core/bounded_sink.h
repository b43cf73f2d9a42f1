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
    rows_ += static_cast<double>(summary.rows());
    hold(kRowBytes * summary.rows() +
         8 * (summary.totals.size() + summary.exact_moments.words.size()));
    sink_.open(summary);
  }

  void append(const RowBatch& batch) override {
    hold(batch.words.size_bytes());
    sink_.append(batch);
  }

  // Throws: a limit error past half of all memory, as the engine's own may be as much again.
  void hold(std::size_t more) {
    bytes_ += static_cast<double>(more);
    require_room_for(0);
  }

  // The same error, if so many more rows would bring it about.
  void require_room_for(double rows) const {
    if (bytes_ + kRowBytes * rows > kMaxBytes / 2)
      throw Error(ErrorCode::limit, Phrase(if_too_large_));
  }

  [[nodiscard]] double bytes() const { return bytes_; }
  [[nodiscard]] double rows() const { return rows_; }

 private:
  static constexpr std::size_t kRowBytes = 16;

  DistributionSink& sink_;
  const char* if_too_large_;
  double bytes_ = 0;
  double rows_ = 0;
};

}  // namespace pipsum

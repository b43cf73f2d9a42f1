#pragma once

#include <cstddef>
#include <cstdint>

namespace pipsum {

// JavaScript's numbers skip whole numbers beyond this.
inline constexpr std::int64_t kMaxTotal = (std::int64_t{1} << 53) - 1;

// How many different totals one result may have. It also keeps every multiplier in the sum
// recurrences below 2^25, which their kernels rely on.
#ifdef PIPSUM_FUZZ
// Results of full size would take nearly all of a fuzzer's time.
inline constexpr std::int64_t kMaxOutcomes = 200'000;
#else
inline constexpr std::int64_t kMaxOutcomes = 10'000'000;
#endif

// How many cases of a roll's names, or states of a walk, are held at once. Each takes 100 bytes.
inline constexpr std::size_t kMaxCases = kMaxOutcomes / 5;

// They are looked up one by one.
inline constexpr std::int64_t kMaxNames = 1000;

// About 300 digits, so that no fraction is too small for a double.
inline constexpr double kMaxDenominatorBits = 1000;

// Each takes tens of microseconds to make, which no estimate of work allows for.
inline constexpr std::int64_t kMaxLongFractions = 100'000;

// In UTF-16 units.
inline constexpr std::int64_t kMaxTextLength = 1 << 20;

// Parsers and evaluators recurse once for each level, on a stack of 1 MB.
inline constexpr std::int64_t kMaxNesting = 200;

// The same for brackets with names, loops and bodies of `each`, and for the stages of a question
// about pools, each of which takes several kilobytes.
inline constexpr std::int64_t kMaxScopes = 40;

// A program's calls are kept on the heap, so only memory and patience limit their depth.
inline constexpr std::int64_t kMaxCallDepth = 100'000;

// Each costs JavaScript over a kilobyte, however few totals it has.
inline constexpr std::int64_t kMaxOutputs = 100'000;

// Of one sweep, and of one `repeat` that is played round by round.
inline constexpr std::int64_t kMaxMembers = 10'000;
inline constexpr std::int64_t kMaxRounds = 100'000;

inline constexpr double kMaxBytes = 1 << 30;

// What `Precision::automatic` spends on an exact answer. A step is one multiplication and addition
// on one word; this many take about a second (the "largest exact" rolls of `npm run bench`).
inline constexpr double kAutomaticBytes = 256 << 20;
inline constexpr double kAutomaticSteps = 1e9;

// One operation estimated to take more than this, about ten seconds, is refused before it starts.
inline constexpr double kMaxSteps = 8e9;

}  // namespace pipsum

#include "ops/pools/sorted_rolls.h"

#include <algorithm>

#include "core/long_arithmetic.h"
#include "ops/binomial.h"

namespace pipsum {
namespace {

template <class Weight>
FaceWeights<Weight> weigh(const Distribution& die, bool highest_first,
                          const std::vector<std::size_t>& next_run) {
  std::vector<Weight> own = die.weights<Weight>();
  if (highest_first) std::ranges::reverse(own);
  FaceWeights<Weight> weights{own, own, own};
  WeightSum<Weight> in_run{};
  WeightSum<Weight> onward{};
  for (std::size_t face = own.size(); face-- > 0;) {
    if (face + 1 == next_run[face]) in_run = {};
    weights.in_run[face] = in_run += own[face];
    weights.onward[face] = onward += own[face];
  }
  return weights;
}

// The weight of each size that the block at `face` can have, with `left` dice to give faces to. A
// block smaller than the `places` still open must all show that face. A larger one needs only that
// many on it, and may have the others anywhere in the rest of its run. With one place open and the
// run 6..5, a block of two stands for 6 6, 6 5 and 5 6, and has the weight 3.
struct BlockSizes {
  // From the largest size down, leaving out the numbers that would leave dice with no face to show.
  template <class Weight>
  [[nodiscard]] std::vector<Weight> ways_by_size(const FaceWeights<Weight>& weights) const {
    std::vector<Weight> ways = filling_places(weights);
    if (places == 0 || face + 1 == faces) return ways;
    const std::vector<Weight> fewer =
        Binomial<Weight>(weights.own[face], weights.onward[face + 1], budget)
            .exactly(left, places - 1);
    ways.insert(ways.end(), fewer.rbegin(), fewer.rend());
    return ways;
  }

  // Of the sizes that fill the open places.
  template <class Weight>
  [[nodiscard]] std::vector<Weight> filling_places(const FaceWeights<Weight>& weights) const {
    const bool singles_out_face = places > 0 && face + 1 < next_run;
    // `on_face` below then counts the faces of these dice, so here only the choice of them counts.
    const Weight run = kIsExact<Weight> && singles_out_face ? Weight{1} : weights.in_run[face];
    std::vector<Weight> ways{1};
    if (next_run < faces) {
      ways = Binomial<Weight>(run, weights.onward[next_run], budget).exactly(left, left);
      std::ranges::reverse(ways);
      ways.resize(static_cast<std::size_t>(left - places + 1));
    } else if constexpr (kIsExact<Weight>) {
      ways[0] = power(run, left, budget);
    }
    if (!singles_out_face) return ways;
    Binomial<Weight> on_face(weights.own[face], weights.in_run[face + 1], budget);
    std::int64_t joined = left;
    for (Weight& weight : ways)
      set_product(weight, Weight(weight), on_face.at_least(joined--, places));
    return ways;
  }

  std::int64_t left;
  std::int64_t places;
  std::size_t face;
  std::size_t next_run;
  std::size_t faces;
  Budget& budget;
};

}  // namespace

double RollPartition::all_rolls(std::int64_t count) const {
  return multisets(static_cast<double>(starts_run.size()), static_cast<double>(count));
}

double RollPartition::rolls(std::int64_t count) const {
  const auto faces = static_cast<double>(starts_run.size());
  const auto runs = static_cast<double>(std::count(starts_run.begin(), starts_run.end(), true));
  const auto dice = static_cast<double>(count);
  const double placed = std::min(static_cast<double>(places), dice);
  return std::min(multisets(faces, dice),
                  multisets(faces, placed) * multisets(runs, dice - placed));
}

template <class Weight>
SortedRolls<Weight>::SortedRolls(const Distribution& die, std::int64_t count, bool highest_first,
                                 const RollPartition& partition, bool as_counts, Budget& budget)
    : budget_(budget),
      next_run_(die.totals().size()),
      places_(partition.places),
      roll_(static_cast<std::size_t>(count)),
      blocks_(std::min(roll_.size(), next_run_.size())) {
  assert(die.is_whole() && count >= 1 &&
         (as_counts ? kIsExact<Weight> || static_cast<double>(count) * die.bits() < 53
                    : !kIsExact<Weight>));
  for (const Rational& face : die.totals()) faces_.push_back(face.numerator());
  if (highest_first) std::ranges::reverse(faces_);
  for (std::size_t face = faces_.size(), next = face; face-- > 0;) {
    next_run_[face] = next;
    if (partition.starts_run[face]) next = face;
  }
  if (as_counts) {
    counts_ = weigh<BigInt>(die, highest_first, next_run_);
  } else {
    chances_ = weigh<double>(die, highest_first, next_run_);
  }
  start();
}

template <class Weight>
void SortedRolls<Weight>::start() {
  depth_ = 1;
  blocks_[0] = {.left = roll_.size(), .before = 1};
  take_all(blocks_[0]);
}

template <class Weight>
bool SortedRolls<Weight>::advance() {
  if (is_last(blocks_[depth_ - 1])) --depth_;
  if (depth_ == 0) {
    start();
    return false;
  }
  Block& block = blocks_[depth_ - 1];
  const std::size_t places = places_left(block);
  const std::size_t next_run = next_run_[block.face];
  block.taken = (next_run == faces_.size() ? std::min(block.taken, places) : block.taken) - 1;
  const std::size_t next_face = block.taken < places ? block.face + 1 : next_run;
  set_product(block.weight, block.before, ways_[++block.ways]);
  Block& rest = block.taken == 0 ? block : blocks_[depth_++];
  rest.left = block.left - block.taken;
  rest.face = next_face;
  rest.before = block.weight;
  take_all(rest);
  return true;
}

template <class Weight>
void SortedRolls<Weight>::take_all(Block& block) {
  const auto key = static_cast<std::int64_t>(block.face) * (std::ssize(roll_) + 1) +
                   static_cast<std::int64_t>(block.left);
  block.ways = ways_positions_.find_or_add(key, ways_.size());
  if (block.ways == ways_.size()) add_ways(block);
  block.taken = block.left;
  set_product(block.weight, block.before, ways_[block.ways]);
  std::fill_n(roll_.rbegin(), block.left, faces_[block.face]);
}

template <class Weight>
std::size_t SortedRolls<Weight>::places_left(const Block& block) const {
  return places_ - std::min(places_, roll_.size() - block.left);
}

// Whether it must take every die that is left.
template <class Weight>
bool SortedRolls<Weight>::is_last(const Block& block) const {
  return (places_left(block) > 0 ? block.face + 1 : next_run_[block.face]) == faces_.size();
}

template <class Weight>
void SortedRolls<Weight>::add_ways(const Block& block) {
  const BlockSizes sizes{static_cast<std::int64_t>(block.left),
                         static_cast<std::int64_t>(places_left(block)),
                         block.face,
                         next_run_[block.face],
                         faces_.size(),
                         budget_};
  if (!counts_.own.empty()) {
    for (const BigInt& ways : sizes.ways_by_size(counts_)) {
      if constexpr (kIsExact<Weight>) {
        ways_.push_back(ways);
      } else {
        ways_.push_back(ratio(ways, 1));
      }
    }
  } else if constexpr (!kIsExact<Weight>) {
    for (const double chance : sizes.ways_by_size(chances_)) ways_.push_back(chance);
  }
}

template class SortedRolls<BigInt>;
template class SortedRolls<double>;

}  // namespace pipsum

#include "ops/pools/roll_set.h"

#include <algorithm>
#include <cassert>

namespace pipsum {

void IndexRange::include(IndexRange other) {
  first = std::min(first, other.first);
  last = std::max(last, other.last);
}

std::size_t RollSet::first_past(int Cut::* field, int value) const {
  const auto is_short = [=](const Cut& cut) { return cut.*field <= value; };
  return static_cast<std::size_t>(std::ranges::partition_point(cuts_, is_short) - cuts_.begin());
}

IndexRange RollSet::dice_below(int face) const {
  const std::size_t next = first_past(&Cut::face, face);
  const Cut& cut = cuts_[next - 1];
  return {cut.least, cut.face == face ? cut.most : cuts_[next].most};
}

IndexRange RollSet::faces_at(int place) const {
  return {cuts_[first_past(&Cut::most, place) - 1].face,
          cuts_[first_past(&Cut::least, place)].face - 1};
}

void RollSet::bound_dice_below(int face, IndexRange dice) {
  const IndexRange before = dice_below(face);
  const Cut cut{face, std::max(before.first, dice.first), std::min(before.last, dice.last)};
  assert(cut.least <= cut.most);
  if (cut.least == before.first && cut.most == before.last) return;
  const std::size_t own = first_past(&Cut::face, face - 1);
  if (cuts_[own].face != face) {
    cuts_.push_back(cut);
    for (std::size_t i = cuts_.size() - 1; i > own; --i) cuts_[i] = cuts_[i - 1];
  }
  cuts_[own] = cut;
  for (std::size_t i = own - 1; cuts_[i].most > cut.most; --i) cuts_[i].most = cut.most;
  for (std::size_t i = own + 1; cuts_[i].least < cut.least; ++i) cuts_[i].least = cut.least;
}

void RollSet::fix_face_at(int place, int face) {
  bound_dice_below(face, {0, place});
  bound_dice_below(face + 1, {place + 1, cuts_.back().most});
}

std::vector<RollSet::Cut> RollSet::cuts_around(IndexRange faces, IndexRange places) const {
  std::size_t first = cuts_.size() - 1;
  while (!cuts_[first].is_fixed() || cuts_[first].face > faces.first ||
         cuts_[first].most > places.first) {
    --first;
  }
  std::vector<Cut> cuts;
  for (std::size_t i = first;; ++i) {
    const Cut& cut = cuts_[i];
    // A cut that follows from its neighbours would only tell of the order of the questions.
    if (cuts.size() > 1 && cuts.back().least == cuts[cuts.size() - 2].least &&
        cuts.back().most == cut.most)
      cuts.pop_back();
    cuts.push_back(cut);
    if (cut.is_fixed() && cut.face >= faces.last && cut.most > places.last) break;
  }
  // Where no die lies next to an end, it makes no difference how far past the questions that is.
  if (cuts.size() > 1) {
    if (cuts[1].most == cuts[0].most) cuts[0].face = faces.first;
    if (cuts[cuts.size() - 2].least == cuts.back().least) cuts.back().face = faces.last;
  }
  return cuts;
}

}  // namespace pipsum

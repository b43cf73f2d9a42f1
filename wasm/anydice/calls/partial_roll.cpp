#include "anydice/calls/partial_roll.h"

#include <algorithm>

#include "anydice/calls/case_tree.h"

namespace pipsum::anydice {

PartialRoll::PartialRoll(const roll::SortedPool& pool, bool is_exact, CaseTree& tree,
                         const Cursor& cursor, Budget& budget)
    : pool_(pool),
      tree_(tree),
      cursor_(cursor),
      rolls_(static_cast<int>(pool.faces->size()), static_cast<int>(pool.count)),
      case_number_(cursor.steps),
      weight_(pool, rolls_, is_exact, budget) {}

Number PartialRoll::at(int place) {
  note({{}, {place, place}});
  return number_on(answer({0, {place, place}}));
}

Number PartialRoll::bound_at(int place, bool is_upper) {
  ++bounds_given_;
  const IndexRange faces = possible_faces(place);
  return number_on(is_upper ? faces.last : faces.first);
}

Number PartialRoll::count(IndexRange places, Operator comparison, Number number) {
  const std::vector<Rational>& faces = pool_.faces->totals();
  const auto face = static_cast<std::size_t>(
      std::ranges::lower_bound(faces, number, {}, &Rational::numerator) - faces.begin());
  const bool is_face = face < faces.size() && faces[face].numerator() == number;
  // What a die adds if it is above the number, equal to it, and below it.
  const Number above = compare(comparison, 1, 0);
  const Number equal = is_face ? compare(comparison, 0, 0) : above;
  const Number below = compare(comparison, -1, 0);
  Number count = above * places.size();
  if (below != equal) count += (below - equal) * dice_below(face, places);
  if (equal != above) count += (equal - above) * dice_below(face + 1, places);
  return count;
}

int PartialRoll::dice_below(std::size_t face, IndexRange places) {
  if (face == 0) return 0;
  if (face == pool_.faces->totals().size()) return places.size();
  const auto cut = static_cast<int>(face);
  note({{cut, cut}, {}});
  return answer({cut, places});
}

void PartialRoll::read_all(std::vector<Number>& roll) {
  const std::size_t forks = tree_.forks_passed();
  roll.resize(size());
  for (std::size_t position = 0; position < size(); ++position)
    roll[position] = at(place_of(position));
  is_read_whole_ = is_read_whole_ || tree_.forks_passed() > forks;
}

IndexRange PartialRoll::possible_answers(const Question& question) const {
  const auto& [face, places] = question;
  if (question.is_for_face()) return rolls_.faces_at(places.first);
  const auto [least, most] = rolls_.dice_below(face);
  return {std::clamp(least - places.first, 0, places.size()),
          std::clamp(most - places.first, 0, places.size())};
}

int PartialRoll::answer(const Question& question) {
  while (true) {
    auto [first, last] = possible_answers(question);
    if (first == last) return first;
    if (!tree_.is_repeating()) count_question(question);
    // So that the first case is the first of a listing, and meets the same mistakes.
    if (pool_.highest_first == question.is_for_face()) std::swap(first, last);
    tree_.pass({this, question, first, last});
  }
}

void PartialRoll::settle(const Question& question, int answer) {
  const auto& [face, places] = question;
  if (question.is_for_face()) {
    rolls_.fix_face_at(places.first, answer);
  } else {
    // If none of these dice is below the face, or all are, the others may still go either way.
    const int dice = places.first + answer;
    rolls_.bound_dice_below(face, {answer == 0 ? 0 : dice,
                                   answer == places.size() ? static_cast<int>(pool_.count) : dice});
  }
}

void PartialRoll::count_question(const Question& question) {
  // Comparing one die of several counts as asking for it, which tells no less.
  const bool is_of_place = question.is_for_face() || question.places != all_places();
  const std::size_t asked = places_asked_ + faces_asked_;
  if (questions_.find_or_add(is_of_place ? question.places.first : -question.face, asked) != asked)
    return;
  ++(is_of_place ? places_asked_ : faces_asked_);
  most_cases_ =
      pool_.sets_told_apart(static_cast<double>(places_asked_), static_cast<double>(faces_asked_));
}

void PartialRoll::note(const Reads& reads) {
  if (std::exchange(step_, cursor_.steps) != cursor_.steps) reads_of_step_ = {};
  reads_of_step_.include(reads);
  if (!tree_.is_repeating()) reads_.include(reads);
}

void PartialRoll::start_case() {
  rolls_.reset();
  case_number_ = cursor_.steps;
}

Reads PartialRoll::reads_of_step() const {
  return step_ == cursor_.steps ? reads_of_step_ : Reads{};
}

Reads PartialRoll::take_reads() { return std::exchange(reads_, {}); }

}  // namespace pipsum::anydice

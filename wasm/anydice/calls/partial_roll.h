#pragma once

#include <cstddef>
#include <cstdint>

#include "anydice/numbers.h"
#include "anydice/vm/cursor.h"
#include "roll/cases.h"

namespace pipsum::anydice {

class CaseTree;

// The questions that some part of a run has put to a roll.
struct Reads {
  // It asked how many dice lie below these,
  IndexRange faces;
  // and what the dice in these show.
  IndexRange places;

  [[nodiscard]] bool is_empty() const { return faces.last < 0 && places.last < 0; }
  void include(const Reads& other) {
    faces.include(other.faces);
    places.include(other.places);
  }
};

// How many of the dice in some places show less than a face. As none shows less than the lowest,
// that face stands for another question: which face the first of the places shows.
struct Question {
  int face;
  IndexRange places;

  [[nodiscard]] bool is_for_face() const { return face == 0; }
  bool operator==(const Question&) const = default;
};

// A pool's roll in one case of a `CaseTree`. It is settled only as far as the function has asked:
// where its rolls differ on a question, the tree chooses the answer, and only those that give it
// remain.
class PartialRoll {
 public:
  PartialRoll(const roll::SortedPool& pool, bool is_exact, CaseTree& tree, const Cursor& cursor,
              Budget& budget);

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(pool_.count); }
  // Positions are from 0 and in the order of sorting, and places from the lowest die.
  [[nodiscard]] int place_of(std::size_t position) const {
    return static_cast<int>(pool_.highest_first ? size() - 1 - position : position);
  }
  [[nodiscard]] IndexRange all_places() const { return {0, static_cast<int>(pool_.count) - 1}; }

  [[nodiscard]] Number at(int place);
  // How many of the dice in `places` compare with `number` so.
  [[nodiscard]] Number count(IndexRange places, Operator comparison, Number number);
  // Sets `roll` to all of it.
  void read_all(std::vector<Number>& roll);
  // For a caller that uses an earlier answer, and cannot say what that one asked.
  void note_all_read() { note({{0, 0}, all_places()}); }

  // The greatest magnitude of any face.
  [[nodiscard]] double magnitude() const {
    const Interval faces = pool_.faces->range();
    return std::max(-faces.low, faces.high);
  }
  // The faces that a die may yet show. This asks nothing.
  [[nodiscard]] IndexRange possible_faces(int place) const { return rolls_.faces_at(place); }
  // The number on the highest of those, or on the lowest.
  [[nodiscard]] Number bound_at(int place, bool is_upper);
  // No two cases of a run share one.
  [[nodiscard]] std::uint64_t case_number() const { return case_number_; }

  // The rest is for the tree.

  void start_case();
  // Keeps the rolls that give `answer`.
  void settle(const Question& question, int answer);
  [[nodiscard]] const RollSet& rolls() const { return rolls_; }
  // Those of the current step.
  [[nodiscard]] Reads reads_of_step() const;
  // Those since it was last called, but for any that only repeated an earlier case.
  [[nodiscard]] Reads take_reads();

  // Makes the rolls that remain now those that `ways` counts. Gives the pairs that this will take.
  double mark() { return weight_.set_rolls(rolls_); }
  [[nodiscard]] const Ways& ways() { return weight_.ways(); }
  [[nodiscard]] double terms_counted() const { return weight_.terms_counted(); }
  [[nodiscard]] double bounds_given() const { return bounds_given_; }

  // How many cases there would be, if each asked all that any has asked so far.
  [[nodiscard]] double most_cases() const { return most_cases_; }
  // Whether some case has needed every die.
  [[nodiscard]] bool is_read_whole() const { return is_read_whole_; }

 private:
  [[nodiscard]] Number number_on(int face) const {
    return pool_.faces->totals()[static_cast<std::size_t>(face)].numerator();
  }
  [[nodiscard]] int dice_below(std::size_t face, IndexRange places);
  [[nodiscard]] IndexRange possible_answers(const Question& question) const;
  [[nodiscard]] int answer(const Question& question);
  void count_question(const Question& question);
  void note(const Reads& reads);

  roll::SortedPool pool_;
  CaseTree& tree_;
  const Cursor& cursor_;
  RollSet rolls_;
  std::uint64_t case_number_ = 0;

  Reads reads_;
  Reads reads_of_step_;
  std::uint64_t step_ = 0;

  roll::CaseWeight weight_;
  double bounds_given_ = 0;

  // The questions on which rolls have differed.
  IndexMap questions_;
  std::size_t places_asked_ = 0;
  std::size_t faces_asked_ = 0;
  double most_cases_ = 1;
  bool is_read_whole_ = false;
};

}  // namespace pipsum::anydice

#include "anydice/vm/joined_rolls.h"

#include <algorithm>
#include <tuple>

namespace pipsum::anydice {
namespace {

using Element = JoinedRolls::Element;

// Neighbouring dice of one pool are counted in one question.
Number count_among(std::span<const Element> elements, Operator comparison, Number number) {
  Number count = 0;
  for (std::size_t i = 0; i < elements.size();) {
    const auto& [offset, roll, place] = elements[i++];
    Number shifted = 0;
    if (roll == nullptr || __builtin_sub_overflow(number, offset, &shifted)) {
      // No die takes an element as far as a difference that overflows.
      count += compare(comparison, offset, number);
      continue;
    }
    IndexRange places{place, place};
    for (; i < elements.size() && elements[i].roll == roll && elements[i].number == offset; ++i) {
      const int next = elements[i].place;
      if (next != places.first - 1 && next != places.last + 1) break;
      places.include({next, next});
    }
    count += roll->count(places, comparison, shifted);
  }
  return count;
}

}  // namespace

void JoinedRolls::sort(bool highest_first) {
  unsorted_ = 0;
  unsorted_end_ = size();
  highest_first_ = highest_first;
}

void JoinedRolls::reverse() {
  std::ranges::reverse(elements_);
  unsorted_ = size() - std::exchange(unsorted_end_, size() - unsorted_);
  highest_first_ = !highest_first_;
}

const Element& JoinedRolls::at(std::size_t position) {
  while (position >= unsorted_ && position < unsorted_end_ && unsorted_end_ - unsorted_ > 1)
    sort_one(position - unsorted_ <= unsorted_end_ - 1 - position);
  return elements_[position];
}

Number JoinedRolls::count(Operator comparison, Number number) const {
  return count_among(elements_, comparison, number);
}

void JoinedRolls::read_all(std::vector<Number>& numbers) {
  for (auto& [number, roll, place] : elements_) {
    if (roll != nullptr) number += std::exchange(roll, nullptr)->at(place);
  }
  numbers.resize(size());
  for (std::size_t position = 0; position < size(); ++position)
    numbers[position] = at(position).number;
}

std::vector<Number> JoinedRolls::name() const {
  std::vector<Number> name(3 * size() + 1);
  auto next = name.begin();
  for (const auto& [number, roll, place] : elements_) {
    *next++ = number;
    *next++ = reinterpret_cast<std::intptr_t>(roll);
    *next++ = roll != nullptr ? place : 0;
  }
  *next = static_cast<Number>((unsorted_ * (kLongest + 1) + unsorted_end_) * 2 +
                              (highest_first_ ? 1 : 0));
  return name;
}

// Asks the element that could be the most extreme whether it is, until one is.
void JoinedRolls::sort_one(bool is_at_front) {
  const bool wants_highest = is_at_front == highest_first_;
  const Operator beats = wants_highest ? Operator::greater : Operator::less;
  const std::span rest = std::span(elements_).subspan(unsorted_, unsorted_end_ - unsorted_);
  const auto from_end = [&](std::size_t i) -> Element& {
    return rest[is_at_front ? i : rest.size() - 1 - i];
  };
  std::size_t best = 0;
  Number extreme = 0;
  do {
    for (std::size_t i = 0; i < rest.size(); ++i) {
      const auto& [number, roll, place] = from_end(i);
      const Number bound = number + (roll != nullptr ? roll->bound_at(place, wants_highest) : 0);
      if (i > 0 && compare(beats, bound, extreme) == 0) continue;
      best = i;
      extreme = bound;
    }
  } while (count_among({&from_end(best), 1}, Operator::equal, extreme) == 0);
  // None beats it, but that must be asked: forks match by the questions that were put below them.
  std::ignore = count_among(rest, beats, extreme);

  for (; best > 0; --best) from_end(best) = from_end(best - 1);
  from_end(0) = {extreme};
  if (is_at_front) {
    ++unsorted_;
  } else {
    --unsorted_end_;
  }
}

}  // namespace pipsum::anydice

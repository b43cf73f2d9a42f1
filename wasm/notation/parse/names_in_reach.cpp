#include "notation/parse/names_in_reach.h"

#include <ranges>

namespace pipsum::notation {

std::optional<std::size_t> NamesInReach::find(Span word) const {
  if (names_.empty()) return {};
  budget_.check_deadline(10 * (names_.size() + word.end - word.start));
  const std::u16string key = small_letters(scanner_.folded(word));
  // The last first: the `face` of an inner `each` hides that of an outer one.
  for (const Entry& name : std::views::reverse(names_))
    if (name.key == key) return name.variable;
  return {};
}

std::vector<Span> NamesInReach::prefixes_of(Span word) const {
  std::vector<Span> prefixes;
  const std::u16string key = small_letters(scanner_.folded(word));
  for (const Entry& name : names_)
    if (key.starts_with(name.key)) prefixes.push_back({word.start, word.start + name.key.size()});
  sort_by_total(prefixes, [](Span prefix) { return -Rational(prefix.end); }, budget_);
  return prefixes;
}

std::size_t NamesInReach::add(std::u16string_view name, Span word) {
  if (std::ssize(names_) == kMaxNames)
    throw Error(ErrorCode::limit, Phrase("too-many-names", {kMaxNames}), word);
  names_.push_back({small_letters(name), variables_.size(), part_.number});
  variables_.push_back({word});
  return variables_.size() - 1;
}

void NamesInReach::bring_back(std::size_t variable) {
  const std::u16string key = std::ranges::find(names_, variable, &Entry::variable)->key;
  std::erase_if(names_,
                [&](const Entry& name) { return name.variable > variable && name.key == key; });
}

void NamesInReach::note_read(std::size_t variable, Span place) {
  Variable& name = variables_[variable];
  ++name.reads;
  name.last_read = place.start;
  if (std::ranges::find(names_, variable, &Entry::variable)->part != part_.number)
    name.is_repeated = true;
}

NamesInReach::Part NamesInReach::enter_block() {
  return std::exchange(part_, {part_.number, names_.size(), variables_.size()});
}

NamesInReach::Part NamesInReach::enter_repetition() {
  return std::exchange(part_, {++parts_, part_.first_name, part_.first_variable});
}

void NamesInReach::leave(const Part& outer, bool forgets_names) {
  if (forgets_names) names_.resize(part_.first_name);
  part_ = outer;
}

bool NamesInReach::has_read_own_since(std::size_t place) const {
  return std::ranges::any_of(std::span(names_).subspan(part_.first_name), [&](const Entry& name) {
    return variables_[name.variable].last_read >= place;
  });
}

}  // namespace pipsum::notation

#include "notation/texts.h"

#include "core/text.h"

namespace pipsum::notation {

Rational Texts::add(const std::u16string& written, Budget& budget) {
  std::u16string key;
  for (const char16_t unit : small_letters(written)) {
    const char16_t plain = narrow(unit);
    if (plain == u' ' && (key.empty() || key.back() == u' ')) continue;
    // Signs that are the same in a sum, such as × and *, are different symbols on a die.
    key += plain == u' ' || unit >= u'！' ? fold_case(unit) : unit;
  }
  if (key.ends_with(u' ')) key.pop_back();
  budget.check_deadline(20 * (keys_.size() + key.size()));
  const auto place = static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
  if (place == keys_.size()) {
    if (std::ssize(keys_) == kMaxNames)
      throw Error(ErrorCode::limit, Phrase("too-many-texts", {kMaxNames}));
    keys_.push_back(std::move(key));
    spellings.push_back(written);
  }
  return Rational::text(place);
}

std::int64_t Texts::count_symbols(Rational face, std::span<const Rational> targets,
                                  Budget& budget) const {
  std::int64_t count = 0;
  for (std::u16string_view rest = face.is_text() ? key_of(face) : u""; !rest.empty();) {
    const std::u16string_view symbol = rest.substr(0, rest.find(u' '));
    rest.remove_prefix(std::min(rest.size(), symbol.size() + 1));
    const auto is_symbol = [&](Rational target) {
      return target.is_text() && key_of(target) == symbol;
    };
    if (std::ranges::any_of(targets, is_symbol)) ++count;
    budget.check_deadline(symbol.size() + 20 * targets.size());
  }
  return count;
}

}  // namespace pipsum::notation

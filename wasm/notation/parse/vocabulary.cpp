#include "notation/parse/vocabulary.h"

#include <array>

namespace pipsum::notation {
namespace {

constexpr std::size_t kAnyNumber = std::numeric_limits<std::size_t>::max();

constexpr auto kFunctions = std::to_array<FunctionName>({
    {u"floor", Function::floor, 1, 1},
    {u"ceil", Function::ceil, 1, 1},
    {u"round", Function::round, 1, 1},
    {u"trunc", Function::trunc, 1, 1},
    {u"abs", Function::abs, 1, 1},
    {u"min", Function::min, 1, kAnyNumber},
    {u"max", Function::max, 1, kAnyNumber},
    {u"joint", Function::joint, 2, 2, u"p = 2d6, joint(highest(p), p)"},
    {u"size", Function::size, 1, 1, u"size(3d6!)"},
    {u"count", Function::count, 2, 2, u"count(6d10, >= 8)"},
    {u"match", Function::match, 1, 1, u"match(5d6)"},
    {u"sets", Function::sets, 1, 2, u"sets(7d6, 3)"},
    {u"distinct", Function::distinct, 1, 1, u"distinct(4d6)"},
    {u"straight", Function::straight, 1, 1, u"straight(5d6)"},
    {u"wins", Function::wins, 2, 2, u"wins(3d6, 2d6)"},
    {u"highest", Function::highest, 1, 2, u"highest(4d6, 3)"},
    {u"lowest", Function::lowest, 1, 2, u"lowest(4d6, 3)"},
    {u"cancel", Function::cancel, 2, 2, u"cancel(4d6, 2d6)"},
    {u"each", Function::each, 2, 2, u"each(5d10, face >= 7)"},
    {u"byface", Function::byface, 2, 2, u"byface(5d10, face * copies)"},
    {u"draw", Function::draw, 2, 3, u"draw(5, d{1..13:4})"},
});

constexpr auto kKeywords = std::to_array<std::u16string_view>(
    {u"if", u"then", u"else", u"and", u"or", u"not", u"in", u"is", u"even", u"odd", u"prime",
     u"given", u"repeat", u"until", u"turns"});

}  // namespace

const FunctionName* function_named(std::u16string_view word) {
  for (const FunctionName& name : kFunctions)
    if (name.word == word) return &name;
  return nullptr;
}

bool is_keyword(std::u16string_view word) { return std::ranges::count(kKeywords, word) > 0; }

}  // namespace pipsum::notation

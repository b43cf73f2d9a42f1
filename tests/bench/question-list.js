// Each roll, and the same question for icepool_peer.py.

export const LARGE_QUESTIONS = {
  'match(100d10)': 'd(10).pool(100).largest_count()',
  'straight(40d20)': 'd(20).pool(40).largest_straight()',
  'match(23d365)': 'd(365).pool(23).largest_count()',
  'distinct(50d20)': 'd(20).pool(50).unique().size()',
  'highest(cancel(20d6, 20d6))': '(d(6).pool(20) - d(6).pool(20)).highest(1).sum()',
  'wins(12d10, 12d10)': "d(10).pool(12).sort_pair('>', d(10).pool(12)).size()",
  'match(draw(100, d{1..13:24}))': 'Deck(range(1, 14), times=24).deal(100).largest_count()',
};

// Up to 15 dice or cards, and five names.
export const TABLE_QUESTIONS = {
  'r = d20, if r = 20 then 2d8+4 else if r+7 >= 15 then d8+4 else 0':
    'd(20).map(lambda r: 2 @ d(8) + 4 if r == 20 else d(8) + 4 if r + 7 >= 15 else 0)',
  '3#(r = 2d20kh1, if r = 20 then 4d6+5 else if r >= 9 then 2d6+5)':
    '3 @ d(20).highest(2, 1).map(lambda r: 4 @ d(6) + 5 if r == 20 else 2 @ d(6) + 5 if r >= 9 else 0)',
  'dmg = 8d6, save = d20, if save + 3 >= 15 then dmg // 2 else dmg':
    'combine(lambda dmg, save: dmg // 2 if save + 3 >= 15 else dmg, 8 @ d(6), d(20))',
  'hits = 5d6cs>=3, wounds = (hits)d6cs>=4, (wounds)d6cs<=4 given hits >= 1':
    '(5 @ (d(6) >= 3)).reroll([0], depth="inf") @ (d(6) >= 4) @ (d(6) <= 4)',
  'a = 3d6, b = 3d6, c = 3d6, e = 3d6, f = 3d6, (a > b) + (b > c) + (c > e) + (e > f) + (f > a)':
    'combine(lambda a, b, c, e, f: (a > b) + (b > c) + (c > e) + (e > f) + (f > a), *[3 @ d(6)] * 5)',
  'a = 2d6, b = 2d6, c = 2d6, e = 2d6, f = 2d6, max(a, b, c, e, f) - min(a, b, c, e, f)':
    'listed((2 @ d(6)).pool(5), lambda p: p[-1] - p[0])',
  'a = 3d6, b = 3d6, c = 3d6, e = 3d6, f = 3d6, a + b + c + e + f given max(a, b, c, e, f) >= 15':
    'listed((3 @ d(6)).pool(5), lambda p: sum(p) if p[-1] >= 15 else Reroll)',
  'p = 5d6, match(p) = 3 and sets(p) = 2':
    'd(6).pool(5).all_counts().map(lambda c: c == (3, 2), star=False)',
  'p = 6d6, count(p, {1,5}) = 0 and match(p) < 3 and sets(p) < 3':
    'listed(d(6).pool(6), lambda p: not {1, 5} & set(p) and max(map(p.count, p)) < 3 and len(set(p)) > 3)',
  'p = 15d10, match(p) >= 4 and straight(p) >= 5 and count(p, >= 8) >= 4':
    'figures(lambda p: (p.largest_count(), p.largest_straight(), p.keep_outcomes([8, 9, 10]).size()), d(10).pool(15)).map(lambda m, s, c: m >= 4 and s >= 5 and c >= 4)',
  'p = 15d10, highest(p, 3) + match(p) - distinct(p)':
    'figures(lambda p: (p.highest(3).sum(), p.largest_count(), p.unique().size()), d(10).pool(15)).map(lambda h, m, u: h + m - u)',
  'p = 12d10, count(p, >= 6) + count(p, 10) // 2 * 2 given count(p, 1) <= 2':
    'figures(lambda p: (p.keep_outcomes(range(6, 11)).size(), p.keep_outcomes([10]).size(), p.keep_outcomes([1]).size()), d(10).pool(12)).map(lambda hits, tens, ones: hits + tens // 2 * 2 if ones <= 2 else Reroll)',
  'p = 15d10, count(p, highest(p))': 'd(10).pool(15).highest_outcome_and_count().marginals[1]',
  'p = 10d20, highest(p) - lowest(p)':
    'figures(lambda p: (p.highest(1).sum(), p.lowest(1).sum()), d(20).pool(10)).map(lambda high, low: high - low)',
  'p = 10d6, p given straight(p) >= 5':
    'listed(d(6).pool(10), lambda p: sum(p) if {2, 3, 4, 5} <= set(p) and {1, 6} & set(p) else Reroll)',
  'highest(byface(10d10, face * copies))':
    'listed(d(10).pool(10), lambda p: max(face * p.count(face) for face in p))',
  'byface(15d6, if copies >= 3 then face * (copies - 2))':
    'listed(d(6).pool(15), lambda p: sum(face * max(0, p.count(face) - 2) for face in set(p)))',
  'each(7d6, if face = 6 then d6 + 1 else face >= 4)':
    '7 @ d(6).map(lambda face: d(6) + 1 if face == 6 else int(face >= 4))',
  'match(5d6 + 5d8 + 5d10)': 'Pool([d(6)] * 5 + [d(8)] * 5 + [d(10)] * 5).largest_count()',
  'straight(12d10ro1kh7)': 'd(10).reroll([1], depth=1).pool(12).highest(7).largest_straight()',
  // Icepool's sort_pair disagrees with listing every roll when the smaller pool comes first.
  'a = 8d6, b = 7d6, wins(a, b) - wins(b, a)':
    "figures(lambda a, b: (a.sort_pair('>', b).size(), a.sort_pair('<', b).size()), d(6).pool(8), d(6).pool(7)).map(lambda won, lost: won - lost)",
  'a = 8d10, b = 7d10, count(a, > highest(b))':
    'd(10).highest(7, 1).map(lambda best: 8 @ (d(10) > best))',
  'a = 8d6, b = 7d6, highest(cancel(a, b)) - highest(cancel(b, a))':
    'figures(lambda a, b: ((a - b).highest(1).sum(), (b - a).highest(1).sum()), d(6).pool(8), d(6).pool(7)).map(lambda ours, theirs: ours - theirs)',
  'p = draw(7, d{1..13:4}), match(p) >= 3 and sets(p) >= 2 or straight(p) >= 5':
    'figures(lambda p: (p.largest_count(), p.keep_counts(">=", 2).unique().size(), p.largest_straight()), cards().deal(7)).map(lambda m, sets, s: m >= 3 and sets >= 2 or s >= 5)',
  'a = draw(5, d{1..13:4}), b = draw(5, d{1..13:4}, a), match(a) > match(b)':
    'figures(lambda hands: (hands[0].largest_count(), hands[1].largest_count()), cards().deal((5, 5))).map(lambda a, b: a > b)',
  'coins = 5, repeat coins = coins + d6 - d6 until coins <= 0 or coins >= 20, coins':
    'Die([5]).map(lambda coins: coins + d(6) - d(6) if 0 < coins < 20 else coins, repeat="inf")',
};

// As small, but with so many cases or states that they miss the target.
export const HARD_QUESTIONS = {
  'p = 15d20, p + match(p)':
    'figures(lambda p: (p.sum(), p.largest_count()), d(20).pool(15)).map(lambda total, most: total + most)',
  'a = 3d6, b = 3d6, c = 3d6, e = 3d6, f = 3d6, {a, b, c, e, f}kh3 given a + b + c + e + f >= 55':
    'listed((3 @ d(6)).pool(5), lambda p: sum(p[2:]) if sum(p) >= 55 else Reroll)',
  'a = d20, b = d20, c = d20, e = d20, f = d20, a*b + b*c + c*e + e*f + f*a':
    'combine(lambda a, b, c, e, f: a*b + b*c + c*e + e*f + f*a, *[d(20)] * 5)',
  'p = 15d6, 2#count(p, d6)': 'listed(d(6).pool(15), lambda p: 2 @ d(6).map(lambda t: p.count(t)))',
  'p = 12d10, count(p, > p / size(p))':
    'listed(d(10).pool(12), lambda p: sum(12 * face > sum(p) for face in p))',
};

"""Times Icepool on one expression, once. Usage: icepool_peer.py EXPRESSION; prints JSON."""

import json
import sys
import time

import icepool


def figures(read, *pools):
    """The joint distribution of the figures that `read` takes from the same pools."""
    return icepool.multiset_function(read)(*pools)


def listed(pool, score):
    """Scores every sorted roll, for what Icepool has no evaluator."""
    return pool.expand().map(score, star=False)


def cards():
    return icepool.Deck(range(1, 14), times=4)


def battle(attackers, defenders):
    """The armies that are left when one side has none, as in Risk."""

    def won_by(ours, theirs):
        # sort_pair disagrees with listing every roll when the smaller pool comes first.
        a, b = icepool.d6.pool(ours), icepool.d6.pool(theirs)
        return (a.sort_pair(">", b) if ours >= theirs else b.sort_pair("<", a)).size()

    wins = {(a, b): won_by(a, b) for a in (1, 2, 3) for b in (1, 2)}

    def fight(a, b):
        pairs = min(a, b, 2)
        if pairs == 0:
            return a, b
        return wins[min(a, 3), min(b, 2)].map(lambda won: (a - (pairs - won), b - won))

    return icepool.Die([(attackers, defenders)]).map(fight, repeat="inf")


def main():
    names = {name: getattr(icepool, name) for name in ("d", "Die", "Deck", "Pool", "Reroll")}
    names |= {helper.__name__: helper for helper in (figures, listed, cards, battle)}
    names["combine"] = icepool.map
    job = compile(sys.argv[1], "<job>", "eval")
    started = time.perf_counter()
    die = eval(job, names)
    milliseconds = 1000 * (time.perf_counter() - started)
    total = str(die.denominator())
    chances = [[int(outcome), str(ways), total] for outcome, ways in die.items() if ways]
    print(json.dumps({"time": milliseconds, "chances": chances}))


main()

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


def main():
    names = {name: getattr(icepool, name) for name in ("d", "Die", "Deck", "Pool", "Reroll")}
    names |= {"combine": icepool.map, "figures": figures, "listed": listed, "cards": cards}
    job = compile(sys.argv[1], "<job>", "eval")
    started = time.perf_counter()
    die = eval(job, names)
    milliseconds = 1000 * (time.perf_counter() - started)
    total = str(die.denominator())
    chances = [[int(outcome), str(ways), total] for outcome, ways in die.items() if ways]
    print(json.dumps({"time": milliseconds, "chances": chances}))


main()

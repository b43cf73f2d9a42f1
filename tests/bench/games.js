import { raceIcepool } from './race.js';

// Each roll, and the same game for icepool_peer.py.
raceIcepool('games', {
  'a = 30, b = 30, repeat n = min(a, b, 2), k = wins((min(a, 3))d6, (min(b, 2))d6), a = a - (n - k), b = b - k until a = 0 or b = 0, a - b':
    'battle(30, 30).map(lambda a, b: a - b)',
  'x = 50, repeat x = x + d{-1:19, 1:18} until x = 0 or x = 100, x':
    'Die([50]).map(lambda x, bet: x + bet if 0 < x < 100 else x, Die({-1: 19, 1: 18}), repeat="inf")',
  'hp = 1000, repeat hp = hp - (d8+4) until hp <= 0, turns': '(d(8) + 4).time_to_sum(1000)',
});

import { raceIcepool } from './race.js';

raceIcepool(
  'pools',
  {
    '100d6kh50': 'd(6).highest(100, 50)',
    '100d20kh50': 'd(20).highest(100, 50)',
    '50d100kh10': 'd(100).highest(50, 10)',
    '1000d6kh10': 'd(6).highest(1000, 10)',
    '10d10!!kh5': 'd(10).explode(depth=9).highest(10, 5)',
    '60d20dh20dl20': 'd(20).middle(60, 20)',
    '{20d6+20d8+20d10+20d12}kh20':
      'Pool([d(6)] * 20 + [d(8)] * 20 + [d(10)] * 20 + [d(12)] * 20).highest(20).sum()',
  },
  { mean: 200, lowest: 40, options: { explodeDepth: 9 } },
);

/** The rolls of each example, by section. Their words are in the catalogue, under the same keys. */
export const GUIDE_EXAMPLES = {
  games: {
    abilityScores: ['4d6kh3', '3d6'],
    advantage: ['d20adv', 'd20', 'd20dis'],
    weapons: ['2d6', 'd12', '3d4'],
    fate: ['4dF+2'],
    savageWorlds: ['{d8!!, d6!!}kh1'],
    worldOfDarkness: ['5d10cs>=8!'],
    growingPool: ['4d6cs>=5', '6d6cs>=5', '8d6cs>=5', '10d6cs>=5'],
    risk: ['3d6kh1 > 2d6kh1'],
  },
  classics: {
    sicherman: ['d{1,2,2,3,3,4} + d{1,3,4,5,6,8}', '2d6'],
    deMere: ['4d6cs6 >= 1', '(24#2d6=12) >= 1'],
    newtonPepys: ['6d6cs6 >= 1', '12d6cs6 >= 2', '18d6cs6 >= 3'],
  },
  notation: {
    sums: ['2d6+d4-1'],
    specialDice: ['d%'],
    digits: ['d66'],
    loaded: ['3d{0:4,1:6}'],
    rolledCount: ['(d4)d6'],
    repeat: ['6#4d6kh3'],
    keep: ['5d6kl2'],
    drop: ['5d6dh1dl1'],
    reroll: ['4d6rr1'],
    rerollOnce: ['2d6ro<=2'],
    explode: ['3d6!'],
    compound: ['3d6!!kh1'],
    penetrate: ['d6!p'],
    clamp: ['3d6min2'],
    count: ['6d10cs>=8'],
    failures: ['6d10cs>=8f1'],
    group: ['{d4,d6,d8}kh2'],
    arithmetic: ['floor(8d6/2)'],
    compare: ['d20+5 >= 15'],
    between: ['5 <= 2d6 <= 9'],
    pasted: ['/roll 2d6+3 # fire'],
  },
};

export type GuideSection = keyof typeof GUIDE_EXAMPLES;

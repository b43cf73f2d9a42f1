export const pictures = {
  outcomes: 'Chance of each outcome',
  pairs: 'Chance of each pair',
  describe: (title: string, rolls: string) => `${title}: ${rolls}. The arrow keys read it.`,
  enterOpens: 'Enter opens a value.',
  pickValue: 'Pick a value to open it.',
  pickCell: 'Pick a cell to open it.',
  scrolls: 'The table scrolls to show the rest.',
  back: 'Back to the sweep',
  page: (title: string, first: string, last: string, all: string) =>
    `${title}: ${first}–${last} of ${all}`,
  pages: (title: string, roll: string) => `Pages of ${title} in ${roll}`,
  others: (count: string) => `${count} other outcomes`,
  shades: 'A stronger colour is likelier. The bars are each value’s own chances.',
  thinned: 'Each cell is the likeliest pair among its neighbours.',
  withSpread: 'Mean and spread',
};

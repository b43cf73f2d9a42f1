// What the notation does with texts: named outcomes, and the symbols on a face.

export class Text {
  constructor(spelling) {
    this.symbols = spelling.normalize('NFKC').toLowerCase().match(/\S+/g) ?? [];
  }

  /** Equal for texts that differ only in letter case, full-width forms and white space. */
  toString() {
    return `"${this.symbols.join(' ')}"`;
  }
}

export const isText = (value) => value instanceof Text;

/** How many of the targets' symbols a face shows. Only a text of one symbol stands for a symbol. */
export function symbolsShown(face, targets) {
  const wanted = targets.filter((target) => isText(target) && target.symbols.length === 1);
  const isWanted = (symbol) => wanted.some(({ symbols }) => symbols[0] === symbol);
  return isText(face) ? face.symbols.filter(isWanted).length : 0;
}

/** The names of the outcomes, in the order and the spelling in which the roll first has them. */
export function namesIn(roll, outcomes) {
  const spellings = Array.from(roll.matchAll(/"(.*?)"/g), ([, spelling]) => spelling);
  const keys = spellings.map((spelling) => String(new Text(spelling)));
  const possible = new Set(outcomes.map(String));
  return spellings.filter((_, i) => possible.has(keys[i]) && keys.indexOf(keys[i]) === i);
}

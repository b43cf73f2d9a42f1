import { range } from 'd3-array';
import { nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../i18n/numbers.js';
import { PICTURE_WORDS } from '../../i18n/picture-words.js';
import { LONGEST_NAME, shortened } from '../../i18n/text.js';
import type { Words } from '../../i18n/words.js';
import { pageEnd, pager, pageStart, ROWS_PER_PAGE } from '../../ui/pager.js';

/** Where the reader is in a picture or a table. The page that holds it is the one shown. */
export interface Place {
  row: number;
  column: number;
}

// Kept with the result and not the element, so that a place outlasts a visit to a sweep's member,
// and a saved picture is of the page in view.
const places = { picture: new WeakMap<object, Place>(), table: new WeakMap<object, Place>() };

export function placeIn(view: keyof typeof places, result: object, start?: Place): Place {
  const place = places[view].get(result) ?? start ?? { row: 0, column: 0 };
  places[view].set(result, place);
  return place;
}

/** One direction of a picture or a table, which may not fit on one page. */
export class Paging {
  constructor(
    readonly place: Place,
    readonly along: keyof Place,
    private readonly axis: { title: string; size: number },
    private readonly perPage = ROWS_PER_PAGE,
  ) {}

  get first(): number {
    return pageStart(this.place[this.along], this.perPage);
  }

  get indices(): number[] {
    return range(this.first, pageEnd(this.first, this.axis.size, this.perPage));
  }

  /** Says which part is shown; nothing when it all is. */
  describe({ locale }: Words): string[] {
    const { title, size } = this.axis;
    const [first, last] = [this.first + 1, pageEnd(this.first, size, this.perPage)];
    return size > this.perPage
      ? [
          PICTURE_WORDS[locale].page(
            title,
            formatNumber(first),
            formatNumber(last),
            formatNumber(size),
          ),
        ]
      : [];
  }

  /** `whose` tells its buttons from those of other rolls and views. */
  render(whose: string, words: Words, onTurn: () => void): TemplateResult | typeof nothing {
    const [text] = this.describe(words);
    if (!text) return nothing;
    const { title, size } = this.axis;
    return pager(
      PICTURE_WORDS[words.locale].pages(title, shortened(whose, LONGEST_NAME)),
      { first: this.first, rows: size, size: this.perPage, text },
      words,
      (first) => {
        this.place[this.along] = first;
        onTurn();
      },
    );
  }
}

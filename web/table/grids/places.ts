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

const UNITS = {
  rows: { along: 'row', perPage: ROWS_PER_PAGE },
  columns: { along: 'column', perPage: ROWS_PER_PAGE },
  outcomes: { along: 'row', perPage: 12 },
  // Enough for the days of a year. With more, the mouse could not reach each on a laptop's chart.
  values: { along: 'column', perPage: 400 },
} as const;

/** One direction of a picture or a table, which may not fit on one page. */
export class Paging {
  readonly perPage: number;

  constructor(
    readonly place: Place,
    private readonly unit: keyof typeof UNITS,
    private readonly size: number,
  ) {
    this.perPage = UNITS[unit].perPage;
  }

  /** Where the reader is. */
  get index(): number {
    return this.place[UNITS[this.unit].along];
  }

  set index(index: number) {
    this.place[UNITS[this.unit].along] = index;
  }

  get first(): number {
    return pageStart(this.index, this.perPage);
  }

  get indices(): number[] {
    return range(this.first, pageEnd(this.first, this.size, this.perPage));
  }

  /** Says which part is shown; nothing when it all is. */
  describe({ locale }: Words): string[] {
    const { page, units } = PICTURE_WORDS[locale];
    const { first, size, perPage } = this;
    const shown = `${formatNumber(first + 1)}–${formatNumber(pageEnd(first, size, perPage))}`;
    return size > perPage ? [page(units[this.unit], shown, formatNumber(size))] : [];
  }

  /** `whose` tells its buttons from those of other rolls and views. */
  render(whose: string, words: Words, onTurn: () => void): TemplateResult | typeof nothing {
    const [text] = this.describe(words);
    if (!text) return nothing;
    const { pages, units } = PICTURE_WORDS[words.locale];
    return pager(
      pages(units[this.unit], shortened(whose, LONGEST_NAME)),
      { first: this.first, rows: this.size, size: this.perPage, text },
      words,
      (first) => {
        this.index = first;
        onTurn();
      },
    );
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Series } from '../../chart/data/settings.js';
import { sentences } from '../../i18n/text.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { ROWS_PER_PAGE } from '../../ui/pager.js';
import './grid-table.js';
import type { Grid } from './grid.js';
import { jointGrid } from './joint-grid.js';
import { type Place, placeIn } from './places.js';
import { memberList } from './sweep-grids.js';

// A table of pairs with more rows or columns than this opens at its likeliest.
const FEW = 2 * ROWS_PER_PAGE;

/** The table of a sweep or of `joint`. Emits `member` with the values of one that is picked. */
@define('pipsum-roll-grid')
export class RollGrid extends Component {
  @property({ attribute: false }) series!: Series;

  protected override render(): TemplateResult | typeof nothing {
    const { series, words } = this;
    const {
      sweep,
      result: { joint },
    } = series;
    if (sweep) return this.renderGrid(memberList(series, sweep, words), placeIn('table', sweep));
    if (!joint) return nothing;
    const [row, column] = joint.pairAt(joint.pairs.firstMode);
    const start = {
      row: joint.first.size > FEW ? row : 0,
      column: joint.second.size > FEW ? column : 0,
    };
    return this.renderGrid(jointGrid(joint, series.name, words), placeIn('table', joint, start));
  }

  private renderGrid(grid: Grid, place: Place): TemplateResult {
    return html`<div class="stack">
      <pipsum-grid
        .words=${this.words}
        .grid=${grid}
        .place=${place}
        .name=${this.series.name}
        @member=${({ detail }: CustomEvent<string>) => this.emit('member', detail)}
      ></pipsum-grid>
      <p class="small">${sentences(...grid.remarks, this.words.table.rounding)}</p>
    </div>`;
  }
}

import { sum } from 'd3-array';
import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Result } from '../engine/results/result.js';
import {
  formatFigure,
  formatMeanFraction,
  formatMedian,
  formatNumber,
  formatTotal,
  scientific,
} from '../i18n/numbers.js';
import { Clipboard } from '../ui/clipboard.js';
import { Component } from '../ui/component.js';
import { define } from '../ui/define.js';
import { countStyles, renderCount } from './count.js';

/** The figures that sum up one result. */
@define('pipsum-figures')
export class Figures extends Component {
  static override styles = [
    Component.styles,
    countStyles,
    css`
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(max(130px, 22%), 1fr));
        gap: 12px 16px;
      }
      dt {
        color: var(--muted);
        font-size: 13px;
      }
      dd {
        display: inline-block;
        max-width: 100%;
        font-size: 17px;
        font-weight: 600;
        font-variant-numeric: tabular-nums;
        overflow-wrap: anywhere;
      }
      .fraction {
        color: var(--muted);
        font-size: 14px;
        font-weight: 400;
      }
      .count {
        flex-wrap: wrap;
      }
    `,
  ];

  @property({ attribute: false }) result: Result | undefined;

  private readonly clipboard = new Clipboard(this);

  protected override render(): TemplateResult | typeof nothing {
    const { result, words } = this;
    if (!result) return nothing;
    const { figures } = words;
    const { count, log10 } = result.allRolls;
    const entries = [
      [figures.mean, formatFigure(result.mean), formatMeanFraction(result)],
      [figures.standardDeviation, formatFigure(result.standardDeviation)],
      [figures.variance, formatFigure(result.variance)],
      [figures.median, formatMedian(result)],
      [figures.mode, this.describeModes(result)],
      [figures.range, words.common.range(formatTotal(result.min), formatTotal(result.max))],
      [figures.totals, formatNumber(result.size)],
      [
        figures.allRolls,
        count === undefined
          ? log10 === -Infinity
            ? figures.tooManyToCount
            : `≈ ${scientific(log10, 4)}`
          : renderCount('all', count, this.clipboard, words),
      ],
    ];
    return html`<dl>
        ${entries.map(
          ([name, value, fraction]) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${value}</dd>
              ${fraction ? html`<dd class="fraction">${fraction}</dd>` : nothing}
            </div>`,
        )}
      </dl>
      ${this.clipboard.render(words)}`;
  }

  private describeModes(result: Result): string {
    const { figures, common } = this.words;
    if (!result.modesResolved) return figures.tooClose;
    const runs = result.modeRuns;
    const count = sum(runs, ({ from, to }) => to - from);
    const [first = '', last = ''] = [runs[0]?.from ?? 0, (runs.at(-1)?.to ?? 1) - 1].map((index) =>
      formatTotal(result.outcomeAt(index)),
    );
    if (count <= 2) return count === 1 ? first : figures.twoModes(first, last);
    return runs.length === 1
      ? common.range(first, last)
      : figures.manyModes(formatNumber(count), first);
  }
}

import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Result } from '../engine/result.js';
import { formatFigure, formatNumber, scientific } from '../i18n/numbers.js';
import { Clipboard } from '../ui/clipboard.js';
import { define } from '../ui/define.js';
import { Part } from '../ui/part.js';
import { countStyles, renderCount } from './count.js';

/** The figures that sum up one result. */
@define('pipsum-figures')
export class Figures extends Part {
  static override styles = [
    Part.styles,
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
        font-size: 17px;
        font-weight: 600;
        font-variant-numeric: tabular-nums;
        overflow-wrap: anywhere;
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
      [figures.mean, formatFigure(result.mean)],
      [figures.standardDeviation, formatFigure(result.standardDeviation)],
      [figures.variance, formatFigure(result.variance)],
      [figures.median, formatNumber(result.median)],
      [figures.mode, this.describeModes(result)],
      [figures.range, words.common.range(formatNumber(result.min), formatNumber(result.max))],
      [figures.totals, formatNumber(result.size)],
      [
        figures.allRolls,
        count === undefined
          ? `≈ ${scientific(log10, 4)}`
          : renderCount('all', count, this.clipboard, words),
      ],
    ];
    return html`<dl>
        ${entries.map(
          ([name, value]) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${this.clipboard.render(words)}`;
  }

  private describeModes(result: Result): string {
    const [first, last] = [
      formatNumber(result.modeAt(0)),
      formatNumber(result.modeAt(result.modeCount - 1)),
    ];
    if (result.modeCount === 1) return first;
    return (result.modeCount === 2 ? this.words.figures.twoModes : this.words.common.range)(
      first,
      last,
    );
  }
}

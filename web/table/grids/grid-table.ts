import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { writeMember } from '../../chart/data/members.js';
import { PICTURE_WORDS } from '../../i18n/picture-words.js';
import { LONGEST_NAME, shortened } from '../../i18n/text.js';
import { Component } from '../../ui/component.js';
import { movedCursor } from '../../ui/cursor.js';
import { define } from '../../ui/define.js';
import { OverflowWatcher } from '../../ui/overflow.js';
import { cornerOf, type Grid, type GridAxis } from './grid.js';
import { Paging, type Place } from './places.js';

/** With any more of the accent behind it, text would be too faint in dark mode. */
export const STRONGEST_SHADE = 0.5;

const LONGEST_UNWRAPPED = 20;

/** A grid as a table, a page at a time. Emits `member` with the values of one that is picked. */
@define('pipsum-grid')
export class GridTable extends Component {
  static override styles = [
    Component.styles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 4px;
      }
      .table {
        position: relative;
        outline-offset: -2px;
        scroll-padding: 32px 0 0 72px;
      }
      th {
        position: sticky;
        z-index: 1;
        background: var(--surface);
        font-weight: 600;
      }
      thead th {
        top: 0;
        color: var(--muted);
        font-size: 13px;
        padding-block: 2px;
        vertical-align: bottom;
      }
      tbody th {
        padding-block: 0;
      }
      th span {
        display: inline-block;
        width: max-content;
        max-width: min(11em, 24vw);
        overflow-wrap: anywhere;
        white-space: normal;
      }
      tr > :first-child {
        left: 0;
        width: 1%;
      }
      thead th:first-child {
        z-index: 2;
      }
      td {
        print-color-adjust: exact;
      }
      .opens {
        padding: 0;
      }
      .opens button {
        justify-content: end;
        width: 100%;
        min-width: 40px;
        min-height: var(--row-height, 30px);
        padding: 0 10px;
        border: none;
        border-radius: 0;
        background: none;
        font: inherit;
        outline-offset: -2px;
      }
      .opens button:hover,
      th.opens button {
        text-decoration: underline;
      }
      th.opens button {
        color: var(--accent);
      }
      .wide {
        font-size: 13px;
      }
      .wide :is(th, td):not(.opens),
      .wide button {
        padding-inline: 4px;
      }
      .margin {
        background: var(--sunken);
        font-weight: 600;
      }
      .long {
        white-space: normal;
      }
      .clear {
        color: var(--muted);
      }
      @media (max-width: 520px) {
        .opens button {
          padding-inline: 5px;
        }
      }
      @media print {
        .table {
          overflow: visible;
        }
        .more {
          display: none;
        }
        /* About seven columns fit across a sheet. */
        table {
          zoom: min(1, 7 / var(--columns));
        }
      }
    `,
  ];

  @property({ attribute: false }) grid!: Grid;
  @property({ attribute: false }) place!: Place;
  /** The roll's text. */
  @property() name = '';

  private readonly overflow = new OverflowWatcher(this, () =>
    this.renderRoot.querySelector('.table'),
  );

  override focus(): void {
    const cell = this.renderRoot.querySelector<HTMLElement>('button[tabindex="0"]');
    cell?.focus();
  }

  protected override render(): TemplateResult {
    const { grid, place, words } = this;
    const caption = `${grid.title}: ${shortened(this.name, LONGEST_NAME)}`;
    const down = new Paging(place, 'rows', grid.rows.size);
    const across = new Paging(place, 'columns', grid.columns.size);
    const withMargin = ({ indices }: Paging, { size }: GridAxis): number[] =>
      grid.hasMargins ? [...indices, size] : indices;
    const columns = withMargin(across, grid.columns);
    const heading = (text: string): TemplateResult =>
      html`<span>${shortened(text, LONGEST_NAME)}</span>`;
    const pagers = [down, across]
      .map((paging) => paging.render(caption, words, () => this.requestUpdate()))
      .filter((pager) => pager !== nothing);
    return html`${pagers.length > 0 ? html`<div class="row apart">${pagers}</div>` : nothing}
      <div class="table" role="group" aria-label=${caption} tabindex="0">
        <table
          class=${columns.length > 10 ? 'wide' : ''}
          style=${styleMap({ '--columns': columns.length })}
          aria-label=${caption}
        >
          <thead>
            <tr>
              ${[cornerOf(grid), ...columns.map(grid.columns.labelAt)].map((text) => html`<th scope="col">${heading(text)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${withMargin(down, grid.rows).map((row) => {
              const label = grid.rows.labelAt(row);
              const button = this.renderButton(row, -1, label);
              return html`<tr>
                <th scope="row" class=${button ? 'opens' : ''}>${button ?? heading(label)}</th>
                ${columns.map((column) => this.renderCell(row, column))}
              </tr>`;
            })}
          </tbody>
        </table>
      </div>
      ${this.overflow.isOverflowing ? html`<p class="small more" aria-hidden="true">${PICTURE_WORDS[words.locale].scrolls}</p>` : nothing}`;
  }

  private renderCell(row: number, column: number): TemplateResult {
    const { grid } = this;
    const { text, shade } = grid.cellAt(row, column);
    if (row === grid.rows.size || column === grid.columns.size)
      return html`<td class="margin">${text}</td>`;
    const button = this.renderButton(row, column, text);
    const share = (100 * STRONGEST_SHADE * (shade ?? 0)).toFixed(1);
    return html`<td
      class=${classMap({ opens: Boolean(button), clear: Boolean(grid.hasMargins) && shade === undefined, long: text.length > LONGEST_UNWRAPPED })}
      style=${styleMap({ background: `color-mix(in srgb, var(--accent) ${share}%, var(--surface))` })}
    >
      ${button ?? text}
    </td>`;
  }

  /** Only the one at the reader's place is a stop for Tab, and the arrow keys reach the rest. */
  private renderButton(row: number, column: number, text: string): TemplateResult | undefined {
    const { place } = this;
    const member = this.grid.memberAt?.(row, column);
    if (!member) return undefined;
    const isHeading = column < 0;
    const goTo = (to: Partial<Place>): void => {
      Object.assign(place, isHeading ? { row: to.row } : to);
      this.requestUpdate();
    };
    const onKey = async (event: KeyboardEvent): Promise<void> => {
      const across = isHeading ? 1 : this.grid.columns.size;
      const from = row * across + Math.max(0, column);
      const target = movedCursor(event, from, this.grid.rows.size * across, across);
      if (target === undefined) return;
      goTo({ row: Math.floor(target / across), column: target % across });
      await this.updateComplete;
      this.focus();
    };
    const open = (): void => {
      goTo({ row, column });
      this.emit('member', writeMember(member));
    };
    return html`<button
      tabindex=${row === place.row && (isHeading || column === place.column) ? 0 : -1}
      aria-label=${isHeading ? member.name : `${member.name}: ${text}`}
      @keydown=${onKey}
      @click=${open}
    >
      ${text}
    </button>`;
  }
}

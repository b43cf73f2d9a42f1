import { css, html, type LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { PICTURE_WORDS } from '../../i18n/picture-words.js';
import { sentences } from '../../i18n/text.js';
import '../../table/grids/grid-table.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { segments } from '../../ui/segments.js';
import { hasTotals, splitByKind } from '../data/kinds.js';
import type { Series } from '../data/settings.js';
import { outcomeSelect, renderName } from '../panels/panel-parts.js';
import './picture-canvas.js';
import type { PictureCanvas } from './picture-canvas.js';
import type { Picture } from './picture.js';
import { picturesOf } from './pictures.js';

/**
 * The pictures of named outcomes, pairs and sweeps, and the way back from a sweep's member. Emits
 * `member`, `plot` and `outcome` with the reader's choice.
 */
@define('pipsum-pictures')
export class PictureList extends Component {
  static override styles = [
    Component.styles,
    css`
      :host,
      .picture {
        display: flex;
        flex-direction: column;
        gap: 6px;
      }
      .picture {
        flex: 1 0 auto;
      }
      .picture + .picture {
        margin-top: 6px;
        padding-top: 12px;
        border-top: 1px solid var(--line);
      }
      /* Alone in an element of fixed height, a grid scrolls under its headings. */
      .picture:only-child {
        flex: auto;
        min-height: 0;
      }
      pipsum-grid {
        min-height: 0;
      }
      pipsum-picture {
        flex: 1 0 auto;
        height: var(--plot-height, var(--wanted));
        min-height: var(--least);
      }
      .dimmed {
        opacity: 0.35;
      }
      .head .label {
        flex: 1 1 10em;
      }
      .name {
        display: flex;
        gap: 8px;
        align-items: center;
        font-size: 14px;
      }
      .back {
        padding-inline-start: 4px;
      }
      select {
        max-width: 100%;
      }
    `,
  ];

  /** Every roll, of whatever kind. */
  @property({ attribute: false }) series: Series[] = [];
  @property({ type: Boolean }) outOfDate = false;
  /** Without buttons, but for those that reach what does not fit. */
  @property({ type: Boolean }) bare = false;

  private pictures: Picture[] = [];
  // Set until the focus has followed the reader. It has the roll whose member was left, if one was.
  private visit: { slot: number | undefined } | undefined;

  /** What the reader pressed is about to go, so the focus moves to the way back, or back again. */
  moveFocus(): void {
    const open = this.series.filter(({ member }) => member);
    this.visit = { slot: (open.find(({ selected }) => selected) ?? open[0])?.slot };
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('series') || changed.has('words'))
      this.pictures = picturesOf(splitByKind(this.series).others, this.words);
  }

  protected override render(): TemplateResult {
    const members = new Set(this.series.flatMap(({ member }) => member ?? []));
    const back = html`<div class="row">
      <button class="back" @click=${() => this.emit('member')}>
        ${icon('left')}${PICTURE_WORDS[this.words.locale].back}
      </button>
      <strong class="roll whole">${[...members].join('; ')}</strong>
    </div>`;
    return html`${members.size > 0 ? back : nothing}${this.pictures.map((picture, position) => this.renderPicture(picture, position))}`;
  }

  protected override updated(changed: PropertyValues): void {
    const { visit } = this;
    if (!visit || !changed.has('series')) return;
    this.visit = undefined;
    const position = this.pictures.findIndex(({ series }) =>
      series.some(({ slot }) => slot === visit.slot),
    );
    const target = this.renderRoot.querySelector<Partial<LitElement> & HTMLElement>(
      visit.slot === undefined ? '.back' : `#picture-${position}`,
    );
    void Promise.resolve(target?.updateComplete).then(() => target?.focus());
  }

  private renderPicture(picture: Picture, position: number): TemplateResult {
    const { words } = this;
    const { series, title, remarks, grid, pagings } = picture;
    const { pickCell, pickValue } = PICTURE_WORDS[words.locale];
    const [first] = series;
    const hint = first?.sweep && !this.bare ? (grid ? pickCell : pickValue) : '';
    const caption = sentences(...remarks, hint);
    const id = `picture-${position}`;
    const onMember = ({ detail }: CustomEvent<string>): void => this.emit('member', detail);
    const onTurn = (): void => {
      this.requestUpdate();
      this.renderRoot.querySelector<PictureCanvas>(`#${id}`)?.draw();
    };
    return html`<div class="picture">
      ${first && series.length === 1 && this.series.length > 1 ? renderName(first) : nothing}
      <div class="row head">
        <span class="label">${title}</span>
        ${this.outOfDate ? html`<span class="badge">${words.common.outOfDate}</span>` : nothing}
        ${first && this.renderChoice(first, picture)}
      </div>
      ${
        grid
          ? html`<pipsum-grid
              id=${id}
              .words=${words}
              .grid=${grid}
              .place=${pagings[0]?.place}
              .name=${first?.name}
              @member=${onMember}
            ></pipsum-grid>`
          : html`<pipsum-picture
                id=${id}
                class=${this.outOfDate ? 'dimmed' : ''}
                style=${styleMap({ '--wanted': `${picture.height}px`, '--least': `${picture.leastHeight ?? picture.height}px` })}
                .words=${words}
                .look=${this.look}
                .picture=${picture}
                @member=${onMember}
              ></pipsum-picture>
              ${pagings.map((paging) => paging.render(first?.name ?? '', words, onTurn))}`
      }
      ${caption ? html`<p class="small">${caption}</p>` : nothing}
    </div>`;
  }

  private renderChoice({ sweep, result, plot, question }: Series, { grid }: Picture): unknown {
    const { words } = this;
    if (grid && sweep?.names)
      return outcomeSelect(sweep.names, question?.outcome, words, (outcome) =>
        this.emit('outcome', outcome),
      );
    if (!plot || this.bare || !hasTotals(result)) return nothing;
    const { chances, means } = words.outputs.plots;
    return segments(words.outputs.plot, { chances, means }, plot, (chosen) =>
      this.emit('plot', chosen),
    );
  }
}

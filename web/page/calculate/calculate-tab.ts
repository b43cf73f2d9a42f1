import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ChartSettings } from '../../chart/data/settings.js';
import { pictureOfChances } from '../../chart/panels/chart-image.js';
import '../../chart/panels/chart-panel.js';
import { warnOfBareLabel } from '../../engine/results/bare-label.js';
import { define } from '../../ui/define.js';
import { renderLinkProblems } from '../links/link-problems.js';
import { ResultCards } from '../results/result-cards.js';
import { PagePart } from '../shell/page-component.js';
import type { Workspace } from '../shell/workspace.js';
import type { Calculation, Entry } from './calculator-session.js';
import './dice-picker.js';
import './guide.js';
import './head-to-head.js';
import './roll-list.js';
import './throw-box.js';
import type { ThrowRequest } from './thrower.js';

/** The Calculate tab: it lays out the parts, and joins them to the calculation. */
@define('pipsum-calculator')
export class Calculator extends PagePart {
  static override styles = [PagePart.styles, ResultCards.styles];

  // It changes in place, so every render of the parent counts as a change.
  @property({ attribute: false, hasChanged: () => true }) workspace!: Workspace;
  // The roll whose count was being typed when the typing went wrong.
  @state() private faultyCountOf: string | undefined;

  private get calculation(): Calculation {
    return this.workspace.calculation;
  }

  protected override willUpdate(): void {
    if (this.faultyCountOf !== this.calculation.selected?.roll.text) this.faultyCountOf = undefined;
  }

  protected override render(): TemplateResult {
    const { calculation, words } = this;
    const { series, settings } = calculation;
    const stale = calculation.entries.filter((entry) => this.isOutOfDate(entry));
    const outOfDate = stale.length > 0;
    const cards = new ResultCards(this, series, outOfDate);
    const exports = cards.exports(this.workspace, settings, {
      everything: series,
      outOfDate: series.filter((one) => stale.some(({ slot }) => slot === one.slot)),
      remarks: calculation.entries.flatMap(({ roll }) => warnOfBareLabel(roll.answer, words) ?? []),
      picture: (source) => pictureOfChances(series, source),
    });
    return html`<div class="column">
        ${this.renderDice()}
        ${cards.question(calculation.question, (question) => calculation.change({ question }), series)}
        ${this.renderThrowing(cards)} ${exports}
      </div>
      <div class="column">
        <section class="card stack chart" aria-label=${words.chart.heading}>
          <pipsum-chart-panel
            .words=${words}
            .series=${series}
            .settings=${settings}
            .look=${this.look}
            .outOfDate=${outOfDate}
            @settings=${(event: CustomEvent<ChartSettings>) => calculation.change({ settings: event.detail })}
          ></pipsum-chart-panel>
          ${cards.summary(calculation.entries.length > 1)}
        </section>
        ${
          series.length > 1
            ? html`<section class="card stack" aria-labelledby="versus">
                ${cards.title('versus', words.versus.heading)}
                <pipsum-versus .words=${words} .series=${series}></pipsum-versus>
              </section>`
            : nothing
        }
        ${cards.table(calculation.question)}
      </div>`;
  }

  private isOutOfDate(entry: Entry): boolean {
    const hasFaultyCount = entry === this.calculation.selected && this.faultyCountOf !== undefined;
    return entry.roll.isOutOfDate || hasFaultyCount || this.workspace.linkIsBroken;
  }

  private renderThrowing(cards: ResultCards): TemplateResult | typeof nothing {
    const { calculation, words } = this;
    const { selected, thrower } = calculation;
    if (!selected) return nothing;
    const outOfDate = this.isOutOfDate(selected);
    const isOfAnother = thrower.throws !== undefined && thrower.text !== selected.roll.text;
    return html`<section
      class="card stack throwing"
      aria-labelledby="throwing"
      ?hidden=${!cards.selected}
    >
      ${cards.title('throwing', words.throwing.heading, nothing, outOfDate || isOfAnother)}
      <pipsum-throw-box
        .words=${words}
        .thrower=${thrower}
        .roll=${selected.roll.text}
        .outOfDate=${outOfDate}
        @throwing=${(event: CustomEvent<ThrowRequest | null>) => calculation.throwSelected(event.detail ?? undefined)}
      ></pipsum-throw-box>
    </section>`;
  }

  private renderDice(): TemplateResult {
    const {
      calculation,
      calculation: { selected },
      words,
    } = this;
    const onRoll = (event: CustomEvent<string>): void => {
      this.faultyCountOf = undefined;
      if (selected) calculation.write(selected, event.detail);
    };
    return html`<section class="card stack input" aria-labelledby="dice">
      <h2 id="dice" class="unseen">${words.dice.heading}</h2>
      <pipsum-dice-picker
        .words=${words}
        .roll=${selected?.roll.text ?? ''}
        .faulty=${this.faultyCountOf !== undefined}
        @roll=${onRoll}
        @faulty=${() => (this.faultyCountOf = selected?.roll.text)}
      ></pipsum-dice-picker>
      <pipsum-roll-list
        .words=${words}
        .calculation=${calculation}
        @program=${(event: CustomEvent<string>) => this.workspace.showProgram(event.detail)}
        ><pipsum-guide
          .words=${words}
          @example=${(event: CustomEvent<string[]>) => this.workspace.showExample(event.detail)}
        ></pipsum-guide
      ></pipsum-roll-list>
      ${renderLinkProblems(this.workspace, words)}
    </section>`;
  }
}

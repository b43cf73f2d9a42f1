import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ChartSettings } from '../../chart/data/settings.js';
import { chancesImage } from '../../chart/panels/chart-image.js';
import '../../chart/panels/chart-panel.js';
import { warnOfBareLabel } from '../../engine/results/bare-label.js';
import { define } from '../../ui/define.js';
import { renderLinkProblems } from '../links/link-problems.js';
import { ResultCards } from '../results/result-cards.js';
import { PageComponent } from '../shell/page-component.js';
import type { Workspace } from '../shell/workspace.js';
import type { CalculatorSession, RollEntry } from './calculator-session.js';
import './dice-picker.js';
import './guide.js';
import './head-to-head.js';
import './roll-list.js';
import './throw-box.js';
import type { ThrowChoice } from './thrower.js';

/** The Calculate tab: it lays out the parts, and joins them to the calculation. */
@define('pipsum-calculator')
export class CalculateTab extends PageComponent {
  static override styles = [PageComponent.styles, ResultCards.styles];

  // It changes in place, so every render of the parent counts as a change.
  @property({ attribute: false, hasChanged: () => true }) workspace!: Workspace;
  // The roll whose count was being typed when the typing went wrong.
  @state() private faultyCountOf: string | undefined;

  private get calculatorSession(): CalculatorSession {
    return this.workspace.calculatorSession;
  }

  protected override willUpdate(): void {
    if (this.faultyCountOf !== this.calculatorSession.selected?.roll.text)
      this.faultyCountOf = undefined;
  }

  protected override render(): TemplateResult {
    const { calculatorSession, words } = this;
    const { series, settings } = calculatorSession;
    const stale = calculatorSession.entries.filter((entry) => this.isOutOfDate(entry));
    const outOfDate = stale.length > 0;
    const cards = new ResultCards(this, series, outOfDate);
    const exports = cards.exports(this.workspace, settings, {
      everything: series,
      outOfDate: series.filter((one) => stale.some(({ slot }) => slot === one.slot)),
      remarks: calculatorSession.entries.flatMap(
        ({ roll }) => warnOfBareLabel(roll.answer, words) ?? [],
      ),
      image: (source) => chancesImage(series, source),
    });
    return html`<div class="column">
        ${this.renderDice()}
        ${cards.question(calculatorSession.question, (question) => calculatorSession.change({ question }), series)}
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
            @settings=${(event: CustomEvent<ChartSettings>) => calculatorSession.change({ settings: event.detail })}
          ></pipsum-chart-panel>
          ${cards.summary(calculatorSession.entries.length > 1)}
        </section>
        ${
          series.length > 1
            ? html`<section class="card stack" aria-labelledby="versus">
                ${cards.title('versus', words.versus.heading)}
                <pipsum-versus .words=${words} .series=${series}></pipsum-versus>
              </section>`
            : nothing
        }
        ${cards.table(calculatorSession.question)}
      </div>`;
  }

  private isOutOfDate(entry: RollEntry): boolean {
    const hasFaultyCount =
      entry === this.calculatorSession.selected && this.faultyCountOf !== undefined;
    return entry.roll.isOutOfDate || hasFaultyCount || this.workspace.linkIsBroken;
  }

  private renderThrowing(cards: ResultCards): TemplateResult | typeof nothing {
    const { calculatorSession, words } = this;
    const { selected, thrower } = calculatorSession;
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
        @throwing=${(event: CustomEvent<ThrowChoice | null>) => calculatorSession.throwSelected(event.detail ?? undefined)}
      ></pipsum-throw-box>
    </section>`;
  }

  private renderDice(): TemplateResult {
    const {
      calculatorSession,
      calculatorSession: { selected },
      words,
    } = this;
    const onRoll = (event: CustomEvent<string>): void => {
      this.faultyCountOf = undefined;
      if (selected) calculatorSession.write(selected, event.detail);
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
        .calculatorSession=${calculatorSession}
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

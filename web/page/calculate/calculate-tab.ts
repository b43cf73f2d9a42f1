import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { kindOf } from '../../chart/data/kinds.js';
import type { ChartSettings, Series } from '../../chart/data/settings.js';
import { chancesImage } from '../../chart/panels/chart-image.js';
import '../../chart/panels/chart-panel.js';
import type { ChartPanel } from '../../chart/panels/chart-panel.js';
import type { RollEntry } from '../../controllers/rolls-controller.js';
import { warnOfBareLabel } from '../../engine/results/bare-label.js';
import { define } from '../../ui/define.js';
import { LazyModule } from '../../ui/lazy-module.js';
import type { ThrowChoice } from '../links/calculator-link.js';
import { renderLinkProblems } from '../links/link-problems.js';
import { ResultCards } from '../results/result-cards.js';
import { PageComponent } from '../shell/page-component.js';
import type { Workspace } from '../shell/workspace.js';
import type { CalculatorSession } from './calculator-session.js';
import './dice-picker.js';
import { textForPicker } from './dice-term.js';
import './guide.js';
import './head-to-head.js';
import './roll-list.js';
import './throw-box.js';

/** The Calculate tab: it lays out the inputs and results, and joins them to the session. */
@define('pipsum-calculator')
export class CalculateTab extends PageComponent {
  static override styles = [PageComponent.styles, ResultCards.styles];

  // Mutated in place, so Lit must treat every render of the parent as a change.
  @property({ attribute: false, hasChanged: () => true }) workspace!: Workspace;
  // The roll's text at the moment when the count field became invalid.
  @state() private faultyCountOf: string | undefined;

  private readonly reload = (): void => this.workspace.reload();
  private readonly gridCode = new LazyModule(
    this,
    () => import('../../table/grids/roll-grid.js'),
    this.reload,
  );

  private get session(): CalculatorSession {
    return this.workspace.calculatorSession;
  }

  protected override willUpdate(): void {
    if (this.faultyCountOf !== this.session.rolls.selected?.roll.text)
      this.faultyCountOf = undefined;
  }

  protected override render(): TemplateResult {
    const { session, words } = this;
    const { settings } = session;
    const series = session.rolls.series(session.question);
    const stale = session.rolls.entries.filter((entry) => this.isOutOfDate(entry));
    const totals = series.filter((one) => kindOf(one) === 'totals');
    const outOfDate = stale.length > 0;
    const cards = new ResultCards(this, series, outOfDate);
    const exports = cards.exports(this.workspace, settings, {
      everything: series,
      outOfDate: series.filter((one) => stale.some(({ slot }) => slot === one.slot)),
      remarks: session.rolls.entries.flatMap(({ roll: { answer } }) => {
        const notation = answer?.result.notation;
        return [
          notation && `${words.rolls.inNotation} ${notation}`,
          warnOfBareLabel(answer, words),
        ].flatMap((remark) => remark ?? []);
      }),
      image: (source) => chancesImage(series, source),
    });
    return html`<div class="column">
        ${this.renderDice()}
        ${cards.question(session.question, (question) => session.ask(question), series)}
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
            .reload=${this.reload}
            @outcome=${({ detail: outcome }: CustomEvent<string>) => session.ask({ ...session.question, outcome })}
            @settings=${(event: CustomEvent<ChartSettings>) => session.change({ settings: event.detail })}
          ></pipsum-chart-panel>
          ${cards.summary(session.rolls.entries.length > 1)}
        </section>
        ${
          totals.length > 1
            ? html`<section class="card stack" aria-labelledby="versus">
                ${cards.title('versus', words.versus.heading)}
                <pipsum-versus .words=${words} .series=${totals}></pipsum-versus>
              </section>`
            : nothing
        }
        ${cards.table(session.question, this.renderGrid(cards.selected))}
      </div>`;
  }

  private renderGrid(series: Series | undefined): TemplateResult | undefined {
    if (!series?.sweep && !series?.result.joint) return undefined;
    const onMember = ({ detail }: CustomEvent<string>): void =>
      this.renderRoot.querySelector<ChartPanel>('pipsum-chart-panel')?.openMember(detail);
    return this.gridCode.render(
      this.words,
      () =>
        html`<pipsum-roll-grid
          .words=${this.words}
          .series=${series}
          @member=${onMember}
        ></pipsum-roll-grid>`,
    );
  }

  private isOutOfDate(entry: RollEntry): boolean {
    const hasFaultyCount =
      entry === this.session.rolls.selected && this.faultyCountOf !== undefined;
    return entry.roll.isOutOfDate || hasFaultyCount || this.workspace.linkIsBroken;
  }

  private renderThrowing(cards: ResultCards): TemplateResult | typeof nothing {
    const { session, words } = this;
    const { selected, throws } = session.rolls;
    if (!selected) return nothing;
    const outOfDate = this.isOutOfDate(selected);
    const isSweep = cards.selected?.slot === selected.slot && cards.selected.sweep !== undefined;
    const isOfAnother =
      !isSweep && throws !== undefined && session.throwing?.roll !== selected.roll.text;
    return html`<section
      class="card stack throwing"
      aria-labelledby="throwing"
      ?hidden=${!cards.selected}
    >
      ${cards.title('throwing', words.throwing.heading, nothing, outOfDate || isOfAnother)}
      <pipsum-throw-box
        .words=${words}
        .request=${session.throwing}
        .throws=${isSweep ? undefined : throws}
        .isSweep=${isSweep}
        .reload=${this.reload}
        .roll=${selected.roll.text}
        .outOfDate=${outOfDate}
        @throwing=${(event: CustomEvent<ThrowChoice | null>) => session.throwSelected(event.detail ?? undefined)}
      ></pipsum-throw-box>
    </section>`;
  }

  private renderDice(): TemplateResult {
    const { session, words } = this;
    const { selected } = session.rolls;
    const onRoll = (event: CustomEvent<string>): void => {
      this.faultyCountOf = undefined;
      if (selected) session.write(selected, event.detail);
    };
    return html`<section class="card stack input" aria-labelledby="dice">
      <h2 id="dice" class="unseen">${words.dice.heading}</h2>
      <pipsum-dice-picker
        .words=${words}
        .roll=${selected ? textForPicker(selected.roll) : ''}
        .works=${selected?.roll.answer !== undefined && !selected.roll.isOutOfDate}
        .faulty=${this.faultyCountOf !== undefined}
        @roll=${onRoll}
        @faulty=${() => (this.faultyCountOf = selected?.roll.text)}
      ></pipsum-dice-picker>
      <pipsum-roll-list
        .words=${words}
        .session=${session}
        @program=${(event: CustomEvent<string>) => this.workspace.showProgram(event.detail)}
        ><pipsum-guide
          .words=${words}
          .reload=${this.reload}
          @example=${(event: CustomEvent<string[]>) => this.workspace.showExample(event.detail)}
        ></pipsum-guide
      ></pipsum-roll-list>
      ${renderLinkProblems(this.workspace, words)}
    </section>`;
  }
}

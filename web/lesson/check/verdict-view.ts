import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { ChartCanvas } from '../../chart/drawing/chart-canvas.js';
import { sentences } from '../../i18n/text.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { Palette } from '../../ui/palette.js';
import { LessonComponent } from '../chapter/lesson-component.js';
import '../comparison/compared-table.js';
import type { ComparedRows } from '../comparison/differences.js';
import { checkChart } from './check-chart.js';
import type { Reproduction, Verdict } from './checker.js';
import { comparedOf } from './report.js';

/** Why an answer is wrong, and its chart and table. Emits `show` with the state that shows a cause. */
@define('pipsum-verdict')
export class VerdictView extends LessonComponent {
  static override styles = [
    Component.styles,
    ChartCanvas.styles,
    css`
      .cause {
        gap: 4px;
        justify-items: start;
        padding: 10px 14px;
        border-inline-start: 3px solid var(--danger);
        border-radius: 0 8px 8px 0;
        background: var(--sunken);
      }
      .cause a {
        padding: 4px 0;
      }
      .frame {
        height: 280px;
      }
      .both {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
        gap: 20px;
      }
    `,
  ];

  @property({ attribute: false }) verdict!: Verdict;
  /** Only the site has an address that a link could lead to. */
  @property({ type: Boolean }) hasLinks = false;

  private compared!: ComparedRows;
  private readonly chartCanvas = new ChartCanvas(this, () => this.updated());

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('verdict')) this.compared = comparedOf(this.verdict);
  }

  protected override render(): TemplateResult {
    const { check } = this.lesson;
    const { wrongTotals, offset } = this.verdict;
    return html`<div class="stack">
      ${wrongTotals.length > 0 && !offset ? this.renderCauses() : nothing}
      <div class="both">
        <div class="frame" role="img" aria-label=${check.chart} ${this.chartCanvas.frameRef}>
          <canvas></canvas>
        </div>
        <pipsum-compared-table
          .words=${this.words}
          .heading=${check.yours}
          .compared=${this.compared}
        ></pipsum-compared-table>
      </div>
    </div>`;
  }

  protected override updated(): void {
    this.chartCanvas.draw(() => checkChart(this.verdict, new Palette(this), this.lesson));
  }

  private renderCauses(): TemplateResult {
    const { check } = this.lesson;
    const { causes } = this.verdict;
    if (!causes?.length) return html`<p>${causes ? check.noCause : check.notTried}</p>`;
    return html`<p>${check.reproduced(causes.length)}</p>
      ${causes.map((cause) => this.renderCause(cause))}`;
  }

  private renderCause({ mistakes, dice, faces, step }: Reproduction): TemplateResult {
    const { check, mistakes: words } = this.lesson;
    const described =
      mistakes.length > 0 ? mistakes.map((one) => words.switches[one]) : [check.overflow];
    const state = {
      chapter: 'break',
      dice: String(dice),
      faces: String(faces),
      mistakes,
      step: step ?? 0,
    };
    const show = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.emit('show', state);
    };
    const label =
      step === undefined
        ? check.seeRun
        : sentences(
            check.seeStep(step + 1),
            dice === this.verdict.hypothesis.dice ? '' : check.withFewer(dice),
          );
    const link = `#learn=break&dice=${dice}&faces=${faces}&step=${state.step + 1}&mistakes=${mistakes.join('+')}`;
    return html`<div class="stack cause">
      ${described.map(([name, effect]) => html`<p><strong>${name}</strong> ${effect}</p>`)}
      ${this.hasLinks ? html`<a href=${link} @click=${show}>${label}</a>` : html`<button @click=${show}>${label}</button>`}
    </div>`;
  }
}

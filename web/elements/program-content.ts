import { html, nothing, type TemplateResult } from 'lit';
import { byOutputTitle } from '../chart/outputs/by-output-chart.js';
import { DEFAULT_CHOICE, type OutputChoice } from '../chart/outputs/output-choice.js';
import type { VisibleOutput } from '../chart/outputs/series-list.js';
import '../chart/panels/outputs-panel.js';
import { type OutputState, ProgramController } from '../controllers/program-controller.js';
import type { LazyProgram } from '../engine/results/lazy-program.js';
import type { Locale } from '../i18n/locale.js';
import { shortened } from '../i18n/text.js';
import { explainEmptyChart, renderLineNotes, renderLineNumber } from '../ui/program-status.js';
import { renderStatus } from '../ui/status.js';
import {
  type ChartContent,
  type ChartHost,
  type ChartProps,
  foldedNotes,
  listenerFor,
} from './chart-content.js';

/** What `<pipsum-chart program>` shows: a text area, the program's status and notes, and the chart. */
export class ProgramContent implements ChartContent {
  private readonly state: OutputState = {
    view: { choice: DEFAULT_CHOICE, question: undefined },
    chosenAmong: undefined,
  };
  private readonly controller: ProgramController;

  /** `onChoice` is for what the reader picks, and `onOutputsMoved` for what a run changes. */
  constructor(
    host: ChartHost,
    private readonly listener: Record<
      'onChoice' | 'onOutputsMoved',
      (choice: OutputChoice) => void
    >,
  ) {
    this.controller = new ProgramController(() => this.state, {
      ...listenerFor(host, 'program', (program: LazyProgram) => program.toProgram()),
      onOutputsMoved: listener.onOutputsMoved,
    });
  }

  update(text: string, locale: Locale, view: OutputState['view']): void {
    this.state.view = view;
    this.controller.runIfChanged(text, locale);
  }

  release(): void {
    this.controller.reset();
    this.state.chosenAmong = undefined;
  }

  drawn(): VisibleOutput[] {
    return this.controller.seriesList.batch.outputs;
  }

  titleOf({ words, settings }: ChartProps): string {
    const { seriesList } = this.controller;
    return seriesList.choice.plot === 'chances'
      ? words.chart.titles[settings.view]
      : byOutputTitle(seriesList, settings, words);
  }

  render(props: ChartProps): TemplateResult {
    const { words, look, settings, text, hasControls, onText, onSettings } = props;
    const { program, outputs, seriesList, series } = this.controller;
    const { status, answer } = program;
    const place =
      status.is === 'failed' ? renderLineNumber(status.text, status.error, words) : nothing;
    const empty = outputs.find(({ outline }) => outline.size === 0);
    return html`${
      hasControls
        ? html`<textarea
            rows="4"
            spellcheck="false"
            autocapitalize="off"
            aria-label=${words.app.program}
            .value=${text}
            @input=${(event: Event) => onText((event.target as HTMLTextAreaElement).value)}
          ></textarea>`
        : nothing
    }
    ${renderStatus('program-problem', program, words, () => this.controller.run(text, words.locale), place) ?? foldedNotes(renderLineNotes(answer, words), words)}
    ${
      answer && !seriesList.selected
        ? html`<p class="chart small">${explainEmptyChart(outputs, words)}</p>`
        : html`<pipsum-outputs-panel
              class="chart"
              .words=${words}
              .look=${look}
              .seriesList=${seriesList}
              .series=${series}
              .settings=${settings}
              .bare=${!hasControls}
              .outOfDate=${program.isOutOfDate && answer !== undefined}
              @settings=${onSettings}
              @choice=${(event: CustomEvent<OutputChoice>) => this.listener.onChoice(event.detail)}
            ></pipsum-outputs-panel>
            ${empty ? html`<p class="small">${words.outputs.emptyLeftOut(shortened(empty.name))}</p>` : nothing}`
    }`;
  }
}

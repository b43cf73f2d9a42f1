import { html, nothing, type TemplateResult } from 'lit';
import { withShading } from '../chart/data/question.js';
import { byOutputTitle } from '../chart/outputs/by-output-chart.js';
import { DEFAULT_CHOICE, type OutputChoice } from '../chart/outputs/output-choice.js';
import { followOutputs } from '../chart/outputs/output-matching.js';
import { SeriesList, type VisibleOutput } from '../chart/outputs/series-list.js';
import '../chart/panels/outputs-panel.js';
import type { NamedResult } from '../engine/results/program-result.js';
import { LiveProgram } from '../engine/workers/live-answer.js';
import type { Locale } from '../i18n/locale.js';
import { shortened } from '../i18n/text.js';
import { Memo } from '../ui/memo.js';
import { explainEmptyChart, renderLineNumber, renderLineNotes } from '../ui/program-status.js';
import { renderStatus } from '../ui/status.js';
import {
  announcing,
  foldedNotes,
  type ChartHost,
  type ChartProps,
  type ChartContent,
} from './chart-content.js';

export class ProgramContent implements ChartContent {
  private program: LiveProgram | undefined;
  private askedIn: Locale = 'en';
  private outputs: NamedResult[] | undefined;
  private seriesList = new SeriesList([], DEFAULT_CHOICE);
  private readonly series = new Memo(withShading);

  constructor(
    private readonly host: ChartHost,
    private readonly onChoice: (choice: OutputChoice) => void,
  ) {}

  get drawn(): VisibleOutput[] {
    return this.seriesList.batch.outputs;
  }

  /** `isEdited` when the reader has changed the text, and the positions in `chosen` may have moved. */
  ask(text: string, locale: Locale, chosen: OutputChoice, isEdited: boolean): void {
    const isNew = !this.program;
    const program: LiveProgram = (this.program ??= new LiveProgram(
      announcing(this.host, 'program', () => program),
    ));
    if (isNew || program.text !== text || locale !== this.askedIn) program.ask(text, locale);
    this.askedIn = locale;

    const outputs = program.answer?.result.outputs;
    const before = isEdited && outputs !== this.outputs ? this.outputs : undefined;
    const choice = before && outputs ? followOutputs(chosen, before, outputs) : chosen;
    if (choice !== chosen) this.onChoice(choice);
    if (
      outputs !== this.outputs ||
      JSON.stringify(choice) !== JSON.stringify(this.seriesList.choice)
    )
      this.seriesList = new SeriesList(outputs ?? [], choice);
    this.outputs = outputs;
  }

  release(): void {
    this.program?.cancel();
    this.program = this.outputs = undefined;
    this.seriesList = new SeriesList([], DEFAULT_CHOICE);
  }

  titleOf({ words, settings }: ChartProps): string {
    const { seriesList } = this;
    return seriesList.choice.plot === 'chances'
      ? words.chart.titles[settings.view]
      : byOutputTitle(seriesList, settings, words);
  }

  render(props: ChartProps): TemplateResult {
    const { words, look, settings, question, text, hasControls, onText, onSettings } = props;
    const { program, outputs, seriesList } = this;
    if (!program) return html``;
    const { status, answer } = program;
    const place =
      status.is === 'failed' ? renderLineNumber(status.text, status.error, words) : nothing;
    const empty = outputs?.find(({ distribution }) => distribution.size === 0);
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
    ${renderStatus('program-problem', program, words, () => program.ask(text, words.locale), place) ?? foldedNotes(renderLineNotes(answer, words), words)}
    ${
      outputs && !seriesList.selected
        ? html`<p class="chart small">${explainEmptyChart(outputs, words)}</p>`
        : html`<pipsum-outputs-panel
              class="chart"
              .words=${words}
              .look=${look}
              .seriesList=${seriesList}
              .series=${this.series.of(seriesList.series, question)}
              .settings=${settings}
              .bare=${!hasControls}
              .outOfDate=${program.isOutOfDate && answer !== undefined}
              @settings=${onSettings}
              @choice=${(event: CustomEvent<OutputChoice>) => this.onChoice(event.detail)}
            ></pipsum-outputs-panel>
            ${empty ? html`<p class="small">${words.outputs.emptyLeftOut(shortened(empty.name))}</p>` : nothing}`
    }`;
  }
}

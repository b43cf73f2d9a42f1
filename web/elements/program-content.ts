import { html, nothing, type TemplateResult } from 'lit';
import { shaded } from '../chart/data/question.js';
import { byOutputTitle } from '../chart/outputs/by-output-chart.js';
import { DEFAULT_CHOICE, type OutputChoice } from '../chart/outputs/output-choice.js';
import { followOutputs } from '../chart/outputs/output-matching.js';
import { Lineup, type Shown } from '../chart/outputs/series-list.js';
import '../chart/panels/outputs-panel.js';
import type { NamedResult } from '../engine/results/program-result.js';
import { LiveProgram } from '../engine/workers/live-answer.js';
import type { Locale } from '../i18n/locale.js';
import { shortened } from '../i18n/text.js';
import { Latest } from '../ui/memo.js';
import { explainNothing, lineAt, renderLineNotes } from '../ui/program-status.js';
import { renderStatus } from '../ui/status.js';
import { announcing, foldedNotes, type Host, type Scene, type Subject } from './chart-content.js';

export class ProgramSubject implements Subject {
  private program: LiveProgram | undefined;
  private askedIn: Locale = 'en';
  private outputs: NamedResult[] | undefined;
  private lineup = new Lineup([], DEFAULT_CHOICE);
  private readonly series = new Latest(shaded);

  constructor(
    private readonly host: Host,
    private readonly onChoice: (choice: OutputChoice) => void,
  ) {}

  get drawn(): Shown[] {
    return this.lineup.batch.outputs;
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
    if (outputs !== this.outputs || JSON.stringify(choice) !== JSON.stringify(this.lineup.choice))
      this.lineup = new Lineup(outputs ?? [], choice);
    this.outputs = outputs;
  }

  release(): void {
    this.program?.cancel();
    this.program = this.outputs = undefined;
    this.lineup = new Lineup([], DEFAULT_CHOICE);
  }

  titleOf({ words, settings }: Scene): string {
    const { lineup } = this;
    return lineup.choice.plot === 'chances'
      ? words.chart.titles[settings.view]
      : byOutputTitle(lineup, settings, words);
  }

  render(scene: Scene): TemplateResult {
    const { words, look, settings, question, text, hasControls, onText, onSettings } = scene;
    const { program, outputs, lineup } = this;
    if (!program) return html``;
    const { status, answer } = program;
    const place = status.is === 'failed' ? lineAt(status.text, status.error, words) : nothing;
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
      outputs && !lineup.selected
        ? html`<p class="chart small">${explainNothing(outputs, words)}</p>`
        : html`<pipsum-outputs-panel
              class="chart"
              .words=${words}
              .look=${look}
              .lineup=${lineup}
              .series=${this.series.of(lineup.series, question)}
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

import { type Question, withShading } from '../chart/data/question.js';
import type { Series } from '../chart/data/settings.js';
import type { OutputChoice } from '../chart/outputs/output-choice.js';
import { followOutputs } from '../chart/outputs/output-matching.js';
import { SeriesList } from '../chart/outputs/series-list.js';
import type { LazyProgram, NamedResult } from '../engine/results/lazy-program.js';
import { type AnswerListener, LiveProgram } from '../engine/workers/live-answer.js';
import type { Locale } from '../i18n/locale.js';
import { Memo } from '../ui/memo.js';

// A program is mostly wrong while it is being typed, so it runs in the pauses.
const PAUSE_MS = 500;

const NO_OUTPUTS: NamedResult[] = [];

/** What the controller's owner keeps, as it comes from a link or attributes and may outlive a tab. */
export interface OutputState {
  view: { choice: OutputChoice; question: Question | undefined };
  /** The outputs that the positions in `view.choice` refer to. The controller sets it at each run. */
  chosenAmong: NamedResult[] | undefined;
}

export interface ProgramListener extends AnswerListener<LazyProgram> {
  /** A run has moved the selected or hidden outputs, and `choice` has their new positions. */
  onOutputsMoved: (choice: OutputChoice) => void;
}

/**
 * Runs a program, and makes a chart's series of its outputs. It drives both the Program tab and
 * `<pipsum-chart program>`.
 */
export class ProgramController {
  program = this.newProgram();
  private timer: ReturnType<typeof setTimeout> | undefined;
  // Keyed on the choice's value, since an element reads a new one from its attributes at each update.
  private readonly lastSeriesList = new Memo<[NamedResult[], string], SeriesList>(
    (outputs) => new SeriesList(outputs, this.state().view.choice),
  );
  private readonly lastSeries = new Memo(withShading);

  constructor(
    private readonly state: () => OutputState,
    private readonly listener: ProgramListener,
  ) {}

  /** Those of the last run that succeeded. */
  get outputs(): NamedResult[] {
    return this.program.answer?.result.outputs ?? NO_OUTPUTS;
  }

  /** Like `series`, it is the same object until the chart has to change. */
  get seriesList(): SeriesList {
    return this.lastSeriesList.of(this.outputs, JSON.stringify(this.state().view.choice));
  }

  get series(): Series[] {
    return this.lastSeries.of(this.seriesList.series, this.state().view.question);
  }

  run(text: string, locale: Locale): void {
    clearTimeout(this.timer);
    this.program.ask(text, locale);
  }

  runIfChanged(text: string, locale: Locale): void {
    this.program.askIfChanged(text, locale);
  }

  /** Marks the outputs as out of date at once, and runs when the typing pauses. */
  runAfterPause(text: string, locale: Locale): void {
    this.program.edit(text);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.run(text, locale), PAUSE_MS);
  }

  /** Stops any work, and forgets the last run. */
  reset(): void {
    clearTimeout(this.timer);
    this.program.cancel();
    this.program = this.newProgram();
  }

  private newProgram(): LiveProgram {
    return new LiveProgram({
      onChange: () => this.listener.onChange(),
      onSettled: (outcome) => {
        if ('result' in outcome) this.followChoice(outcome.result.outputs);
        this.listener.onSettled?.(outcome);
      },
    });
  }

  /** Keeps the same outputs selected and hidden, wherever an edit has moved them. */
  private followChoice(outputs: NamedResult[]): void {
    const state = this.state();
    const { view, chosenAmong } = state;
    state.chosenAmong = outputs;
    const moved = chosenAmong ? followOutputs(view.choice, chosenAmong, outputs) : view.choice;
    if (moved !== view.choice) this.listener.onOutputsMoved(moved);
  }
}

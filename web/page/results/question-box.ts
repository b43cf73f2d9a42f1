import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import {
  DEFAULT_QUESTION,
  type ParsedQuestion,
  type Question,
  QUESTION_KINDS,
  questionFields,
  type QuestionKind,
  readQuestion,
} from '../../chart/data/question.js';
import type { Series } from '../../chart/data/settings.js';
import { markerIcon } from '../../chart/drawing/markers.js';
import type { Chance } from '../../engine/api/types.js';
import type { Result } from '../../engine/results/result.js';
import { countsOf } from '../../i18n/chance-text.js';
import {
  formatFigure,
  formatOneIn,
  formatPercent,
  formatReduced,
  type FormattableChance,
} from '../../i18n/numbers.js';
import { LONGEST_NAME, shortened } from '../../i18n/text.js';
import { countStyles, renderCount } from '../../table/count.js';
import '../../ui/announcer.js';
import { Clipboard } from '../../ui/clipboard.js';
import { define } from '../../ui/define.js';
import { problem, spanOfAll } from '../../ui/problem.js';
import { textField } from '../../ui/text-field.js';
import type { NamedDistribution } from '../export/format.js';
import { PageComponent } from '../shell/page-component.js';
import './answer-comparison.js';
import './modulus-box.js';

// Above this, "1 in 1.02" says less than how often it fails.
const NEARLY_ALWAYS = 0.9;

/** Asks for the chance of some totals, and answers for every roll. Emits `question`. */
@define('pipsum-question')
export class QuestionBox extends PageComponent {
  static override styles = [
    PageComponent.styles,
    countStyles,
    css`
      input {
        flex: 1 1 3.5em;
        width: 3.5em;
      }
      .percent {
        font-size: 34px;
        font-weight: 700;
        line-height: 1.2;
        letter-spacing: -0.02em;
      }
      .answer {
        font-variant-numeric: tabular-nums;
        overflow-wrap: anywhere;
      }
      .odds {
        color: var(--muted);
      }
      .named {
        display: flex;
        gap: 8px;
        align-items: center;
        font-size: 14px;
      }
    `,
  ];

  @property({ attribute: false }) question: Question = DEFAULT_QUESTION;
  @property({ attribute: false }) series: Series[] = [];
  /** Every result to answer the question for, which can be more than the chart holds. */
  @property({ attribute: false }) everything: NamedDistribution[] = [];

  private readonly clipboard = new Clipboard(this);

  protected override render(): TemplateResult | typeof nothing {
    const selected = this.series.find((one) => one.selected);
    const [first] = this.series;
    if (!first || !selected) return nothing;
    const fields = questionFields(this.question, first.result);
    const reading = readQuestion(this.question.kind, fields);
    const faulty = 'problem' in reading ? reading.field : undefined;
    return html`<div class="stack">
      ${this.renderFields(fields, faulty)}
      ${
        'problem' in reading
          ? problem(
              `total-${reading.field}-problem`,
              this.words.numberProblems[reading.problem],
              spanOfAll(fields[reading.field] ?? ''),
            )
          : this.renderAnswers(selected, reading)
      }
      ${this.clipboard.render(this.words)}
    </div>`;
  }

  private renderFields(fields: string[], faulty: number | undefined): TemplateResult {
    const { question: words, asking } = this.words;
    const { kind } = this.question;
    const labels = kind === 'between' ? [words.from, words.to] : [words.total];
    const onKind = (event: Event): void => {
      this.change({ kind: (event.target as HTMLSelectElement).value as QuestionKind });
    };
    return html`<div class="row">
      <select aria-label=${words.comparison} @change=${onKind}>
        ${QUESTION_KINDS.map((one) => html`<option value=${one} .selected=${one === kind}>${asking.kinds[one]}</option>`)}
      </select>
      ${fields.map(
        (value, field) =>
          html`${field > 0 ? asking.and : nothing}
          ${textField({
            id: `total-${field}`,
            value,
            label: labels[field],
            numeric: this.series.every(({ result }) => result.isNatural),
            invalid: field === faulty,
            onText: (text) => this.change(field === 0 ? { first: text } : { second: text }),
          })}`,
      )}
    </div>`;
  }

  private renderAnswers(selected: Series, asked: ParsedQuestion): TemplateResult {
    const { result } = selected;
    const indices = asked.indicesIn(result);
    const chance = result.chanceOf(indices);
    const isOneOfSeveral = this.everything.length > 1;
    const news = this.words.question.announce(
      shortened(selected.name),
      formatFigure(result.mean),
      asked.describe(this.words),
      formatPercent(chance),
    );
    return html`<pipsum-announcer class="unseen" .text=${news}></pipsum-announcer>
      <div class="answer">
        ${isOneOfSeveral ? html`<p class="named">${markerIcon(selected.slot)}<span class="roll whole">${shortened(selected.name, LONGEST_NAME)}</span></p>` : nothing}
        <p class="percent">${formatPercent(chance)}</p>
        <p class="ways">
          ${result.exact ? this.renderWays(chance) : this.words.common.approximate}
        </p>
        <p class="odds">${this.describeOdds(chance, result.roughChanceOutside(indices), result)}</p>
        ${this.question.kind === 'between' ? html`<p class="small">${this.words.question.endsIncluded}</p>` : nothing}
      </div>
      ${isOneOfSeveral ? html`<pipsum-across .words=${this.words} .look=${this.look} .everything=${this.everything} .series=${this.series} .asked=${asked}></pipsum-across>` : nothing}
      <pipsum-modulus
        .words=${this.words}
        .text=${this.question.modulus}
        .counts=${countsOf(chance)}
        .isCutOff=${result.cutoff > 0}
        @modulus=${({ detail }: CustomEvent<{ text?: string }>) => this.change({ modulus: detail.text })}
      ></pipsum-modulus>`;
  }

  private renderWays(chance: Chance): unknown {
    const { words, clipboard } = this;
    const counts = countsOf(chance);
    if (!counts) return nothing;
    const { ways, total } = counts;
    const reduced = formatReduced(ways, total);
    return [
      words.common.waysOf(
        renderCount('ways', ways, clipboard, words),
        renderCount('total', total, clipboard, words),
      ),
      reduced ? ` = ${reduced}` : nothing,
    ];
  }

  private describeOdds(
    chance: FormattableChance,
    miss: FormattableChance,
    { cutoff }: Result,
  ): string {
    const { question: words } = this.words;
    if (chance.certain || miss.certain) return chance.certain ? words.certain : words.impossible;
    if (chance.missAtMost) return words.failsPastCutoff;
    if (chance.upperBound && chance.value === cutoff) return words.pastCutoff;
    if (chance.upperBound || miss.upperBound)
      return chance.upperBound ? words.atMostBound : words.failsRarely;
    const isLikely = chance.value > NEARLY_ALWAYS;
    const { n, isRounded } = formatOneIn(isLikely ? miss : chance);
    return isLikely ? words.failsOneIn(words.oneIn(n, isRounded)) : words.oneIn(n, isRounded);
  }

  private change(question: Partial<Question>): void {
    this.emit('question', { ...this.question, ...question });
  }
}

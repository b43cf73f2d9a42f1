import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { remarksOnPair } from '../../chart/data/joint-sides.js';
import { hasTotals, type Kind, kindOf, namesOf } from '../../chart/data/kinds.js';
import {
  askedOfCondition,
  askedOfNames,
  CHANCE_KINDS,
  DEFAULT_QUESTION,
  isReverse,
  NO,
  type ParsedQuestion,
  type Question,
  questionFields,
  type QuestionKind,
  readQuestion,
  REVERSE_KINDS,
  suggesterOf,
  YES,
} from '../../chart/data/question.js';
import type { Series } from '../../chart/data/settings.js';
import { markerIcon } from '../../chart/drawing/markers.js';
import { outcomeSelect } from '../../chart/panels/panel-parts.js';
import type { Chance } from '../../engine/api/types.js';
import { countsOf, describeOdds } from '../../i18n/chance-text.js';
import { formatFigure, formatPercent, formatReduced } from '../../i18n/numbers.js';
import { LONGEST_NAME, shortened } from '../../i18n/text.js';
import { countStyles, renderCount } from '../../table/count.js';
import '../../ui/announcer.js';
import { Clipboard } from '../../ui/clipboard.js';
import { define } from '../../ui/define.js';
import { Memo } from '../../ui/memo.js';
import { problem, spanOfAll } from '../../ui/problem.js';
import { textField } from '../../ui/text-field.js';
import type { NamedDistribution } from '../export/format.js';
import { PageComponent } from '../shell/page-component.js';
import './answer-comparison.js';
import './modulus-box.js';

/** Asks for the chance of some totals, or the total for a chance, and answers for every roll. Emits `question`. */
@define('pipsum-question')
export class QuestionBox extends PageComponent {
  static override styles = [
    PageComponent.styles,
    countStyles,
    css`
      input {
        flex: 1 1 3em;
        width: 3.5em;
      }
      /* The names of its groups would make it too wide to share a line with two totals. */
      select.narrow {
        max-width: 7.8em;
      }
      .share {
        flex-wrap: nowrap;
        gap: 4px;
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
  private readonly lastCompared = new Memo((all: NamedDistribution[], kind: Kind) =>
    // A program's outputs are all totals, and asking each would unpack it.
    all.filter((one) => one.index !== undefined || kindOf(one) === kind),
  );

  protected override render(): TemplateResult | typeof nothing {
    const selected = this.series.find((one) => one.selected);
    if (!selected) return nothing;
    const names = namesOf(selected);
    if (names) return this.renderNames(selected, names);
    const first = suggesterOf(this.series);
    if (!first || selected.result.isCondition) return this.renderCondition(selected);
    const fields = questionFields(this.question, first);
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

  private renderNames(selected: Series, names: string[]): TemplateResult {
    const { words } = this;
    const asked = askedOfNames(this.question, names);
    return html`<div class="stack">
      ${outcomeSelect(names, asked.outcome, words, (outcome) => this.change({ outcome }))}
      ${this.renderAnswers(selected, asked)} ${this.clipboard.render(words)}
    </div>`;
  }

  private renderCondition(selected: Series): TemplateResult {
    const { words } = this;
    const asked = askedOfCondition(this.question, selected.result);
    // Yes is the default, so it leaves nothing in the link.
    const onAnswer = ({ target }: Event): void =>
      this.change(
        (target as HTMLSelectElement).value === '0'
          ? { kind: 'exactly', first: '0' }
          : DEFAULT_QUESTION,
      );
    return html`<div class="stack">
      <div class="row">
        <select aria-label=${words.condition.answer} @change=${onAnswer}>
          <option value="1" .selected=${asked === YES}>${words.condition.answerOf(1)}</option>
          <option value="0" .selected=${asked === NO}>${words.condition.answerOf(0)}</option>
        </select>
      </div>
      ${this.renderAnswers(selected, asked)} ${this.clipboard.render(words)}
    </div>`;
  }

  private renderFields(fields: string[], faulty: number | undefined): TemplateResult {
    const { question: words, asking } = this.words;
    const { kind } = this.question;
    const labels =
      kind === 'between' ? [words.from, words.to] : [isReverse(kind) ? words.percent : words.total];
    const option = (one: QuestionKind): TemplateResult =>
      html`<option value=${one} .selected=${one === kind}>${asking.kinds[one]}</option>`;
    const onText = (field: number, text: string): void =>
      this.change(
        isReverse(kind) ? { percent: text } : field === 0 ? { first: text } : { second: text },
      );
    const onKind = (event: Event): void => {
      this.change({ kind: (event.target as HTMLSelectElement).value as QuestionKind });
    };
    const inputs = fields.map(
      (value, field) =>
        html`${field > 0 ? asking.and : nothing}
        ${textField({
          id: `total-${field}`,
          value,
          label: labels[field],
          numeric:
            !isReverse(kind) &&
            this.series.every(({ result, sweep }) => !sweep && (result.isNatural || result.names)),
          invalid: field === faulty,
          onText: (text) => onText(field, text),
        })}`,
    );
    return html`<div class="row">
      <select
        class=${isReverse(kind) ? '' : 'narrow'}
        aria-label=${words.comparison}
        @change=${onKind}
      >
        <optgroup label=${words.heading}>${CHANCE_KINDS.map(option)}</optgroup>
        <optgroup label=${words.reverseHeading}>${REVERSE_KINDS.map(option)}</optgroup>
      </select>
      ${isReverse(kind) ? html`<span class="row share">${inputs}${words.ofTheTime}</span>` : inputs}
    </div>`;
  }

  private renderAnswers(selected: Series, asked: ParsedQuestion): TemplateResult {
    const { result } = selected;
    const side = remarksOnPair(selected, this.words).map(
      (text) => html`<p class="small">${text}</p>`,
    );
    if (selected.sweep) {
      const { ofSweep } = this.words.question;
      const news = `${shortened(selected.name)}: ${asked.title(this.words)}. ${ofSweep}`;
      return html`<pipsum-announcer class="unseen" .text=${news}></pipsum-announcer>${side}
        <p class="small">${ofSweep}</p>`;
    }
    const indices = asked.indicesIn(result);
    const chance = result.chanceOf(indices);
    const isOneOfSeveral = this.everything.length > 1;
    const { question: words } = this.words;
    const [name, event, percent] = [
      shortened(selected.name),
      asked.describe(this.words, result),
      formatPercent(chance),
    ];
    const news = hasTotals(result)
      ? words.announce(name, formatFigure(result.mean), event, percent)
      : words.announceCondition(name, event, percent);
    const kind = kindOf(selected);
    // The chart's panel already sets conditions side by side.
    const compared =
      kind === 'totals' || kind === 'named' ? this.lastCompared.of(this.everything, kind) : [];
    return html`<pipsum-announcer class="unseen" .text=${news}></pipsum-announcer>
      ${side}
      <div class="answer">
        ${isOneOfSeveral ? html`<p class="named">${markerIcon(selected.slot)}<span class="roll whole">${shortened(selected.name, LONGEST_NAME)}</span></p>` : nothing}
        <p class="percent">${asked.thresholdIn ? event : percent}</p>
        ${asked.thresholdIn ? html`<p>${words.itsChance(percent)}</p>` : nothing}
        <p class="ways">
          ${result.exact ? this.renderWays(chance) : this.words.common.approximate}
        </p>
        <p class="odds">
          ${describeOdds(chance, result.roughChanceOutside(indices), result, this.words)}
        </p>
        ${this.question.kind === 'between' && hasTotals(result) ? html`<p class="small">${words.endsIncluded}</p>` : nothing}
      </div>
      ${compared.length > 1 ? html`<pipsum-across .words=${this.words} .look=${this.look} .everything=${compared} .series=${this.series} .asked=${asked}></pipsum-across>` : nothing}
      <pipsum-modulus
        .words=${this.words}
        .text=${this.question.modulus}
        .counts=${countsOf(chance)}
        .isCutOff=${result.cutoff > 0}
        .hasRepeat=${result.hasRepeat}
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

  private change(question: Partial<Question>): void {
    this.emit('question', { ...this.question, ...question });
  }
}

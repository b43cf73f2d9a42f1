import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { MOST_SERIES } from '../chart/markers.js';
import { define } from '../ui/define.js';
import { iconButton } from '../ui/icons.js';
import { Part } from '../ui/part.js';
import { problem } from '../ui/problem.js';
import { theme } from '../ui/theme.js';
import { Calculation } from './calculation.js';
import './calculator.js';
import { Address } from './links/address.js';
import { readCalculator, writeCalculator } from './links/calculator-link.js';
import type { Fragment, LinkProblem } from './links/fragment.js';
import logo from './logo.svg';
import { SchemeChoice } from './scheme.js';

const losesRolls = ({ is }: LinkProblem): boolean => is === 'cutShort';

/** The whole page: its frame, its colours and its address. */
@define('pipsum-app')
export class App extends Part {
  static override styles = [
    Part.styles,
    theme,
    css`
      :host {
        min-height: 100vh;
        background: var(--page);
      }
      .frame {
        max-width: 1240px;
        margin: auto;
        padding: 0 20px;
      }
      header {
        display: flex;
        gap: 10px;
        align-items: center;
        padding: 16px 0;
      }
      h1 {
        font-size: 22px;
        font-weight: 750;
        letter-spacing: -0.02em;
      }
      .tagline {
        flex: 1;
        margin-inline-start: 6px;
        color: var(--muted);
        font-size: 15px;
      }
      footer {
        padding: 24px 0;
        text-align: center;
      }
      @media (max-width: 520px) {
        .frame {
          padding: 0 10px;
        }
        header {
          padding: 10px 0;
        }
        .tagline {
          font-size: 13px;
          line-height: 1.25;
        }
      }
    `,
  ];

  @state() private linkProblems: LinkProblem[] = [];

  private readonly scheme = new SchemeChoice(() => this.requestUpdate());

  private readonly calculation = new Calculation(this.words.locale, (by) => {
    this.requestUpdate();
    if (by !== 'user') return;
    this.linkProblems = [];
    this.address.changed();
  });

  private readonly address: Address = new Address({
    pairs: () => writeCalculator(this.calculation.state),
    isWorthKeeping: () => this.calculation.entries.every(({ roll }) => roll.status.is !== 'failed'),
    open: (fragment) => this.open(fragment),
  });

  private readonly link = (): Promise<string> => this.address.link();

  constructor() {
    super();
    void this.address.start();
  }

  protected override willUpdate(): void {
    this.dataset.scheme = document.documentElement.style.colorScheme = this.scheme.current;
  }

  protected override render(): TemplateResult {
    const { app } = this.words;
    const isDark = this.scheme.current === 'dark';
    return html`<div class="frame">
      <header>
        <img src=${logo} alt="" width="32" height="32" />
        <h1>${app.name}</h1>
        <p class="tagline">${app.tagline}</p>
        ${iconButton(isDark ? 'sun' : 'moon', isDark ? app.toLight : app.toDark, () => this.scheme.toggle(), { quiet: true })}
      </header>
      <main>
        <pipsum-calculator
          .words=${this.words}
          .calculation=${this.calculation}
          .scheme=${this.scheme.current}
          .link=${this.link}
          .linkIsBroken=${this.linkProblems.some(losesRolls)}
        >
          ${this.renderLinkProblems()}
        </pipsum-calculator>
      </main>
      <footer class="small">${app.footer}</footer>
    </div>`;
  }

  private renderLinkProblems(): TemplateResult | typeof nothing {
    if (this.linkProblems.length === 0) return nothing;
    const { link } = this.words;
    const explain = ({ is, key }: LinkProblem) =>
      ({
        cutShort: link.cutShort,
        badEscape: link.badEscape,
        badValue: link.badValue(key),
        tooManyRolls: link.tooManyRolls(MOST_SERIES),
      })[is];
    const dismiss = (): void => {
      this.linkProblems = [];
      this.address.changed();
    };
    return html`<div slot="link-problems">
      ${this.linkProblems.map((one, i) => problem(`link-problem-${i}`, explain(one), one))}
      <button class="quiet" @click=${dismiss}>${link.dismiss}</button>
    </div>`;
  }

  private open(fragment: Fragment): void {
    const state = readCalculator(fragment);
    // One message for each kind of damage to each key is enough.
    this.linkProblems = [
      ...new Map(fragment.problems.map((one) => [`${one.is} ${one.key}`, one])).values(),
    ];
    const keepsRolls = this.linkProblems.some(losesRolls) && this.calculation.entries.length > 0;
    if (!keepsRolls) this.calculation.restore(state);
  }
}

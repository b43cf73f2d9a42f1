import { css, html, nothing, type TemplateResult } from 'lit';
import { WORDS } from '../i18n/words.js';
import type { LessonState } from '../lesson/state.js';
import { define } from '../ui/define.js';
import { iconButton } from '../ui/icons.js';
import { Part } from '../ui/part.js';
import { theme } from '../ui/theme.js';
import { WhenLoaded } from '../ui/when-loaded.js';
import './calculator.js';
import { renderLinkProblems } from './link-problems.js';
import logo from './logo.svg';
import { SchemeChoice } from './scheme.js';
import { type Tab, TABS, Workspace } from './workspace.js';

/** The whole page: its frame, its tabs, its colours and its language. */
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
        max-width: 1280px;
        margin: auto;
        padding: 0 20px;
      }
      header {
        display: flex;
        flex-wrap: wrap;
        gap: 4px 10px;
        align-items: center;
        padding: 14px 0;
      }
      h1 {
        font-size: 22px;
        font-weight: 750;
        letter-spacing: -0.02em;
      }
      .tagline {
        margin-inline: 6px;
        color: var(--muted);
        font-size: 15px;
      }
      nav {
        display: flex;
        gap: 2px;
        margin-inline-start: auto;
      }
      nav a {
        padding: 7px 14px;
        border-bottom: 2px solid transparent;
        color: var(--muted);
        font-weight: 600;
        text-align: center;
        text-decoration: none;
      }
      nav a:hover {
        color: var(--text);
      }
      nav a[aria-current='page'] {
        border-color: var(--accent);
        color: var(--text);
      }
      .switches {
        display: flex;
      }
      footer {
        display: grid;
        gap: 4px;
        justify-items: center;
        padding: 24px 0;
        text-align: center;
      }
      @media (max-width: 860px) {
        .tagline {
          display: none;
        }
      }
      @media (max-width: 520px) {
        .frame {
          padding: 0 10px;
        }
        header {
          padding: 6px 0 10px;
          row-gap: 0;
        }
        nav {
          flex: 1 1 100%;
          order: 1;
        }
        nav a {
          flex: 1;
          border-color: var(--line);
        }
        .switches {
          margin-inline-start: auto;
        }
      }
    `,
  ];

  private readonly scheme = new SchemeChoice(() => this.requestUpdate());
  private readonly workspace = new Workspace(() => this.requestUpdate());
  private readonly lessonCode = new WhenLoaded(this, () => import('../lesson/lesson.js'));

  protected override willUpdate(): void {
    const root = document.documentElement;
    this.words = WORDS[this.workspace.language.current];
    if (root.lang !== this.words.locale) document.title = this.words.app.title;
    root.lang = this.words.locale;
    this.dataset.scheme = root.style.colorScheme = this.scheme.current;
  }

  protected override render(): TemplateResult {
    const { app } = this.words;
    const { workspace } = this;
    const { other } = workspace.language;
    const isDark = this.scheme.current === 'dark';
    return html`<div class="frame">
      <header>
        <img src=${logo} alt="" width="32" height="32" />
        <h1>${app.name}</h1>
        <p class="tagline">${app.tagline}</p>
        <nav aria-label=${app.sections}>${TABS.map((tab) => this.renderTab(tab))}</nav>
        <div class="switches">
          <button class="quiet" lang=${other} @click=${() => workspace.toggleLanguage()}>
            ${WORDS[other].app.language}
          </button>
          ${iconButton(isDark ? 'sun' : 'moon', isDark ? app.toLight : app.toDark, () => this.scheme.toggle(), { quiet: true })}
        </div>
      </header>
      <main>${workspace.tab ? this.renderMain(workspace.tab) : nothing}</main>
      <footer class="small">${app.footer}</footer>
    </div>`;
  }

  private renderTab(tab: Tab): TemplateResult {
    const onClick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.workspace.turnTo(tab);
    };
    const opening = tab === 'learn' ? '#learn' : '#';
    return html`<a
      href=${opening}
      aria-current=${tab === this.workspace.tab ? 'page' : 'false'}
      @click=${onClick}
      >${this.words.app[tab]}</a
    >`;
  }

  private renderMain(tab: Tab): TemplateResult {
    const { workspace, words } = this;
    const linkProblems = renderLinkProblems(workspace.linkProblems, words, () =>
      workspace.changed(),
    );
    if (tab === 'learn')
      return html`${linkProblems}${this.lessonCode.render(words, () => this.renderLesson())}`;
    return html`<pipsum-calculator
      .words=${words}
      .calculation=${workspace.calculation}
      .scheme=${this.scheme.current}
      .link=${this.link}
      .linkIsBroken=${workspace.linkIsBroken}
    >
      ${workspace.linkProblems.length > 0 ? html`<div slot="link-problems">${linkProblems}</div>` : nothing}
    </pipsum-calculator>`;
  }

  private renderLesson(): TemplateResult {
    return html`<pipsum-lesson-view
      .words=${this.words}
      .state=${this.workspace.lesson}
      .scheme=${this.scheme.current}
      @state=${(event: CustomEvent<LessonState>) => this.workspace.setLesson(event.detail)}
    ></pipsum-lesson-view>`;
  }

  private readonly link = (): Promise<string> => this.workspace.address.link();
}

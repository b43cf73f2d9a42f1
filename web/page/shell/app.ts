import { css, html, nothing, type TemplateResult } from 'lit';
import { retainWorkers } from '../../engine/workers/shared-queues.js';
import { PAGE_WORDS } from '../../i18n/page-words.js';
import type { LessonState } from '../../lesson/chapter/state.js';
import type { Lesson } from '../../lesson/lesson.js';
import { define } from '../../ui/define.js';
import { iconButton } from '../../ui/icons.js';
import { LazyModule } from '../../ui/lazy-module.js';
import { theme } from '../../ui/theme.js';
import '../calculate/calculate-tab.js';
import { renderLinkProblems } from '../links/link-problems.js';
import { ReleaseWatcher } from '../offline/releases.js';
import { IS_SINGLE_FILE } from '../offline/single-file.js';
import '../share/share.js';
import './footer.js';
import logo from './logo.svg?inline';
import { PageComponent } from './page-component.js';
import { SchemeChoice } from './scheme.js';
import { type Tab, TABS, Workspace } from './workspace.js';

/** The whole page: its frame, its tabs, its colours and its language. */
@define('pipsum-app')
export class App extends PageComponent {
  static override styles = [
    PageComponent.styles,
    theme,
    css`
      .theme {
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
      .release {
        display: flex;
        flex-wrap: wrap;
        gap: 8px;
        align-items: center;
        justify-content: space-between;
        margin: 0 0 12px;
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
  private readonly reload = (): void => this.workspace.reload();
  private readonly releases =
    IS_SINGLE_FILE || import.meta.env.MODE === 'dev'
      ? undefined
      : new ReleaseWatcher(() => this.requestUpdate(), this.reload);
  private readonly lessonCode = new LazyModule(
    this,
    () => import('../../lesson/lesson.js'),
    this.reload,
  );
  private readonly programCode = new LazyModule(
    this,
    () => import('../program/program-tab.js'),
    this.reload,
  );

  constructor() {
    super();
    retainWorkers();
  }

  protected override willUpdate(): void {
    const root = document.documentElement;
    this.words = PAGE_WORDS[this.workspace.language.current];
    if (root.lang !== this.words.locale) document.title = this.words.app.title;
    root.lang = this.words.locale;
    root.style.colorScheme = this.scheme.current;
  }

  protected override render(): TemplateResult {
    const { app } = this.words;
    const { workspace } = this;
    const { other } = workspace.language;
    const isDark = this.scheme.current === 'dark';
    return html`<div class="theme ${this.scheme.current}">
      <div class="frame">
        <header>
          <img src=${logo} alt="" width="32" height="32" />
          <h1>${app.name}</h1>
          <p class="tagline">${app.tagline}</p>
          <nav aria-label=${app.sections}>${TABS.map((tab) => this.renderTab(tab))}</nav>
          <div class="switches">
            <button class="quiet" lang=${other} @click=${() => workspace.toggleLanguage()}>
              ${PAGE_WORDS[other].app.language}
            </button>
            ${iconButton(isDark ? 'sun' : 'moon', isDark ? app.toLight : app.toDark, () => this.scheme.toggle(), { quiet: true })}
          </div>
        </header>
        <main>
          <div role="status">
            ${this.releases?.isWaiting ? html`<p class="notice release">${app.newRelease}<button class="primary" @click=${() => this.releases?.accept()}>${app.update}</button></p>` : nothing}
          </div>
          ${workspace.tab ? this.renderMain(workspace.tab) : nothing}
        </main>
        <pipsum-footer .words=${this.words} .workspace=${workspace}></pipsum-footer>
      </div>
    </div>`;
  }

  private renderTab(tab: Tab): TemplateResult {
    const onClick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.workspace.switchTab(tab);
    };
    const opening = tab === 'calculate' ? '#' : `#${tab}`;
    return html`<a
      href=${opening}
      aria-current=${tab === this.workspace.tab ? 'page' : 'false'}
      @click=${onClick}
      >${this.words.app[tab]}</a
    >`;
  }

  private renderMain(tab: Tab): TemplateResult {
    const { workspace, words } = this;
    if (tab === 'learn')
      return html`${renderLinkProblems(workspace, words)}${this.lessonCode.render(words, () => this.renderLesson())}`;
    if (tab === 'program') {
      return this.programCode.render(
        words,
        () =>
          html`<pipsum-program
            .words=${words}
            .look=${this.scheme.current}
            .workspace=${workspace}
          ></pipsum-program>`,
      );
    }
    return html`<pipsum-calculator
      .words=${words}
      .look=${this.scheme.current}
      .workspace=${workspace}
    ></pipsum-calculator>`;
  }

  private renderLesson(): TemplateResult {
    const { workspace, words } = this;
    return html`<pipsum-lesson-view
      .words=${words}
      .look=${this.scheme.current}
      .state=${workspace.lesson}
      @state=${(event: CustomEvent<LessonState>) => workspace.setLesson(event.detail)}
    >
      <pipsum-share
        .words=${words}
        .workspace=${workspace}
        .image=${this.lessonImage}
      ></pipsum-share>
    </pipsum-lesson-view>`;
  }

  private readonly lessonImage = () =>
    this.renderRoot.querySelector<Lesson>('pipsum-lesson-view')?.image;
}

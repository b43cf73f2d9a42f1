import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import type { Kind } from '../../chart/data/kinds.js';
import '../../elements/index.js';
import { type Locale, localeFor, LOCALES } from '../../i18n/locale.js';
import { PAGE_WORDS } from '../../i18n/page-words.js';
import { shortened } from '../../i18n/text.js';
import { readNumber } from '../../i18n/typed-number.js';
import { readPercent } from '../../i18n/typed-percent.js';
import { Clipboard } from '../../ui/clipboard.js';
import { define } from '../../ui/define.js';
import { Downloads } from '../../ui/downloads.js';
import { icon } from '../../ui/icons.js';
import { dataUrlOf, type ImageFile } from '../../ui/image-file.js';
import { segments } from '../../ui/segments.js';
import { definedPairs, type LinkPair, writeFragment } from '../links/fragment.js';
import { pack } from '../links/packing.js';
import { PageComponent } from '../shell/page-component.js';
import './address-field.js';
import { elementOf, type ElementSpec, specOf } from './element-spec.js';
import type { PublicAddress } from './public-address.js';
import { frameSnippet, type Markup, MARKUPS, pictureSnippet, scriptSnippet } from './snippets.js';

type Form = 'script' | 'frame' | 'picture';

/** The ways to put what is on the page into another page, with a live preview. */
@define('pipsum-embedding')
export class EmbedDialog extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      .check {
        display: flex;
        gap: 8px;
        align-items: center;
      }
      .check input {
        width: 24px;
        min-height: 24px;
        accent-color: var(--accent);
      }
      img {
        width: 100%;
        border: 1px solid var(--line);
        border-radius: 8px;
      }
      pipsum-lesson {
        height: 420px;
      }
    `,
  ];

  @property({ attribute: false }) address!: PublicAddress;
  @property({ attribute: false }) pairs: LinkPair[] = [];
  @property({ attribute: false }) image: ImageFile | undefined;
  /** The kind of each roll. */
  @property({ attribute: false }) kinds: Kind[] = [];
  @state() private form: Form = 'script';
  @state() private withControls = false;
  @state() private markup: Markup = 'markdown';
  /**
   * The language chosen in this dialog. Unset, the snippet follows each reader's, not the author's.
   */
  @state() private pinnedLocale: Locale | undefined;

  private readonly clipboard = new Clipboard(this);
  private readonly downloads = new Downloads(this);

  private get linked(): LinkPair[] {
    return definedPairs([
      ...this.pairs.filter(([key]) => key !== 'lang'),
      ['lang', this.pinnedLocale],
    ]);
  }

  private get embedded(): LinkPair[] {
    // A number that is still being typed would be an error in the element.
    const sound = this.linked.filter(([key, value]) =>
      key === 'percent'
        ? !('problem' in readPercent(value))
        : !['total', 'to'].includes(key) || 'value' in readNumber(value),
    );
    return definedPairs([...sound, ['controls', this.withControls && '1']]);
  }

  private get titler(): (rolls: string) => string {
    const {
      kinds,
      words: { embed },
    } = this;
    if (kinds.length === 0 || kinds.includes('totals')) return embed.chartTitle;
    return kinds.every((kind) => kind === 'condition') ? embed.conditionTitle : embed.otherTitle;
  }

  protected override render(): TemplateResult {
    const {
      words,
      address,
      words: { embed },
    } = this;
    const spec = specOf(this.embedded);
    const { picture, ...withoutPicture } = embed.forms;
    const forms = (this.image ? { ...withoutPicture, picture } : withoutPicture) as Record<
      Form,
      string
    >;
    return html`<div class="stack">
      ${address.mustBeGiven ? html`<pipsum-address-field .words=${words} .address=${address} @given=${() => this.requestUpdate()}></pipsum-address-field>` : nothing}
      <div class="row apart">
        ${segments(embed.form, forms, this.form, (form) => (this.form = form))}
        ${
          spec.tag === 'pipsum-chart' && this.form !== 'picture'
            ? html`<label class="check"
                ><input
                  type="checkbox"
                  .checked=${this.withControls}
                  @change=${() => (this.withControls = !this.withControls)}
                />${spec.attributes[0]?.[0] === 'program' ? embed.withProgramControls : embed.withControls}</label
              >`
            : nothing
        }
      </div>
      <p class="small">${embed.suits[this.form]}</p>
      ${this.renderSettings()} ${this.renderSnippet(spec)}
      <h3 class="label">${embed.preview}</h3>
      ${this.form === 'picture' ? guard([this.image], () => until(this.renderPicture())) : guard([this.pairs, this.withControls, this.pinnedLocale], () => elementOf(spec))}
      ${this.clipboard.render(words)}
    </div>`;
  }

  private renderSettings(): TemplateResult {
    const { embed } = this.words;
    const onLocale = (event: Event): void => {
      this.pinnedLocale = localeFor((event.target as HTMLSelectElement).value);
    };
    return html`<div class="row apart">
      ${this.form === 'picture' ? segments(embed.markup, MARKUPS, this.markup, (markup) => (this.markup = markup)) : nothing}
      <label class="row"
        ><span class="label">${embed.language}</span>
        <select @change=${onLocale}>
          <option value="">${embed.anyLanguage}</option>
          ${LOCALES.map((locale) => html`<option value=${locale} lang=${locale}>${PAGE_WORDS[locale].app.language}</option>`)}
        </select></label
      >
    </div>`;
  }

  private async renderPicture(): Promise<TemplateResult | typeof nothing> {
    if (!this.image) return nothing;
    return html`<img src=${await dataUrlOf(await this.image.make())} alt=${this.image.name} />`;
  }

  private renderSnippet(spec: ElementSpec): TemplateResult | typeof nothing {
    const {
      image,
      form,
      address: { site },
      words: { embed },
    } = this;
    if (!site) return nothing;
    const [about, subject = ''] = spec.attributes[0] ?? [];
    const chartTitle =
      about === 'program'
        ? embed.programTitle
        : this.titler(shortened(subject.replace(/\s+/g, ' ')));
    const title = spec.tag === 'pipsum-chart' ? chartTitle : embed.lessonTitle;
    const snippet = {
      site,
      title,
      fragment: pack(writeFragment(form === 'frame' ? this.embedded : this.linked)),
    };
    const text =
      form === 'picture'
        ? pictureSnippet(snippet, image?.name ?? '', this.markup)
        : (form === 'frame' ? frameSnippet : scriptSnippet)(snippet, spec);
    return html`<textarea readonly rows="5" aria-label=${embed.snippet} .value=${text}></textarea>
      <div class="row">
        <button class="primary" @click=${() => void this.clipboard.copy('snippet', text)}>
          ${icon(this.clipboard.justCopied ? 'check' : 'copy')}${embed.copy}
        </button>
        ${form === 'picture' && image ? html`<button @click=${() => void this.downloads.saveImage(image)}>${embed.savePicture}</button>` : nothing}
      </div>
      ${this.downloads.render(this.words)}`;
  }
}

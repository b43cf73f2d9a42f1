import { type ElementSpec, heightOf } from './element-spec.js';

// Also whatever Markdown, a blog's templates or a page in another encoding would change.
const escaped = (text: string): string =>
  text.replace(/[^ -~]|["&<>{}`$]/gu, (mark) => `&#${mark.codePointAt(0) ?? 0};`);

export interface Snippet {
  /** The folder where the site is published, ending in a slash. */
  site: string;
  fragment: string;
  title: string;
}

const linkOf = ({ site, fragment }: Snippet): string => escaped(`${site}#${fragment}`);

export function scriptSnippet(snippet: Snippet, spec: ElementSpec): string {
  const attributes = spec.attributes.map(([name, value]) =>
    name === 'controls' ? ` ${name}` : ` ${name}="${escaped(value)}"`,
  );
  const fallback = `<a href="${linkOf(snippet)}">${escaped(snippet.title)}</a>`;
  // Alone on its line, an unknown opening tag starts a block of HTML in Markdown, not a paragraph.
  return [
    `<script src="${escaped(snippet.site)}pipsum.js" defer></script>`,
    `<${spec.tag}${attributes.join('')} style="display:block;height:${heightOf(spec)}px">`,
    `  ${fallback}`,
    `</${spec.tag}>`,
  ].join('\n');
}

export function frameSnippet({ site, fragment, title }: Snippet, spec: ElementSpec): string {
  const source = escaped(`${site}embed.html#${fragment}`);
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="${heightOf(spec)}" style="border:0" loading="lazy" allow="clipboard-write"></iframe>`;
}

export function pictureSnippet({ site, fragment, title }: Snippet, fileName: string): string {
  const address = site.replace(/[()]/g, (mark) => (mark === '(' ? '%28' : '%29'));
  return `[![${escaped(title).replace(/[\\[\]*_]/g, '\\$&')}](${fileName})](${address}#${fragment})`;
}

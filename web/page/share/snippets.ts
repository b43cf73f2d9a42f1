import { type ElementSpec, heightOf } from './element-spec.js';

// Escapes HTML, and also whatever Markdown, a blog's templates or another encoding would alter.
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

export const MARKUPS = { markdown: 'Markdown', html: 'HTML', bbcode: 'BBCode' };
export type Markup = keyof typeof MARKUPS;

export function pictureSnippet(snippet: Snippet, fileName: string, markup: Markup): string {
  const { site, fragment, title } = snippet;
  if (markup === 'html')
    return `<a href="${linkOf(snippet)}"><img src="${escaped(fileName)}" alt="${escaped(title)}" style="max-width:100%"></a>`;
  // In the other two, a bracket would end the address.
  const link = `${site.replace(/[()[\]]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)}#${fragment}`;
  if (markup === 'bbcode') return `[url=${link}][img]${fileName}[/img][/url]`;
  return `[![${escaped(title).replace(/[\\[\]*_]/g, '\\$&')}](${fileName})](${link})`;
}

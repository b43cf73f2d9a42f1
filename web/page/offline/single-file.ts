import { metaNamed } from '../share/public-address.js';

export const FILE_NAME = 'pipsum.html';

export const IS_SINGLE_FILE = import.meta.env.MODE === 'single';

async function singleFile(): Promise<Document> {
  // The app renders only into shadow roots, so serialising the document gives back the original
  // file.
  if (IS_SINGLE_FILE)
    return new DOMParser().parseFromString(document.documentElement.outerHTML, 'text/html');
  const response = await fetch(FILE_NAME);
  if (!response.ok) throw new Error(`${FILE_NAME}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/** The whole app as one file that opens on `fragment`, and knows where it is published. */
export async function singleFileOf(fragment: string, site: string | undefined): Promise<Blob> {
  const file = await singleFile();
  const [opening, address] = [metaNamed('opening', file), metaNamed('address', file)];
  if (!opening || !address) throw new Error(`${FILE_NAME} is some other page.`);
  opening.content = fragment;
  address.content = site ?? '';
  return new Blob([`<!doctype html>\n${file.documentElement.outerHTML}`], { type: 'text/html' });
}

import { PAGE_WORDS, type PageWords } from '../../i18n/page-words.js';
import { Part } from '../../ui/component.js';

/** A part of the site, with the site's own words too. */
export class PagePart extends Part {
  override words: PageWords = PAGE_WORDS.en;
}

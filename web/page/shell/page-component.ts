import { PAGE_WORDS, type PageWords } from '../../i18n/page-words.js';
import { Component } from '../../ui/component.js';

/** A part of the site, with the site's own words too. */
export class PageComponent extends Component {
  override words: PageWords = PAGE_WORDS.en;
}

import { PAGE_WORDS, type PageWords } from '../../i18n/page-words.js';
import { Component } from '../../ui/component.js';

/** A component of the site, whose `words` include those that the embedded elements do not need. */
export class PageComponent extends Component {
  override words: PageWords = PAGE_WORDS.en;
}

import { localeFor } from '../i18n/locale.js';
import { DEFAULT_LESSON, type LessonState } from '../lesson/state.js';
import { Calculation } from './calculation.js';
import { LanguageChoice } from './language.js';
import { Address } from './links/address.js';
import { readCalculator, writeCalculator } from './links/calculator-link.js';
import { Fragment, type LinkProblem, type Pair, present } from './links/fragment.js';
import { readLesson, writeLesson } from './links/lesson-link.js';
import { metaNamed, PublicAddress } from './share/public-address.js';

export const TABS = ['calculate', 'learn'] as const;
export type Tab = (typeof TABS)[number];

/** All that the page is showing, kept in step with the address. A link holds the open tab alone. */
export class Workspace {
  /** Unknown until the address has been read. */
  tab: Tab | undefined;
  lesson: LessonState = DEFAULT_LESSON;
  linkProblems: LinkProblem[] = [];
  readonly publicAddress = new PublicAddress();
  readonly language = new LanguageChoice();

  readonly calculation = new Calculation(this.language.current, (by) =>
    by === 'user' ? this.changed() : this.onChange(),
  );

  readonly address: Address = new Address({
    pairs: () => this.pairs(),
    isWorthKeeping: () =>
      this.tab === 'learn' ||
      this.calculation.entries.every(({ roll }) => roll.status.is !== 'failed'),
    open: (fragment) => this.open(fragment),
  });

  constructor(private readonly onChange: () => void) {
    void this.address.start(metaNamed('opening')?.content ?? '');
  }

  /** Whether the link has lost whatever it was meant to show. */
  get linkIsBroken(): boolean {
    return this.linkProblems.some(({ is }) => is === 'cutShort');
  }

  pairs(tab = this.tab): Pair[] {
    const own =
      tab === 'learn' ? writeLesson(this.lesson) : writeCalculator(this.calculation.state);
    return present([...own, ['lang', this.language.explicit]]);
  }

  turnTo(tab: Tab): void {
    void this.address.jump(() => {
      this.linkProblems = [];
      this.show(tab);
    });
  }

  /** In place of the rolls, to which Back returns. */
  showExample(rolls: string[]): void {
    void this.address.jump(() =>
      this.calculation.restore({ ...readCalculator(new Fragment('')), rolls }),
    );
  }

  setLesson(lesson: LessonState): void {
    this.lesson = lesson;
    this.changed();
  }

  toggleLanguage(): void {
    this.language.toggle();
    this.calculation.setLocale(this.language.current);
    this.changed();
  }

  /** Both tabs come back as they are. */
  reload(): void {
    void this.address.reload(this.pairs(this.tab === 'learn' ? 'calculate' : 'learn'));
  }

  /** After anything that the user does. */
  changed(): void {
    this.linkProblems = [];
    this.address.changed();
    this.onChange();
  }

  private show(tab: Tab): void {
    this.tab = tab;
    if (tab === 'calculate' && this.calculation.entries.length === 0)
      this.calculation.restore(readCalculator(new Fragment('')));
    this.onChange();
  }

  private open(fragment: Fragment): void {
    const isCutShort = fragment.problems.length > 0;
    const tab = fragment.has('learn') ? 'learn' : 'calculate';
    if (!isCutShort) {
      this.language.explicit = fragment.read('lang', localeFor);
      this.calculation.setLocale(this.language.current);
      if (tab === 'learn') this.lesson = readLesson(fragment);
      else this.calculation.restore(readCalculator(fragment));
    }
    // One message for each kind of damage to each key is enough.
    this.linkProblems = [
      ...new Map(fragment.problems.map((one) => [`${one.is} ${one.key}`, one])).values(),
    ];
    this.show(tab);
  }
}

import type { ChartSettings } from '../../chart/data/settings.js';
import type { Source } from '../../chart/panels/chart-image.js';
import { appearanceOf, fileStem } from '../../ui/file-name.js';
import type { Picture } from '../../ui/image-file.js';
import { Palette } from '../../ui/palette.js';
import { writeFragment } from '../links/fragment.js';
import type { PagePart } from '../shell/page-component.js';
import type { Workspace } from '../shell/workspace.js';
import type { Named } from './format.js';
import type { Files } from './menu.js';

/** What a tab has to export. */
export interface Exported {
  everything: Named[];
  /** Those of them whose text is no longer the text on the screen. */
  outOfDate: Named[];
  /** The text that made them, where that is a program. */
  program?: string;
  /** Sentences for under the picture. */
  remarks?: string[];
  picture(source: Source): Picture;
}

// Every other key of a link changes how the chart looks.
const NOT_OF_THE_VIEW = ['roll', 'program', 'modulus', 'lang'];

/** The files of a tab, named for what made them, and marked where that is out of date. */
export function filesOf(
  tab: PagePart,
  workspace: Workspace,
  settings: ChartSettings,
  exported: Exported,
): Files {
  const { everything, outOfDate, program, remarks = [] } = exported;
  const { words } = tab;
  const stem = (...details: (string | false)[]): string =>
    fileStem(
      program === undefined ? everything.map(({ name }) => name) : ['program'],
      program,
      ...details,
    ) + (outOfDate.length > 0 ? '-out-of-date' : '');
  return {
    stem,
    results() {
      const marked = new Set(outOfDate);
      return everything.map((one) => ({ ...one, outOfDate: marked.has(one) }));
    },
    picture() {
      const view = workspace.pairs().filter(([key]) => !NOT_OF_THE_VIEW.includes(key));
      return exported.picture({
        stem: stem(writeFragment(view), ...appearanceOf(tab)),
        titles: outOfDate.length > 0 ? [words.common.outOfDate] : [],
        remarks,
        settings,
        pixels: tab.renderRoot.querySelector('.chart > *')?.clientWidth ?? 0,
        palette: new Palette(tab),
        words,
      });
    },
  };
}

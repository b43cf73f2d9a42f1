import type { ChartSettings } from '../../chart/data/settings.js';
import type { ImageSource } from '../../chart/panels/chart-image.js';
import { appearanceOf, fileStem } from '../../ui/file-name.js';
import type { ImageFile } from '../../ui/image-file.js';
import { Palette } from '../../ui/palette.js';
import { writeFragment } from '../links/fragment.js';
import type { PageComponent } from '../shell/page-component.js';
import type { Workspace } from '../shell/workspace.js';
import type { NamedDistribution } from './format.js';
import type { ExportFiles } from './menu.js';

/** What a tab has to export. */
export interface ExportSource {
  everything: NamedDistribution[];
  /** Those of them whose text is no longer the text on the screen. */
  outOfDate: NamedDistribution[];
  /** The text that made them, where that is a program. */
  program?: string;
  /** Sentences for under the picture. */
  remarks?: string[];
  image(source: ImageSource): ImageFile;
}

// Every other key of a link changes how the chart looks.
const NOT_OF_THE_VIEW = ['roll', 'program', 'modulus', 'lang'];

/** The files of a tab, named for what made them, and marked where that is out of date. */
export function exportFilesOf(
  tab: PageComponent,
  workspace: Workspace,
  settings: ChartSettings,
  exported: ExportSource,
): ExportFiles {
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
    image() {
      const view = workspace.pairs().filter(([key]) => !NOT_OF_THE_VIEW.includes(key));
      return exported.image({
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

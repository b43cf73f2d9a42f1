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
  /** The results whose text has been edited since they were calculated. */
  outOfDate: NamedDistribution[];
  /** The program's text, on the Program tab. */
  program?: string;
  /** Sentences to print under the chart's image. */
  remarks?: string[];
  image(source: ImageSource): ImageFile;
}

// Link keys that do not affect the chart's look. The others go into the image's file name.
const NOT_OF_THE_VIEW = ['roll', 'program', 'modulus', 'lang'];

/**
 * A tab's exports. Their names come from the rolls or the program, and say when they are out of
 * date.
 */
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
      // A program's outputs have getters, which a spread would miss.
      return everything.map((one) => ({
        ...one,
        name: one.name,
        result: one.result,
        outOfDate: marked.has(one),
      }));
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

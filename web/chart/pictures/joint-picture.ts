import type { JointResult } from '../../engine/results/joint-result.js';
import { formatNumber } from '../../i18n/numbers.js';
import { PICTURE_WORDS } from '../../i18n/picture-words.js';
import { shortened } from '../../i18n/text.js';
import type { Words } from '../../i18n/words.js';
import type { GridAxis } from '../../table/grids/grid.js';
import { jointGrid, sourceOf } from '../../table/grids/joint-grid.js';
import { formatCorrelation } from '../data/joint-sides.js';
import type { Series } from '../data/settings.js';
import { type HeatCell, heatMap } from './heat-map.js';
import { JointBlocks } from './joint-blocks.js';
import { outcomeLines } from './outcome-lines.js';
import type { Picture } from './picture.js';

// Finding them reads every pair, and a picture is made again at each change of any roll.
const knownBlocks = new WeakMap<JointResult, JointBlocks>();

/** A heat map of the pairs, with each value's own chances along its edge. */
export function jointPicture(series: Series, joint: JointResult, words: Words): Picture {
  const own = PICTURE_WORDS[words.locale];
  const { throws } = series;
  const grid = jointGrid(joint, series.name, words);
  const blocks = knownBlocks.get(joint) ?? new JointBlocks(joint);
  knownBlocks.set(joint, blocks);
  const { isThinned } = blocks;
  const [down, across] = [blocks.rows.starts, blocks.columns.starts];
  const corner = down.length * across.length - 1;

  const sourceAt = (block: number) => {
    const [result, total] = sourceOf(joint, ...blocks.cellOf(block));
    const tallies = [throws, throws?.joint?.second, throws?.joint?.pairs];
    return {
      result,
      indices: result.indicesOf(total),
      tally: tallies.find((one) => one?.result === result),
    };
  };
  const onlyPair = throws?.count === 1 ? Number(throws.joint?.pairs.last) : -1;
  const marked = blocks.blockOf(...joint.pairNumbered(onlyPair));
  const showsCounts = throws !== undefined && throws.count > 1 && !isThinned;
  const cellAt = (y: number, x: number): HeatCell => {
    const block = y * across.length + x;
    const cell = { ...grid.cellAt(...blocks.cellOf(block)), isMarked: block === marked };
    if (!showsCounts || block === corner) return cell;
    const { indices, tally } = sourceAt(block);
    return { ...cell, thrown: tally?.countIn(indices) };
  };
  const titleAt = (block: number): string =>
    blocks
      .cellOf(block)
      .map((index, side) => {
        const axis = side === 0 ? grid.rows : grid.columns;
        return `${axis.title}: ${shortened(axis.labelAt(index))}`;
      })
      .join(' · ');

  const describeShown = (
    { shown, isPartial }: JointBlocks['rows'],
    { title, labelAt }: GridAxis,
  ) =>
    isPartial
      ? own.showing(title, words.common.range(labelAt(shown.from), labelAt(shown.to - 1)))
      : '';

  const { correlation } = joint;
  return {
    series: [series],
    title: Number.isNaN(correlation)
      ? own.pairs
      : `${own.pairs} · ${words.joint.correlation} ${formatCorrelation(correlation)}`,
    remarks: [
      own.shades,
      describeShown(blocks.rows, grid.rows),
      describeShown(blocks.columns, grid.columns),
      isThinned ? own.thinned : '',
      Number.isNaN(marked) ? '' : own.marked,
      showsCounts ? own.thrown(formatNumber(throws.count)) : '',
    ].filter(Boolean),
    height: Math.min(420, 130 + 32 * down.length),
    leastHeight: 200,
    pagings: [],
    draw: (pixels, palette) => ({
      ...heatMap({ ...grid, down, across, cellAt }, pixels, palette),
      titleAt,
      linesAt(_, block) {
        if (block === corner) return ['100%'];
        const { result, indices, tally } = sourceAt(block);
        return outcomeLines(result, indices, tally, words);
      },
    }),
  };
}

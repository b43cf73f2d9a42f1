import { formatCorrelation } from '../../chart/data/joint-sides.js';
import { labelAt } from '../../chart/data/kinds.js';
import type { Series } from '../../chart/data/settings.js';
import { formatFigure, formatNumber, formatPercent } from '../../i18n/numbers.js';
import type { PageWords } from '../../i18n/page-words.js';
import { shortened } from '../../i18n/text.js';

const FEW_NAMES = 4;

/** A roll's main figures, for a line under its field. */
export function describeBriefly({ result, sweep, member }: Series, words: PageWords): string {
  const { rolls, condition, summary } = words;
  const { joint, names } = result;
  const parts = (): string[] => {
    if (sweep) return [summary.members(formatNumber(sweep.outputs.length))];
    if (joint) {
      const { pairs, correlation } = joint;
      const related = `${words.joint.correlation} ${formatCorrelation(correlation)}`;
      return [
        summary.pairs(formatNumber(pairs.size)),
        ...(Number.isNaN(correlation) ? [] : [related]),
      ];
    }
    if (names) {
      return names
        .slice(0, FEW_NAMES + 1)
        .map((_, index) =>
          index < FEW_NAMES
            ? `${shortened(labelAt(result, index, words))} ${formatPercent(result.exactly(index))}`
            : '…',
        );
    }
    return [
      result.isCondition
        ? condition.chanceOf(condition.answerOf(1), formatPercent(result.exactly(1)))
        : rolls.figures(formatFigure(result.mean), formatFigure(result.standardDeviation)),
    ];
  };
  return [member ?? [], parts()].flat().join(' · ');
}

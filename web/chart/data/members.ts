import type { SweepMember, SweepResult } from '../../engine/results/sweep-result.js';
import { toHalfWidth } from '../../i18n/typed-number.js';

const VALUE = /^([^=]+)=(-?\d+)$/;

const folded = (text: string): string => toHalfWidth(text).replace(/ /g, '').toLowerCase();

/** Values as links and attributes write them, `n=5,dc=4`; spaces and letter case do not matter. */
export function readMember(text: string): string | undefined {
  const member = folded(text);
  return member.split(',').every((part) => VALUE.test(part)) ? member : undefined;
}

export const writeMember = ({ name }: SweepMember): string => folded(name);

/** The position of the member that has these values. Those of other names are ignored. */
export function findMember({ ranges }: SweepResult, member = ''): number | undefined {
  const parts = member.split(',').map((part) => VALUE.exec(part) ?? []);
  let position = 0;
  for (const { name, first, step, count } of ranges) {
    const [, , value] = parts.find(([, own]) => own === folded(name)) ?? [];
    const steps = (Number(value) - first) / step;
    if (!Number.isInteger(steps) || steps < 0 || steps >= count) return undefined;
    position = position * count + steps;
  }
  return position;
}

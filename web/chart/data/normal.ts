import type { ChanceView } from './settings.js';

const logDensity = (z: number): number => -0.5 * z * z - 0.5 * Math.log(2 * Math.PI);

/** ln P(Z > z). Libraries give the chance itself, which underflows 38 deviations out. */
function logUpperTail(z: number): number {
  if (z < 0) return Math.log1p(-Math.exp(logUpperTail(-z)));
  if (z > 3) {
    // Laplace's continued fraction for the tail over the density.
    let fraction = z;
    for (let depth = 60; depth > 0; depth--) fraction = z + depth / fraction;
    return logDensity(z) - Math.log(fraction);
  }
  // P(0 < Z < z) over the density is z + z³/3 + z⁵/15 + …
  let series = 0;
  for (let term = z, odd = 3; term > 1e-17; odd += 2) {
    series += term;
    term *= (z * z) / odd;
  }
  return Math.log(0.5 - series * Math.exp(logDensity(z)));
}

/** log10 of what the normal curve with the same mean and spread gives for a total. */
export function normalLog10(
  { mean, standardDeviation, step = 1 }: { mean: number; standardDeviation: number; step?: number },
  total: number,
  view: ChanceView,
): number {
  const z = (offset: number): number => (total - mean + offset) / standardDeviation;
  if (view === 'exactly')
    return (logDensity(z(0)) - Math.log(standardDeviation / step)) / Math.LN10;
  // A total stands for half a step on each side of it.
  return logUpperTail(view === 'at-least' ? z(-step / 2) : -z(step / 2)) / Math.LN10;
}

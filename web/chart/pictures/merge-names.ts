import { foldedName } from '../../engine/results/named-outcomes.js';

/**
 * The names of several rolls, once each and as first spelt. A new one goes before the first that
 * follows it in its own roll: "strong, miss" and "critical, strong" give "critical, strong, miss".
 */
export function mergeNames(lists: string[][]): string[] {
  return lists.reduce((merged, names) => {
    const known = new Set(merged.map(foldedName));
    const before = new Map<string, string[]>();
    let waiting: string[] = [];
    for (const name of names) {
      if (known.has(foldedName(name))) {
        before.set(foldedName(name), waiting);
        waiting = [];
      } else waiting.push(name);
    }
    return [
      ...merged.flatMap((name) => [...(before.get(foldedName(name)) ?? []), name]),
      ...waiting,
    ];
  }, []);
}

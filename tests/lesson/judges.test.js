import listings from 'pipsum:listings';
import { describe, expect, test } from 'vitest';
import { LESSON_WORDS } from '../../web/i18n/lesson-words.ts';
import { judgeListingOf, textOf } from '../../web/lesson/listing/programs.ts';
import { build, LANGUAGES } from './compilers.js';
import { rowsOf, waysOfMixed } from './students.js';
import { METHODS } from './worker-jobs.js';

// What a judge adds to the pasted text: it calls one function with `a`, the command line's numbers.
const JUDGES = {
  cpp: (call, isList) => `
    #include <cstdio>
    #include <cstdlib>
    int main(int argc, char** argv) {
      std::vector<int> a;
      for (int i = 1; i < argc; ++i) a.push_back(std::atoi(argv[i]));
      for (double x : std::vector<double>${isList ? `(Solution().${call})` : `(1, Solution().${call})`})
        std::printf("%.17g\\n", x);
    }`,
  java: (call, isList) => `
    class Main {
      public static void main(String[] args) {
        int[] a = java.util.Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
        for (double x : ${isList ? `new Solution().${call}` : `new int[] {new Solution().${call}}`})
          System.out.println(x);
      }
    }`,
  python: (call, isList) => `
import sys
a = [int(arg) for arg in sys.argv[1:]]
print(${isList ? '*' : ''}Solution().${call}, sep="\\n")`,
};

async function submit(language, method, call, isList = true) {
  // The Chinese text is the English with other comments and messages, so it stands for both.
  const { comments } = LESSON_WORDS['zh-CN'];
  const pasted = textOf(judgeListingOf(listings, { method, language, mistakes: [], comments }));
  const run = await build(language, `judge-${method}`, pasted + JUDGES[language](call, isList));
  return (...numbers) => {
    const printed = run(...numbers);
    return Array.isArray(printed) ? printed.map(Number) : printed;
  };
}

const closeTo = (chances) =>
  chances.map((chance) => expect.toSatisfy((got) => Math.abs(got / chance - 1) < 1e-13));
const chancesOf = (dice) => closeTo(rowsOf(dice, 6).map(({ chance }) => chance));

describe.each(LANGUAGES)('pasted into a judge, the %s', (language) => {
  test.each(METHODS)('function for %s gives the chances', async (method) => {
    const run = await submit(language, method, 'statisticsProbability(a[0])');
    for (const dice of [1, 2, method === 'recursion' ? 5 : 24])
      expect(run(dice)).toEqual(chancesOf(dice));
    if (method === 'recursion') return;
    const hasRoom = language === 'python' || method === 'forward';
    expect(run(30)).toEqual(hasRoom ? chancesOf(30) : expect.stringMatching(/64 位整数/));
  });

  test('function for one target gives the remainder', async () => {
    const run = await submit(language, 'modulo', 'numRollsToTarget(a[0], a[1], a[2])', false);
    // LeetCode 1155's examples, and a target out of reach.
    const cases = [
      [1, 6, 3],
      [2, 6, 7],
      [30, 30, 500],
      [30, 30, 1000],
    ];
    expect(cases.flatMap((numbers) => run(...numbers))).toEqual([1, 6, 222_616_187, 0]);
  });

  test('function for different dice gives the chances', async () => {
    const run = await submit(language, 'mixed', 'sumProbability(a)');
    expect(run(4, 6, 8)).toEqual(closeTo(waysOfMixed([4, 6, 8]).map((ways) => ways / 192)));
  });
});

import { expect } from '@playwright/test';

const AXE = 'node_modules/axe-core/axe.min.js';

export async function expectNoViolations(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  if (await page.evaluate(() => !window.axe)) await page.addScriptTag({ path: AXE });
  const violations = await page.evaluate(
    // Describing everything that passed would take longer than the checks.
    async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ['violations'] })).violations,
    tags,
  );
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 90)} ${node.any[0]?.message ?? ''}`),
    ),
  ).toEqual([]);
}

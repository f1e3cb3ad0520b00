import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures.ts";

/** `part` is a selector. */
export async function expectNoViolations(page, part = "html") {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // The legacy mode stays in the one page, which is several times quicker.
  const results = await new AxeBuilder({ page })
    .include(part)
    .options({ resultTypes: ["violations"] })
    .withTags(tags)
    .setLegacyMode()
    .analyze();
  expect(results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

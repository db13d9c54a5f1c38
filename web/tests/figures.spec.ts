// The lesson renderer draws what any method may give it.

import { buildSync } from "esbuild";
import { fileURLToPath } from "node:url";
import { countApart, expect, test } from "./support";

const bundle = (path: string): string =>
  buildSync({
    entryPoints: [fileURLToPath(new URL(path, import.meta.url))],
    bundle: true,
    write: false,
    jsx: "automatic",
    jsxImportSource: "preact",
  }).outputFiles[0]!.text;

test("rows of 3 to 13 cards that lie in any way, and circles of 3 to 50", async ({ app, page }) => {
  await page.setContent(
    `<!doctype html><html lang="en"><title>Figures</title><header><h1>Figures</h1></header><main></main>`,
  );
  await page.addStyleTag({ content: bundle("../app/styles/index.css") });
  await page.addScriptTag({ content: bundle("figures.tsx") });

  for (const name of ["a card, face down", "a card, face down, turned", "7♦, face down"]) {
    await expect(page.locator(".cloth").getByRole("img", { name, exact: true })).toBeVisible();
    await expect(page.locator(".lesson").getByRole("img", { name, exact: true })).toBeVisible();
  }
  await expect(page.locator(".cloth .sideways")).toHaveCount(2);
  expect(await countApart(page.locator(".lesson .card"))).toBe(3);

  for (const [row, ring, degrees] of [
    [4, 3, 0],
    [8, 24, -165],
    [13, 50, -172.8],
  ] as const) {
    expect(await countApart(page.locator(".cloth .card"))).toBe(row);
    await expect(page.locator(".circle g")).toHaveCount(ring);
    const end = await page.locator(".walker").evaluate((walker) => getComputedStyle(walker).rotate);
    expect(parseFloat(end)).toBeCloseTo(degrees);
    await app.isAccessible();
    await page.locator("button.primary").click();
  }
});

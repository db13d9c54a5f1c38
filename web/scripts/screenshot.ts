// Takes the README's screenshot: `npx tsx scripts/screenshot.ts`.

import { chromium } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { PAGE, launchOptions } from "./browser";

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  viewport: { width: 900, height: 464 },
  reducedMotion: "reduce",
});
await page.goto(PAGE.href);
await page.getByLabel("Type cards").fill("JC 8D QH AS 2C");
await page.keyboard.press("Enter");
// A trial click clicks nothing. It waits until the answer's caption is visible and still.
await page.getByText("Show these").click({ trial: true });
await page.screenshot({ path: fileURLToPath(new URL("../../docs/page.png", import.meta.url)) });
await browser.close();

// Copying, saving files, and carrying what is stored to another device.

import { readFileSync } from "node:fs";
import { PAGE } from "../scripts/browser";
import { App, expect, stored, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "nothing here depends on the screen");

test("without a clipboard, Copy still copies, or else selects", async ({ app, page }) => {
  await page.addInitScript("delete Navigator.prototype.clipboard");
  await app.open("#rules");
  const address = await page.getByLabel("A link that plays").inputValue();
  await app.tap("Copy");
  await expect(app.button("Copied")).toBeVisible();
  await page.getByLabel("The rules file").fill("");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByLabel("The rules file")).toHaveValue(address);

  await page.reload();
  await page.evaluate("void (document.execCommand = () => false)");
  await app.tap("Copy");
  await expect(page.getByText("The link is selected")).toBeVisible();
  expect(await page.evaluate("getSelection().toString()")).toBe(address);
});

test("each file has its own type", async ({ app, page }) => {
  await page.addInitScript(`{
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.lastType = blob.type), create(blob));
  }`);
  await app.open("#start");
  await app.store({
    "cheney.practice": stored("history-1.jsonl"),
    "cheney.investigation": stored("investigation-1.json"),
  });
  for (const [hash, button, type] of [
    ["#rules", "Save the file", "application/toml"],
    ["#practise", "Export", "application/jsonl"],
    ["#investigate", "Export CSV", "text/csv"],
    ["#explore?deck=8&hand=3", "Export codebook", "text/plain"],
  ] as const) {
    await app.open(hash);
    await app.download(button);
    expect(await page.evaluate("lastType")).toBe(type);
  }
});

test("storage is asked to last once there is something to keep", async ({ app, page }) => {
  await page.addInitScript(
    "window.asked = 0; if (isSecureContext) navigator.storage.persist = async () => ++asked",
  );
  await app.open("#perform");
  await app.tap("Deal");
  expect(await page.evaluate("asked")).toBe(0);
  await app.link("Rules").click();
  await app.tap("mit", "classic");
  expect(await page.evaluate("asked")).toBe(1);
});

test("a newly installed page offers to bring rules and history over", async ({
  app,
  page,
  browser,
}) => {
  await app.open("#rules");
  await app.tap("mit");
  await app.store({ "cheney.practice": stored("history-1.jsonl") });
  await expect(app.link("Bring them over")).toHaveCount(0);
  await app.link("On your phone").click();
  await app.isAccessible();
  const rules = await app.download("Save the file");
  const history = await app.download("Export");

  const installed = new App(await browser.newPage());
  await installed.page.addInitScript(`{
    const match = matchMedia;
    window.matchMedia = (query) => match(query.replace("standalone", "browser"));
  }`);
  await installed.open("");
  await installed.link("Bring them over").click();
  await installed.upload("Open a file", rules);
  await installed.upload("Import", history);
  await expect(installed.page.getByText("These are now your rules")).toBeVisible();
  await expect(installed.page.getByText(/Added \d+ answers/)).toBeVisible();
  const kept = "[localStorage['cheney.rules'], localStorage['cheney.practice']]";
  expect(await installed.page.evaluate(kept)).toEqual(await page.evaluate(kept));
  await installed.open("#start");
  await expect(installed.link("Bring them over")).toHaveCount(0);
  await installed.page.close();
});

test("the styles have the prefix that an older Chrome needs to print colours", () => {
  expect(readFileSync(PAGE, "utf8").includes("-webkit-print-color-adjust:exact")).toBe(true);
});

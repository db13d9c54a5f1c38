// Explore: the counts, the map, and pairing the hands of a tiny trick with rows.

import type { Page } from "@playwright/test";
import { cheney, expect, stored, test } from "./support";

const TINY = "#explore?deck=8&hand=3&show=2";
const group = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const among = (page: Page, name: string, cards: string) =>
  group(page, name).getByRole("button", { name: new RegExp(`^${cards} (→|no|free|for|its)`) });

async function pair(page: Page, ...pairs: [hand: string, row: string][]) {
  for (const [hand, row] of pairs) {
    await among(page, "Hands", hand).click();
    await among(page, "Rows", row).click();
  }
}

/** What the page shows, as `[hand, row]` in the command's notation. */
const shown = async (page: Page) =>
  (await group(page, "Hands").getByRole("button").allTextContents()).map((text) =>
    text.split(" → ").map((cards) => cards.replaceAll(" ", ",")),
  );

test("the pairs first shown are the rows of the built-in strategy", async ({ app, page }) => {
  await app.open(TINY);
  const pairs = await shown(page);
  expect(pairs).toHaveLength(56);
  const hands = pairs.map(([hand]) => hand).join("\n");
  const rows = cheney("assist --deck 8 --hand 3 --row-only", hands).split("\n");
  expect(pairs.map(([, row]) => row)).toEqual(rows);
  await expect(app.link("Play it")).toHaveAttribute("href", "#perform?deck=8&hand=3&show=2");
});

test("one's own pairs are kept, finished, exported and played", async ({ app, page }) => {
  await app.open(TINY);
  await app.tap("Clear");
  await pair(page, ["2 5 7", "7 2"], ["1 2 3", "3 1"]);
  await page.reload();
  await expect(page.getByText("Your pairs give 2 of the 56")).toBeVisible();
  await expect(app.link("Play it")).toHaveCount(0);
  const part = await app.download("Export codebook");
  expect(cheney("codebook finish --deck 8 --hand 3", part).split("\n")).toContain("7,2,5");

  await app.tap("Finish");
  await expect(page.getByText("That is a strategy")).toBeVisible();
  const [pairs, book] = [await shown(page), await app.download("Export codebook")];
  expect(book.trim().replaceAll(" ", ",").split("\n")).toEqual(pairs.map((p) => p.join(",->,")));
  expect(cheney("codebook check --deck 8 --hand 3", book)).toMatch(/^whole/);

  await app.link("Play it").click();
  await app.type("2 5 7");
  expect(await app.faceUp()).toBe("7,2");
  const play = new URL(page.url()).hash;
  expect(new URLSearchParams(play.split("?")[1]).get("codebook")).toBe(book);
  await app.open(play.replace("#perform?", "#learn?role=magician&row=3,1&"));
  await expect(page.locator(".lesson")).toContainText("Line 1 of the codebook");

  await app.open(TINY);
  await app.tap("Reset");
  await expect(page.getByText("The built-in strategy gives 56")).toBeVisible();
  await app.tap("Undo");
  expect(await shown(page)).toEqual(pairs);
});

test("a clash shows at once, and a chain of swaps frees the row", async ({ app, page }) => {
  await app.open("#explore?deck=3&hand=2");
  await app.tap("Clear");
  await pair(page, ["1 3", "1"], ["2 3", "3"], ["1 2", "1"]);
  await expect(page.getByText("Clash: 1 3 already lays 1")).toBeInViewport({ ratio: 1 });
  await app.isAccessible();
  await app.button("Free this row").dblclick();
  await expect(page.getByRole("listitem")).toHaveText([
    "1 2 takes 1 from 1 3.",
    "1 3 takes 3 from 2 3.",
    "2 3 takes 2, which is free.",
  ]);
  await app.tap("Make these swaps");
  expect((await shown(page)).join(" ")).toBe("1,2,1 1,3,3 2,3,2");
  await pair(page, ["1 3", "1"]);
  await app.tap("Take it anyway");
  expect((await shown(page)).join(" ")).toBe("1,2,no,row 1,3,1 2,3,2");
  await app.tap("Finish");
  await expect(page.getByText("the marked hand has no row left")).toBeVisible();
});

test("an impossible trick shows the hands that are short of rows", async ({ app, page }) => {
  await app.open("#explore?deck=4&hand=2");
  await expect(page.getByText("The best pairing gives 4 of the 6")).toBeVisible();
  await group(page, "Hands").getByRole("button", { name: "no row" }).first().click();
  await app.tap("Find it a row");
  const proof = await page.getByText("No swaps can help").textContent();
  const [hands, rows] = proof!.match(/\d+/g)!.map(Number);
  expect(hands).toBe(rows! + 1);
  await expect(page.locator(".hands .marked")).toHaveCount(hands!);
  await expect(app.link("Play it")).toHaveCount(0);
  await app.isAccessible();
});

test("pairing by keyboard alone", async ({ app, page }) => {
  await app.open(TINY);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.button("Clear").focus();
  await press("Enter", ...Array<string>(9).fill("Tab"), "Enter");
  await press("Shift+Tab", "ArrowRight", "Tab", "Enter");
  await expect(page.getByText("Clash: 1 2 3 already lays 1 2")).toBeVisible();
  await press("End", "Tab", "Enter", "Enter");
  await expect(among(page, "Rows", "1 2")).toBeFocused();
  expect((await shown(page)).slice(0, 2).join(" ")).toBe("1,2,3,1,3 1,2,4,1,2");
  await press("Shift+Tab", "End");
  const last = await among(page, "Hands", "6 7 8").boundingBox();
  const readout = await page.locator(".readout").first().boundingBox();
  expect(last!.y + last!.height).toBeLessThanOrEqual(readout!.y);
});

test("pairs that an earlier release stored are opened", async ({ app, page }) => {
  await app.open("#perform");
  await app.store({ "cheney.pairs.8-3-2": stored("pairs-1.json") });
  await app.open(TINY);
  await expect(page.getByText("Your pairs give 2 of the 56")).toBeVisible();
  expect(await shown(page)).toContainEqual(["1,2,3", "3,1"]);
  expect(await shown(page)).toContainEqual(["2,5,7", "7,2"]);
});

test("stored pairs that can't be read are reported and left", async ({ app, page }) => {
  const [key, twice] = ["cheney.pairs.8-3-2", '{"version":1,"pairs":[[0,0],[1,0]]}'];
  await app.open("#perform");
  await app.store({ [key]: twice });
  await app.open(TINY);
  await expect(app.alert()).toContainText("can't be read");
  await app.tap("Clear");
  await expect(page.getByText("Your pairs give 0")).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(twice);
});

test("pairs follow another tab, and full storage is reported", async ({ app, page, context }) => {
  await app.open(TINY);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Clear", exact: true }).click();
  await expect(page.getByText("Your pairs give 0")).toBeVisible();
  await page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full') })");
  await pair(page, ["1 2 3", "3 1"]);
  await expect(page.getByText("Your pairs give 1")).toBeVisible();
  await expect(app.alert()).toContainText("blocked or full");
  await expect(app.alert()).toBeInViewport({ ratio: 1 });
});

test("a link's codebook must be readable and whole", async ({ app }) => {
  await app.open("#perform?deck=3&hand=2&codebook=1+2+->+1");
  await expect(app.alert()).toContainText("doesn't give every hand a row");
  await app.open("#perform?deck=3&hand=2&codebook=1+2+->+1%0Ax");
  await expect(app.alert()).toContainText("Line 2 of the codebook");
});

test("the 124-card trick is numbered from 0, and old links from 1", async ({ app, page }) => {
  const names = async (hidden: string) => {
    await app.open(`${new URL(page.url()).hash}&role=magician`);
    await app.type("109 22 37 42");
    await app.button("Turn it over").press("Enter");
    await expect(app.caption()).toContainText(hidden);
  };
  await app.open("#explore");
  await app.tap("124 cards");
  await app.link("Play it").click();
  await names(cheney("reveal --deck 124 --numbered-from 0 109 22 37 42"));
  await app.open("#perform?deck=124&hand=5&show=4");
  await names(cheney("reveal --deck 124 109 22 37 42"));
});

test("the counts are whole, and say why they decide", async ({ app, page }) => {
  await app.open("#explore?hand=13");
  await expect(page.getByLabel("Shown", { exact: true })).toHaveValue("12");
  await expect(app.caption()).toContainText("Possible");
  await expect(page.getByText("Hall’s marriage theorem")).toBeVisible();
  await app.open("#explore?deck=125");
  await expect(page.getByText("some two hands must share a row")).toBeVisible();

  for (const show of [25, 51]) {
    await app.open(`#explore?hand=52&show=${show}`);
    for (const folded of await page.locator(".counts summary").all()) await folded.click();
    let rows = 1n;
    for (let card = 0; card < show; card++) rows *= BigInt(52 - card);
    await expect(page.locator(".counts .digits").last()).toHaveText(rows.toLocaleString("en"));
    const isCut = (box: Element) => box.scrollWidth > box.clientWidth;
    expect(await page.locator(".cloth").evaluate(isCut)).toBe(false);
    expect(await page.locator("html").evaluate(isCut)).toBe(false);
  }
});

test("the map is large enough to tap, and works by keyboard", async ({ app, page }) => {
  await app.open("#explore");
  const square = app.button("7 shown of 13: possible");
  await square.scrollIntoViewIfNeeded();
  const box = (await square.boundingBox())!;
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(32);
  await square.click();
  await expect(page.locator(".counts")).toContainText("635,013,559,600");
  for (const key of ["ArrowDown", "ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("6 shown of 13: impossible.")).toBeInViewport();
  await expect(app.button("6 shown of 13: impossible")).toBeInViewport();
  await expect(page.locator(".map [tabindex='0']")).toBeFocused();
});

test("Undo brings back cleared pairs after leaving the view, and a reload", async ({
  app,
  page,
}) => {
  await app.open(TINY);
  await app.tap("Clear");
  await pair(page, ["1 2 3", "3 1"]);
  for (const loss of ["Clear", "Reset"]) {
    await app.tap(loss);
    await app.link("Learn").click();
    await app.open(TINY);
    await app.tap("Undo");
    await expect(page.getByText("Your pairs give 1 of the 56")).toBeVisible();
  }
});

test("a clash is in view on a short screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 520 });
  await app.open(TINY);
  await pair(page, ["1 2 3", "1 2"]);
  await expect(page.getByText("Clash:")).toBeInViewport({ ratio: 0.95 });
});

test("pairs can be played with a printed deck, and name the command that checks them", async ({
  app,
  page,
}) => {
  for (const [from, first] of [
    ["&from=0", 0],
    ["", 1],
  ] as const) {
    await app.open(TINY + from);
    expect((await shown(page))[0]![0]).toBe([first, first + 1, first + 2].join());
    const command = await page.locator("code").innerText();
    const flags = /^cheney (.*) --file/.exec(command)![1]!;
    expect(cheney(flags, await app.download("Export codebook"))).toMatch(/^whole/);
    await app.link("Print these cards").click();
    await expect(page.locator(".cutout b")).toHaveText(
      [0, 1, 2, 3, 4, 5, 6, 7].map((card) => String(first + card)),
    );
  }
});

test("an impossible count names a routine that lays cards in other ways", async ({ app, page }) => {
  for (const [hand, routine] of [
    [4, "four-card"],
    [3, "three-card"],
  ] as const) {
    await app.open(`#explore?hand=${hand}`);
    await expect(page.getByText("which lays cards in other ways")).toBeVisible();
    expect(cheney(`deal --routine ${routine} --seed 1`).split(",")).toHaveLength(hand);
    await app.link(routine).click();
    await expect(page.getByText(`Routine: ${routine}`)).toBeVisible();
  }
});

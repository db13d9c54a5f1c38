// A double tap does one thing, and quick work isn't held up.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support";

type Point = [x: number, y: number];

async function middle(control: Locator): Promise<Point> {
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** Taps 100 ms apart by the events' own clock, however busy the computer is. */
async function burst(page: Page, hasTouch: boolean, points: Point[]): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [at, [x, y]] of points.entries()) {
    const timestamp = start + at / 10;
    if (hasTouch) {
      const touch = (type: "touchStart" | "touchEnd", touchPoints: { x: number; y: number }[]) =>
        input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await touch("touchStart", [{ x, y }]);
      await touch("touchEnd", []);
    } else {
      const clickCount = at > 0 && points[at - 1]!.join() === [x, y].join() ? 2 : 1;
      const click = { x, y, button: "left", clickCount, timestamp } as const;
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await input.send("Input.dispatchMouseEvent", { type, ...click });
    }
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
  }
}

test("a double tap never lands on the next screen", async ({ app, page, hasTouch }) => {
  const twice = async (name: string): Promise<void> => {
    await page.waitForTimeout(700);
    const point = await middle(app.button(name));
    await burst(page, hasTouch, [point, point]);
  };
  await app.open("#perform");
  await twice("Deal");
  await expect(app.caption()).toContainText("Show these to the magician");
  await twice("Turn it over");
  await expect(app.caption()).toHaveText(/^The \w+ of \w+\.$/);

  await app.open("#practise?seed=1");
  await app.tap("Begin", "queen of diamonds");
  await twice("Next");
  await expect(page.getByRole("timer")).toBeVisible();
  await app.tap("Stop");
  expect((await app.download("Export")).trim().split("\n")).toHaveLength(1);
});

test("neighbouring cards can be tapped as fast as one likes", async ({ app, page, hasTouch }) => {
  await app.open("#perform");
  const points: Point[] = [];
  for (const rank of ["two", "three", "four", "five", "six"])
    points.push(await middle(app.button(`${rank} of clubs`)));
  await burst(page, hasTouch, points);
  await app.tap("Turn it over");
  await expect(app.caption()).toHaveText("The three of clubs.");
});

test("a double tap adds two face-down cards, and undoes one", async ({ app, page, hasTouch }) => {
  await app.open("#perform?routine=four-card&role=magician");
  const add = await middle(app.button("Add a face-down card"));
  await burst(page, hasTouch, [add, add]);
  await expect(page.locator(".entered .back")).toHaveCount(2);
  await page.waitForTimeout(700);
  const undo = await middle(app.button("Undo"));
  await burst(page, hasTouch, [undo, undo]);
  await expect(page.locator(".entered .back")).toHaveCount(1);
});

test("only its button turns the hidden card", async ({ app, page }) => {
  const isHidden = () => expect(app.caption()).toHaveText("Show these to the magician.");
  await app.open("#perform");
  await app.type("7H 2D 6D 5C");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await app.tap("six of clubs");
  // One card too many, on the very place where the button has appeared.
  await page.mouse.click(...(await middle(app.button("Turn it over"))));
  await isHidden();
  await page.clock.resume();
  for (const card of await page.locator(".cloth .card").all()) await card.click();
  await isHidden();

  await app.tap("Undo");
  await app.type("6C");
  await page.keyboard.press("Enter");
  await isHidden();
  await page.keyboard.press("Tab");
  // A held Enter turns the card, but doesn't go on to the next round.
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await expect(app.caption()).toHaveText("The six of clubs.");
});

test("each quick tap on Next unpaired counts", async ({ app, page, hasTouch }) => {
  await app.open("#explore?deck=8&hand=3");
  await app.tap("Clear");
  await app.button("Next unpaired").scrollIntoViewIfNeeded();
  await page.waitForTimeout(700);
  await burst(page, hasTouch, Array<Point>(5).fill(await middle(app.button("Next unpaired"))));
  await expect(page.getByText("The hand 1 2 8 can lay")).toBeVisible();
});

// Practise: today's session, being ready, and the history.

import { PAGE } from "../scripts/browser";
import { type App, cheney, expect, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");
test.use({ viewport: { width: 320, height: 640 }, timezoneId: "UTC" });

const NOON = new Date("2027-03-01T12:00:00Z");
const DAY_IN_MILLIS = 24 * 60 * 60 * 1000;

/** A history of right whole rounds as the magician, a minute apart until noon. */
function rightRounds(millis: number[]): string {
  const round = { version: 1, role: "magician", method: "suits", drill: null, step: 1 };
  const start = NOON.getTime() / 1000 - 60 * millis.length;
  const lines = millis.map((each, at) =>
    JSON.stringify({ ...round, time: start + 60 * at, mistake: null, millis: each }),
  );
  return lines.join("\n") + "\n";
}

async function records(app: App) {
  const history = await app.page.evaluate<string>("localStorage['cheney.practice']");
  return history
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Answers a test's 20 rounds rightly, by keyboard. */
async function passTheTest(app: App) {
  for (let round = 1; round <= 20; round++) {
    await expect(app.page.getByRole("timer")).toBeVisible();
    await app.type(cheney("reveal", await app.faceUp()));
    await expect(app.caption()).toContainText("Right, in");
    await expect(app.button(round < 20 ? "Next" : "Finish")).toBeFocused();
    await app.page.keyboard.press("Enter");
  }
}

test("a first session starts with one skill, and says what comes next", async ({ app, page }) => {
  await app.open("#practise");
  const parts = page.getByRole("list", { name: "What today holds" }).getByRole("listitem");
  await expect(parts).toHaveText(["Learn: Pairs 9 questions", "Whole rounds 11 questions"]);
  await app.isAccessible();
  await app.press(app.button("Begin"));
  await app.isAccessible();
  for (let question = 0; question < 9; question++) {
    await expect(page.getByRole("timer")).toBeVisible();
    const suit = (await app.faceUp()).split(",")[0]!.split(" of ")[1]!;
    await app.press(page.getByRole("group", { name: "Possible answers" }).getByText(suit));
    await app.press(app.button("Next"));
  }
  await expect(page.getByRole("heading", { name: "Whole rounds" })).toBeVisible();
  await app.tap("Stop");
  await expect(app.caption()).toHaveText("9 of 9 right.");
  await expect(page.getByText("Learnt: Pairs.")).toBeVisible();
  await expect(page.getByText("Next comes a skill to learn: Counting.")).toBeVisible();
  await app.isAccessible();
});

test("the test, passed on two days, makes a magician ready", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  await app.open("#practise");
  await app.upload("Import", rightRounds(Array(10).fill(30_000)));
  await expect(page.getByText("A test of whole rounds")).toBeVisible();
  await app.tap("Begin");
  await passTheTest(app);
  await expect(page.getByText("That is one day of the two")).toBeVisible();

  await page.clock.setFixedTime(NOON.getTime() + DAY_IN_MILLIS);
  await app.open("#practise");
  await app.tap("Begin");
  await passTheTest(app);
  await expect(page.getByText("You are ready to perform as the magician.")).toBeVisible();
  await app.link("Practise as the assistant").click();
  await expect(page.getByText("To be ready as the assistant")).toBeVisible();

  await page.clock.setFixedTime(NOON.getTime() + 32 * DAY_IN_MILLIS);
  await app.open("#practise");
  await expect(page.getByText("To be ready as the magician")).toBeVisible();
});

test("an answer after a hint or the cue card is recorded as helped", async ({ app }) => {
  await app.open("#practise?seed=1");
  await app.tap("Begin");
  for (const help of [["Hint"], ["Cue card", "Cue card"], []]) {
    await app.tap(...help);
    await app.isAccessible();
    await app.type(cheney("reveal", await app.faceUp()));
    await app.tap("Next");
  }
  await expect(app.page.getByText("3 of 3 right")).toBeVisible();
  expect((await records(app)).map(({ helped }) => helped)).toEqual([true, true, undefined]);
});

test("a miss is still there after a look at its lesson", async ({ app, page }) => {
  await app.open("#practise?role=assistant&step=count&seed=1");
  await app.tap("Begin");
  const pair = await app.faceUp();
  await app.type(pair.split(",")[1]!);
  const verdict = "Not quite.";
  await expect(app.caption()).toHaveText(verdict);
  for (const comeBack of [
    () => page.goBack(),
    () => app.link("Practise").click(),
    () => app.link("Back to your practice").click(),
  ]) {
    await app.link("Step through it").click();
    await expect(page.locator(".lesson")).toBeVisible();
    await comeBack();
    await expect(app.caption()).toHaveText(verdict);
    expect(await app.faceUp()).toBe(pair);
  }
});

test("a pause takes the cards away and isn't timed, and a skip isn't counted", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open("#practise?seed=1");
  await app.tap("Begin", "Skip", "Next", "Pause");
  expect(await app.faceUp()).toBe("");
  await page.clock.fastForward("20:00");
  await app.tap("Go on", "ace of spades");
  const [only, ...others] = await records(app);
  expect(others).toEqual([]);
  expect(only.millis).toBeLessThan(10 * 60 * 1000);
});

test("one very slow answer doesn't flatten the chart", async ({ app, page }) => {
  await app.open("#practise");
  await app.upload("Import", rightRounds([4000, 20 * 60 * 1000, 6000, 5000]));
  await expect(page.locator(".chart text")).toHaveText(["0 s", "3 s", "6 s"]);
  await app.isAccessible();
});

test("a skill has one name in the menu and in the table", async ({ app, page }) => {
  await app.open("#practise?step=count");
  await app.tap("Begin", "ace of spades", "Stop");
  await expect(page.getByLabel("Drill").locator(":checked")).toHaveText("Counting");
  await expect(page.getByRole("row", { name: /^Counting/ })).toBeVisible();
});

test("a tap on a face-down card gets words for someone who tapped", async ({ app, page }) => {
  await app.open("#practise?routine=four-card&step=key&seed=1");
  await app.tap("Begin");
  const faceDown = page.locator(".cloth button:has(.back)").first();
  while (!(await faceDown.isVisible())) await app.tap("Skip", "Next");
  await faceDown.click();
  await expect(app.alert()).toHaveText("Nobody can see that card; tap one that lies face up.");
});

test("an import of over 4 MiB is read, and claims only what was saved", async ({ app, page }) => {
  const history = rightRounds(Array(60_000).fill(5000));
  expect(history.length).toBeGreaterThan(6 * 2 ** 20);
  await app.open("#practise");
  await app.upload("Import", history);
  await expect(page.getByText("no room for the imported answers (60,000)")).toBeVisible({
    timeout: 60_000,
  });
  await expect(page.getByText("Added")).toHaveCount(0);
});

test("a message goes when another tab makes it untrue", async ({ app, page }) => {
  const other = await page.context().newPage();
  const tapInOther = (name: string) => other.getByRole("button", { name, exact: true }).click();
  await app.open("#practise");
  await app.upload("Import", rightRounds([5000]));
  await app.tap("Clear history", "Clear for good");
  await expect(page.getByText("The history is cleared")).toBeVisible();
  await other.goto(`${PAGE.href}#practise?free=on`);
  await tapInOther("Begin");
  await tapInOther("ace of spades");
  await expect(page.getByText("The history is cleared")).toHaveCount(0);

  await app.open("#investigate");
  const rounds = cheney("assist --rules mit", cheney("deal --count 150 --seed 1"));
  await page.getByLabel("Paste their rounds").fill(rounds);
  await app.tap("Work out the rules", "Play by these rules");
  await expect(page.getByText("These are now your rules")).toBeVisible();
  await other.goto(`${PAGE.href}#rules`);
  await tapInOther("classic");
  await expect(page.getByText("These are now your rules")).toHaveCount(0);
});

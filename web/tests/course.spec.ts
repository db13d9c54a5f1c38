// Learn: the course, and the walk through one hand.

import { type App, ROUTINES, cheney, countApart, expect, stored, test } from "./support";

const COACHED = ROUTINES.map(([name]) => name).filter((name) => name !== "bridge");

const chapters = (app: App) => app.page.getByRole("list", { name: "Chapters" }).getByRole("link");
const onward = (app: App) => app.page.locator(".afterwards button");

test("each experiment is tried before it is explained", async ({ app, page }) => {
  await app.open("#learn");
  await app.isAccessible();
  await app.link("Begin").click();
  await app.tap("two of clubs", "two of diamonds", "two of hearts", "two of spades");
  await expect(app.caption()).toContainText("No pair so far");
  await app.tap("nine of hearts");
  await expect(app.caption()).toContainText("make a pair");
  await expect(page.getByText("There is always a pair")).toHaveCount(0);
  await app.isAccessible();
  await app.tap("It can’t be done. Why?");
  await expect(page.getByText("There is always a pair")).toBeVisible();

  await app.open("#learn?chapter=count");
  await app.tap("six of clubs", "seven of clubs", "eight of clubs");
  await expect(app.caption()).toContainText("6 apart one way, and 7 the other");
  await app.isAccessible();
  await app.tap("It can’t be done. Why?");
  await expect(page.getByText("One way round is always short")).toBeVisible();

  await app.open("#learn?chapter=order");
  const cards = (await app.faceUp()).split(",");
  for (const order of ["012", "021", "102", "120", "201", "012", "210"]) {
    await expect(app.button("What are they for?")).toHaveCount(0);
    await app.tap(...[...order].map((at) => cards[Number(at)]!));
  }
  await expect(app.caption()).toHaveText("That makes 6, and there are no more.");
  await app.tap("What are they for?");
  await expect(page.getByText("gives 0 if it is low, 2 if it is middle and 4")).toBeVisible();
  await app.isAccessible();
});

test("a wrong try gets its diagnosis and another go, and no history", async ({ app, page }) => {
  await app.open("#learn?chapter=magician");
  const row = await app.faceUp();
  const hidden = cheney("reveal --style words", row);
  await app.tap(row.split(",")[1]!);
  await expect(page.getByText("Have another go")).toBeVisible();
  await expect(page.locator(".diagnosis")).not.toContainText("A right answer");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await app.tap("Hint");
  await expect(page.getByText("Hint 1 of")).toBeVisible();
  await app.isAccessible();
  await app.tap(hidden);
  await expect(app.caption()).toHaveText("Right!");
  expect(await page.evaluate("localStorage['cheney.practice']")).toBeUndefined();
});

test("a wrong guess at what can't be known leads to the explanation", async ({ app, page }) => {
  await app.open("#learn?chapter=key");
  await app.tap("3");
  await expect(app.caption()).toContainText("A fair guess");
  await expect(page.getByRole("definition")).toHaveText(["3", "1"]);
  await expect(page.getByText("The key always lies first.")).toBeVisible();
});

test("an assistant's cards are numbered as they are tapped, and then laid", async ({
  app,
  page,
}) => {
  await app.open("#learn?chapter=assistant&part=2");
  const row = cheney("assist --row-only --style words", await app.faceUp()).split(",");
  await app.tap(row[0]!, row[1]!);
  await expect(page.locator("li", { has: app.button(row[1]!) }).locator(".tag")).toHaveText("2");
  await app.tap(row[2]!, row[3]!);
  expect(await app.faceUp()).toBe(row.join());
  await expect(page.locator(".cloth .back")).toHaveCount(1);
});

test("whole rounds follow the rules in force, in both roles", async ({ app, page }) => {
  const rules = `rules=${encodeURIComponent(cheney("rules show checkio"))}`;
  for (const [role, command] of [
    ["magician", "reveal"],
    ["assistant", "assist --row-only"],
  ]) {
    await app.open(`#learn?chapter=${role}&${rules}`);
    for (let part = 1; part <= 5; part++) {
      await expect(page).toHaveURL(new RegExp(`part=${part}`));
      await app.type(cheney(`${command} --rules checkio --round ${part}`, await app.faceUp()));
      await expect(app.caption()).toHaveText("Right!");
      await onward(app).click();
    }
  }
});

test("the course ends with the cue card, a partner's link, practice and the bound", async ({
  app,
  page,
}) => {
  await app.open("#rules");
  await app.tap("mit");
  await app.open("#learn?chapter=finish");
  await app.isAccessible();
  const partnersLink = new URL(await page.getByLabel("Your partner’s link").inputValue());
  const parameters = new URLSearchParams(partnersLink.hash.split("?")[1]);
  expect(parameters.get("role")).toBe("assistant");
  expect(parameters.get("rules")).toContain("rank-first");
  await app.link("Start your first practice").click();
  await expect(app.button("Today’s practice")).toHaveAttribute("aria-pressed", "true");

  await app.open("#learn?chapter=bound");
  await page.getByLabel("The size of the deck").fill("125");
  await expect(app.caption()).toContainText("Too many hands");
  await app.tap("One card fewer", "Why this number?");
  await app.isAccessible();
  await app.link("Learn it with 124 cards").click();
  await expect(page.getByText("Routine: kleber")).toBeVisible();
});

test.describe("at one size of screen", () => {
  test.skip(({ hasTouch }) => !hasTouch, "the small one is harder");
  test.use({ viewport: { width: 320, height: 640 } });

  for (const routine of COACHED) {
    test(`${routine} has a course that fits the screen`, async ({ app, page }) => {
      await app.open(`#learn?routine=${routine}`);
      const chapterCount = await chapters(app).count();
      await app.link("Begin").click();
      const giveUp = page.getByRole("button", { name: /^(Show me|Just tell me|It can’t)/ });
      const finish = app.link("Start your first practice");
      for (;;) {
        await giveUp.or(finish).waitFor();
        if (await finish.isVisible()) break;
        // The keys are never dropped as half of a double tap, so they need no wait.
        await giveUp.press("Enter");
        await onward(app).waitFor();
        await app.fitsTheScreen();
        await onward(app).press("Enter");
      }
      await app.link("All chapters").click();
      await expect(chapters(app).filter({ hasText: "Done." })).toHaveCount(chapterCount - 1);
      await expect(app.link("Go to today’s practice")).toBeVisible();
    });
  }

  test("the experiments and questions work by keyboard", async ({ app, page }) => {
    await app.open("#learn?chapter=count");
    await app.press(app.button("seven of clubs"));
    await expect(app.caption()).toContainText("6 apart one way");
    await app.press(page.getByRole("button", { name: /Why\?|Just tell me/ }));
    await expect(onward(app)).toBeFocused();
    await page.keyboard.press("Enter");

    await expect(app.caption()).toHaveText("Which of this pair do you hide?");
    for (const card of (await app.faceUp()).split(",")) {
      if (await app.button(card).isVisible()) await app.press(app.button(card));
    }
    await expect(app.caption()).toHaveText("Right!");
    await expect(onward(app)).toBeFocused();
  });

  test("progress is kept for each set of rules", async ({ app, page }) => {
    await app.open("#learn?chapter=count");
    await app.tap("Just tell me");
    await app.open("#learn?chapter=count");
    await expect(page).toHaveURL(/part=2$/);
    await app.open(`#learn?chapter=count&rules=${encodeURIComponent('direction = "down"')}`);
    await expect(page).toHaveURL(/part=1$/);
  });

  test("progress that was saved in format version 1 opens whole", async ({ app, page }) => {
    await app.open("#start");
    const progress = { "cheney.course": stored("course-1.json") };
    await app.store(progress);
    await app.open("#learn");
    await app.link("Continue: Counting").click();
    await expect(page).toHaveURL(/part=2$/);
    await app.open(`#learn?routine=jokers&rules=${encodeURIComponent('ace = "high"')}`);
    await expect(app.link("Continue: Counting")).toBeVisible();
  });

  test("progress that can't be read is reported, and never overwritten", async ({ app, page }) => {
    await app.open("#start");
    await page.evaluate(`localStorage["cheney.course"] = '{"version":2}'`);
    await app.open("#learn?chapter=count");
    await app.tap("Just tell me");
    await app.link("All chapters").click();
    await expect(app.alert()).toContainText("saved place in the course can't be read");
    expect(await page.evaluate("localStorage['cheney.course']")).toBe('{"version":2}');
  });

  test("the walk's numbers are those of the cards on screen", async ({ app, page }) => {
    await app.open("#learn?deck=124&role=magician&row=121,63,18,39");
    const scenes = [await page.locator(".lesson").innerText()];
    while (await app.button("Next").isVisible()) {
      await app.tap("Next");
      scenes.push(await page.locator(".lesson").innerText());
    }
    // The sums are done from 0, and the lesson says so before it starts and undoes it at the end.
    expect(scenes[0]).toContain("121 is 120, 63 is 62");
    expect(scenes.at(-1)).toContain("116, counting from 0, so the hidden card is 117");
  });

  test("the walk keeps its hand through a change of rules", async ({ app, page }) => {
    await app.open("#learn?walk=on");
    await app.tap("Choose a hand");
    await app.type("5C 7C 2D 9H 6C");
    const hand = (await app.faceUp()).split(",").sort();
    await app.link("Rules").click();
    await app.tap("mit");
    await page.goBack();
    await expect(app.caption()).toHaveText("Find a pair");
    expect((await app.faceUp()).split(",").sort()).toEqual(hand);
  });

  test("the walk for jokers opens with one, and deals each case in turn", async ({ app, page }) => {
    await app.open("#learn?routine=jokers&walk=on");
    expect(await app.faceUp()).toContain("joker");
    const jokerCounts = new Set();
    for (let deal = 0; deal < 20 && jokerCounts.size < 3; deal++) {
      const address = page.url();
      await app.button("Deal another").press("Enter");
      await expect(page).not.toHaveURL(address);
      jokerCounts.add((await app.faceUp()).split("joker").length - 1);
    }
    expect(jokerCounts).toEqual(new Set([0, 1, 2]));
  });

  test("the tags under two-of-eight's cards stay apart", async ({ app, page }) => {
    await app.open("#learn?routine=two-of-eight&walk=on");
    for (;;) {
      await countApart(page.locator(".cloth .tag").filter({ hasText: /./ }));
      await app.fitsTheScreen();
      if (!(await app.button("Next").isVisible())) break;
      await app.tap("Next");
    }
  });
});

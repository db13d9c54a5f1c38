// Every routine of the library, in each view that offers it.

import { ROUTINES, cheney, expect, stored, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

/** The cards of an answer that lie face up, as the page names them. */
const faceUp = (words: string): string =>
  words
    .split(",")
    .filter((card) => !/XX|down/.test(card))
    .join()
    .replaceAll(":turned", ", turned");

for (const [name] of ROUTINES) {
  test(`${name} is performed and taught in both roles, as the command plays it`, async ({
    app,
    page,
  }) => {
    const hand = cheney(`deal --routine ${name} --seed 4`);
    const answer = faceUp(cheney(`assist --routine ${name} --style words`, hand));
    await app.open("#perform");
    await app.choose(name);
    await expect(page).toHaveURL(new RegExp(`#perform\\?routine=${name}$`));
    for (const [role, cards] of [
      ["Assistant", hand],
      ["Magician", cheney(`assist --routine ${name} --row-only`, hand)],
    ] as const) {
      await app.tap(role);
      await app.type(cards);
      await page.locator("button.primary").click();
      expect(await app.faceUp()).toBe(answer);
      await app.link("How?").click();
      await expect(page.locator(".lesson")).not.toBeEmpty();
      await expect(page.getByText("the magician’s lesson")).toHaveCount(0);
      while (await app.button("Next").isVisible()) await app.tap("Next");
      await expect(app.alert()).toHaveCount(0);
      await app.link("Perform").click();
    }

    await app.open(`#print?routine=${name}&sheet=key&seed=4`);
    await expect(page.locator(".solutions")).toHaveCount(name === "bridge" ? 0 : 10);
    await app.tap("Cue card");
    if (name === "bridge") {
      await expect(app.alert()).toContainText("has no cue card");
      await app.link("Practise").click();
      return expect(app.alert()).toContainText("has no practice");
    }
    await expect(page.locator(".cue p").first()).toBeVisible();
    const row = cheney(`assist --routine ${name} --row-only`, hand).split(",");
    const whole = cheney(`assist --routine ${name}`, hand).split(",");
    for (const [role, said] of [
      ["assistant", whole.slice(0, row.length)],
      ["magician", whole.slice(row.length)],
    ] as const) {
      await app.open(`#practise?routine=${name}&role=${role}&seed=4`);
      await app.tap("Begin");
      await app.type(said.join());
      await expect(app.caption()).toContainText("Right, in");
    }
  });
}

test("the list is the library's, and links name a routine or say what is wrong", async ({
  app,
  page,
}) => {
  await app.open("#learn?method=124");
  await page.getByText("Routine: kleber").click();
  const offered = page.getByRole("group", { name: "Routines", exact: true }).getByRole("button");
  await expect(offered).toHaveText([
    "The classic trick classic",
    "With jokers in the pack jokers",
    "With only four cards four-card",
    "The spectator chooses the hidden card any-card",
  ]);
  const others = ROUTINES.filter(([name]) => !/^(classic|jokers|four-card|any-card)$/.test(name));
  await expect(page.locator(".routines details button")).toHaveText(
    others.map((routine) => routine.join(" ")),
  );
  await app.isAccessible();
  for (const [hash, routine] of [
    ["#practise?method=124", "kleber"],
    ["#print?sheet=deck", "kleber"],
    ["#print?sheet=worksheet&method=124", "classic"],
  ]) {
    await app.open(hash);
    await expect(page.getByText(`Routine: ${routine}`)).toBeVisible();
  }
  for (const view of ["perform", "learn", "practise", "print"]) {
    await app.open(`#${view}?routine=piquett`);
    await expect(app.alert()).toContainText("did you mean piquet?");
    await app.choose("piquet");
    await expect(app.alert()).toHaveCount(0);
  }
  await app.open("#perform?routine=six&deck=54");
  await expect(app.alert()).toContainText("has its own deck");
});

test("rules hold as far as a routine has keys for them, and the rest are named", async ({
  app,
  page,
}) => {
  const rules = encodeURIComponent('direction = "down"\nkey_position = 3');
  await app.open(`#perform?routine=six&rules=${rules}`);
  await expect(page.getByRole("note")).toHaveText(/your rules: key_position = 3\.$/);
  await app.type("AC 2C 3D");
  expect(await app.faceUp()).toBe("two of clubs,three of diamonds");
  await app.link("Practise").click();
  await expect(page.getByRole("note")).toBeVisible();
  await app.choose("piquet");
  await expect(page.getByRole("note")).toHaveCount(0);
});

test("the picker has the routine's cards, face down and turned too", async ({ app, page }) => {
  await app.open("#perform?routine=piquet");
  await expect(page.locator(".deck button")).toHaveCount(32);
  await expect(page.locator(".deck .red")).toHaveText(
    [..."♦♥"].flatMap((suit) => "A 7 8 9 10 J Q K".split(" ").map((rank) => rank + suit)),
  );
  await app.choose("any-card");
  await expect(app.caption()).toContainText("The last card is the spectator’s");

  await app.open("#perform?routine=three-card&role=magician");
  await app.isAccessible();
  await app.tap("Turned", "Add a face-down card", "Turned", "five of clubs", "Undo");
  await app.tap("five of clubs", "Turn it over");
  const named = cheney("reveal --routine three-card --style words XX:turned 5C");
  await expect(app.caption()).toHaveText(`The ${named}.`);
  await app.link("How?").click();
  await app.tap("Assistant");
  await expect(page.getByText("This is the magician’s lesson")).toBeVisible();
});

test("the assistant is told which card goes face down only on asking", async ({ app, page }) => {
  await app.open("#perform?routine=four-card");
  await app.type("4H 9H 7C 9D");
  expect(await app.faceUp()).toBe("four of hearts,nine of diamonds");
  await expect(page.locator("main")).not.toContainText("7♣");
  await expect(page.getByRole("img", { name: "seven of clubs" })).toHaveCount(0);
  await app.tap("Which go face down?");
  await expect(page.locator(".peek")).toHaveText("Place 2: 7♣.");
  await app.isAccessible();
});

test("practice takes lies and two cards by tap, and counts routines apart", async ({
  app,
  page,
}) => {
  const answer = (name: string): string[] =>
    cheney(
      `assist --routine ${name} --style words`,
      cheney(`deal --routine ${name} --seed 5`),
    ).split(",");
  await app.open("#practise?routine=three-card&role=assistant&seed=5");
  await app.tap("Begin");
  await app.isAccessible();
  const row = answer("three-card").slice(0, 2);
  expect(row.join()).toMatch(/:down/);
  for (const [card, ...marks] of row.map((card) => card.split(":"))) {
    await app.tap(...marks.map((mark) => (mark === "down" ? "Face down" : "Turned")), card!);
  }
  await expect(app.caption()).toContainText("Right, in");
  await app.tap("Stop");
  await expect(page.getByText("by the routine three-card")).toBeVisible();
  await app.choose("four-card");
  await expect(page.getByText("will be charted here")).toBeVisible();

  await app.open("#practise?routine=two-of-eight&seed=5");
  await app.tap("Begin", ...answer("two-of-eight").slice(6));
  await expect(app.caption()).toContainText("Right, in");
});

test("a small deck prints on one page, and a worksheet hides face-down cards", async ({
  app,
  page,
}) => {
  await app.open("#print?routine=fifteen&sheet=deck");
  await expect(page.locator(".cutout img")).toHaveCount(15);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await app.choose("four-card");
  await app.tap("Worksheet");
  await expect(page.locator(".problem .back").first()).toBeVisible();
  await expect(page.locator(".problem .back b")).toHaveCount(0);
  await app.isAccessible();
});

test("a younger class's rounds are by the default rules, and kept apart", async ({ app, page }) => {
  await app.open("#perform");
  await app.store({
    "cheney.investigation": stored("investigation-1.json"),
    "cheney.rules": 'direction = "down"',
  });
  await app.open("#investigate?routine=six");
  await app.tap("ace of clubs", "two of clubs", "three of diamonds", "Give me a hint");
  expect(await app.faceUp()).toBe(cheney("assist --routine six --style words AC 2C 3D"));
  await expect(page.getByRole("list", { name: "Hints" })).toBeVisible();
  expect(cheney("check --routine six", await app.download("Export CSV"))).toBe("ok");
  await app.isAccessible();
  await app.tap("fifteen");
  await expect(page.locator(".deck button")).toHaveCount(15);
  await expect(page.getByRole("row")).toHaveCount(0);
  await app.tap("fifty-two");
  await expect(page.getByRole("row").last()).toContainText("✓ right");
  await app.tap("six");
  await expect(page.getByRole("row")).toHaveCount(2);
});

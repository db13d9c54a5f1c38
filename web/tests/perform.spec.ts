// Perform keeps its secret and its place, and mistakes can be put right.

import { PAGE } from "../scripts/browser";
import { cheney, expect, stored, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

test("the assistant's cards are covered as they come in, and after Undo", async ({ app, page }) => {
  const isCovered = async (count: number): Promise<void> => {
    await expect(page.locator(".cloth .back")).toHaveCount(count);
    expect(await page.locator(".cloth").innerHTML()).not.toMatch(/clubs|hearts|diamonds|[♣♦♥]/);
    await expect(page.locator(".deck [aria-disabled=true]")).toHaveCount(0);
  };
  await app.open("#perform?routine=four-card");
  await app.type("9H 7C");
  await isCovered(2);
  await app.type("7C");
  await expect(app.alert()).toHaveText("One of those cards appears twice.");
  await expect(page.getByLabel("Type cards")).toHaveCSS("-webkit-text-security", "disc");
  await app.isAccessible();
  await app.tap("Show the cards");
  expect(await app.faceUp()).toBe("nine of hearts,seven of clubs");
  await app.type("4H 9D");
  await app.tap("Undo");
  await isCovered(3);

  await app.tap("Magician");
  await app.type("4H 7C:down");
  expect(await page.locator(".cloth").innerHTML()).not.toMatch(/clubs|♣/);
});

test("any card can be changed, before the answer and after it", async ({ app, page }) => {
  await app.open("#perform");
  await app.type("7H AS 6D");
  await app.tap("Change card 2", "two of diamonds", "Change card 1");
  await app.type("KH QH");
  await expect(app.alert()).toHaveText("Name one card.");
  await app.type("KH");
  await app.type("5C 6C");
  await app.tap("Change a card");
  // The hand lies as its answer did, so that its cards can be told apart.
  expect(await app.faceUp()).toBe("five of clubs,two of diamonds,six of diamonds,king of hearts");
  await expect(app.button("Change card 1, five of clubs")).toBeFocused();
  await expect(app.button("Change card 5, which is hidden")).toBeVisible();
  await app.tap("ace of spades");
  await expect(app.alert()).toHaveText("First tap the card to change.");
  await app.tap("Done", "Change a card", "Change card 4, king of hearts", "seven of hearts");
  await app.tap("Turn it over");
  expect(await app.faceUp()).toBe(cheney("assist --style words 7H,2D,6D,5C,6C"));

  await app.open("#perform?routine=four-card&role=magician");
  await app.type("5H 2S");
  await app.tap("Change card 2, two of spades", "Add a face-down card");
  await app.button("Change card 1, five of hearts").press("Enter");
  await app.isAccessible();
  await app.tap("four of hearts", "nine of diamonds", "Turn it over");
  await expect(page.getByText("The nine of hearts.")).toBeVisible();
});

test("a repeated tap says so, and old messages go", async ({ app, page }) => {
  await app.open("#perform");
  const repeated = page.getByText("already on the table");
  await app.tap("ace of clubs", "ace of clubs");
  await expect(repeated).toBeInViewport();
  await app.tap("two of clubs");
  expect(await repeated.count()).toBe(0);
  for (const goOn of [
    () => app.tap("three of clubs"),
    () => app.tap("Undo"),
    () => page.getByLabel("Type cards").fill("J"),
  ]) {
    await app.type("JK1");
    await expect(app.button("Play with the routine jokers")).toBeVisible();
    await goOn();
    await expect(app.alert()).toHaveCount(0);
    await expect(app.button("Play with the routine jokers")).toHaveCount(0);
  }
});

test("the round and its cards outlast Back, a reload and a change of role", async ({
  app,
  page,
}) => {
  await app.open("#rules");
  await page.getByLabel("The key lies").selectOption("By round");
  await app.link("Perform").click();
  await expect(page.getByRole("link", { name: "Rules: custom" })).toBeVisible();
  await app.tap("Deal", "Next round");
  await app.type("7H 2D 6D 5C 6C");
  const row = "two of diamonds,five of clubs,six of diamonds,seven of hearts";
  for (const leave of [
    () =>
      app
        .link("How?")
        .click()
        .then(() => page.goBack()),
    () => page.reload(),
    async () => {
      await app.tap("Magician");
      await expect(page.getByLabel("Round")).toHaveValue("2");
      await app.tap("Assistant");
    },
  ]) {
    await leave();
    await expect(page.getByLabel("Round")).toHaveValue("2");
    expect(await app.faceUp()).toBe(row);
    expect(page.url()).not.toContain("6C");
  }
  await app.choose("six");
  await expect(page.getByText("Round 1")).toBeVisible();
});

test("a round that can't be saved is reported, and one that can't be read is dropped", async ({
  app,
  page,
}) => {
  await app.open("#perform");
  await page.evaluate(`sessionStorage["cheney.performance"] = "null"`);
  await page.reload();
  await expect(page.getByText("Round 1")).toBeVisible();
  await page.evaluate(`void (Storage.prototype.setItem = () => { throw new Error("full") })`);
  await app.tap("Deal", "Next round", "Magician");
  await expect(app.alert()).toContainText("won't save the round");
  await expect(page.getByText("Round 2")).toBeVisible();
});

test("a numbered deck says where it starts", async ({ app, page }) => {
  for (const [hash, range] of [
    ["#perform?deck=124", "1 to 124"],
    ["#perform?deck=124&from=0", "0 to 123"],
    ["#learn?routine=kleber", "0 to 123"],
    ["#practise?routine=eight", "0 to 7"],
  ]) {
    await app.open(hash);
    await expect(page.getByText(`numbered from ${range}`)).toBeVisible();
  }
  await app.tap("Begin");
  await expect(page.getByText("numbered from 0")).toBeVisible();
  await app.tap("Stop");
  await app.choose("jokers");
  await expect(page.getByText("numbered from")).toHaveCount(0);
});

test("the two jokers look different", async ({ app, page }) => {
  await app.open("#perform?routine=jokers&role=magician");
  const pictures = [];
  for (const joker of ["joker", "second joker"]) {
    await app.tap(joker);
    pictures.push(await page.locator(".cloth .face").screenshot());
    await app.tap("Undo");
  }
  expect(pictures[0]!.equals(pictures[1]!)).toBe(false);
});

test("custom rules come back after a preset, a link or a partner's rules", async ({
  app,
  page,
}) => {
  const file = page.getByLabel("The rules file");
  const earlier = page.getByRole("group", { name: "Your earlier rules" }).getByRole("button");
  await app.open("#rules");
  await page.getByLabel("The key lies").selectOption("2");
  await page.getByLabel("The key lies").selectOption("3");
  const mine = await file.inputValue();
  await app.tap("mit", "classic");
  await expect(earlier).toHaveText(["key_position = 3"]);
  await app.isAccessible();

  await page.getByLabel("The key lies").selectOption("4");
  await app.open(`#perform?rules=${encodeURIComponent("key_position = 2")}`);
  await app.tap("Save as my rules");
  await app.goToInvestigate();
  await page.getByLabel("Paste their rounds").fill("JC 8D 6H AD 2C");
  await app.tap("Work out the rules", "Play by these rules");
  await app.open("#rules");
  await expect(earlier).toHaveText([2, 4, 3].map((place) => `key_position = ${place}`));
  await earlier.last().click();
  await expect(file).toHaveValue(mine);
});

test("Learn's picker keeps no cards from another trick", async ({ app, page }) => {
  await app.open("#learn?walk=on");
  await app.tap("Choose a hand", "king of spades");
  await page.evaluate(`location.hash = "#learn?walk=on&routine=six"`);
  await app.tap("Choose a hand");
  await expect(app.caption()).toHaveText("Pick 3 cards to study.");
  await app.tap("ace of clubs", "Cancel", "Choose a hand");
  expect(await app.faceUp()).toBe("");
});

test("no error names a covered card", async ({ app }) => {
  await app.open("#perform");
  for (const [typed, says] of [
    ["7H2D6D5C6X", "That can’t be read as cards; check the typing."],
    ["7h 2d 6d 5c 6cc", "That can’t be read as cards; check the typing."],
    ["7H 2D 6D 5C 6C 9S", "That is too many cards."],
    ["7H 2D JK1", "One of those cards isn’t in this deck."],
  ]) {
    await app.type(typed!);
    await expect(app.alert()).toHaveText(says!);
  }
});

test("a turn holds for a typed card, and for the card that replaces it", async ({ app }) => {
  await app.open("#perform?routine=any-of-five&role=magician");
  await app.tap("Turned");
  await app.type("5H 2C");
  expect(await app.faceUp()).toBe("five of hearts, turned,two of clubs");
  await app.tap("Change card 1, five of hearts, turned", "six of hearts");
  expect(await app.faceUp()).toBe("six of hearts, turned,two of clubs");
  await app.tap("Change card 1, six of hearts, turned", "Turned", "six of hearts");
  expect(await app.faceUp()).toBe("six of hearts,two of clubs");
});

test("a magician can swap two cards", async ({ app }) => {
  await app.open("#perform?role=magician");
  await app.type("8D JC 6H AD");
  await app.tap(
    "Change a card",
    "Change card 1, eight of diamonds",
    "Change card 2, jack of clubs",
  );
  await app.tap("Turn it over");
  await expect(app.caption()).toHaveText("The two of clubs.");
});

test("Undo brings back what Deal and Next round took, after a reload too", async ({
  app,
  page,
}) => {
  await app.open("#perform?role=magician");
  await app.type("JC 8D");
  await app.tap("Deal", "Assistant");
  await app.type("7H 2D 6D 5C 6C");
  await app.tap("Next round");
  await page.reload();
  await app.tap("Undo");
  await expect(page.getByText("Round 1")).toBeVisible();
  expect(await app.faceUp()).toBe("five of clubs,two of diamonds,six of diamonds,seven of hearts");
  await app.tap("Magician", "Undo", "Undo");
  expect(await app.faceUp()).toBe("jack of clubs,eight of diamonds");
});

test("the role, the trick and the cards outlast other views and tricks", async ({ app, page }) => {
  await app.open("#perform?role=magician&deck=124");
  await app.type("17 38");
  for (const view of ["Rules", "Learn", "Rules", "Perform"]) await app.link(view).click();
  await expect(page).toHaveURL(/#perform\?deck=124&role=magician$/);
  expect(await app.faceUp()).toBe("17,38");

  await app.link("Back to the classic trick").click();
  await app.tap("Deal", "Next round");
  await app.type("JC 8D");
  await app.choose("classic");
  await expect(page.getByText("Round 2")).toBeVisible();
  expect(await app.faceUp()).toBe("jack of clubs,eight of diamonds");
  await page.goBack();
  await expect.poll(app.faceUp).toBe("17,38");
});

test("a row stays when another tab's rules make it impossible", async ({ app, page }) => {
  await app.open("#perform?role=magician");
  await app.type("5C 8C 2D 9H");
  const other = await page.context().newPage();
  await other.goto(PAGE.href + "#rules");
  await other.getByRole("button", { name: "mit", exact: true }).click();
  await expect(app.caption()).toContainText("I can’t see it yet");
  expect(await app.faceUp()).toBe("five of clubs,eight of clubs,two of diamonds,nine of hearts");
});

test("a performance in the first format goes on", async ({ app, page }) => {
  await app.open("#perform?routine=four-card&role=magician");
  await page.evaluate(
    (text) => sessionStorage.setItem("cheney.performance", text),
    stored("performance-1.json"),
  );
  await page.reload();
  await expect(page.getByText("Round 2")).toBeVisible();
  await app.tap("Turn it over");
  await expect(app.caption()).toHaveText("The nine of hearts.");
  await app.tap("Assistant", "Undo", "Show the cards");
  expect(await app.faceUp()).toBe("ace of clubs");
});

test("the box's example is the start of a real row", async ({ app, page }) => {
  for (const routine of ["classic", "three-card", "six", "four-card", "any-of-five"]) {
    await app.open(`#perform?routine=${routine}&role=magician`);
    const hint = await page.getByLabel("Type cards").getAttribute("placeholder");
    await app.type(hint!.replace("Tap below, or type ", ""));
    await expect(app.caption(), routine).toContainText(/\d more|I know what you are hiding/);
  }
});

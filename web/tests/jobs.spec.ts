// The six jobs, as a person does them.

import { writeFileSync } from "node:fs";
import { cheney, expect, test } from "./support";

test("perform: the assistant keeps its secret until asked, and the magician names the card", async ({
  app,
  page,
}) => {
  await app.open("#perform");
  await app.isAccessible();
  await app.tap("seven of hearts", "ace of spades", "Undo", "two of diamonds");
  await app.type("6D 5C 6C");
  expect(await app.faceUp()).toBe("five of clubs,two of diamonds,six of diamonds,seven of hearts");
  expect(await page.locator("main").innerHTML()).not.toMatch(/six of clubs|6C|6♣|\bkey\b|step/);
  await app.isAccessible();
  await app.tap("Turn it over");
  await expect(app.caption()).toHaveText("The six of clubs.");

  await app.tap("Magician");
  await app.type("AS 2S 3S");
  await app.tap("four of spades");
  await app.tap("Why not?");
  await expect(app.alert()).toContainText("2S, which is face up");
  await app.tap("Deal");
  const row = await app.faceUp();
  await app.tap("Turn it over");
  await expect(app.caption()).toHaveText(`The ${cheney("reveal --style words", row)}.`);
  await app.link("How?").click();
  await expect(app.caption()).toHaveText("Find the key");
  expect(await app.faceUp()).toBe(row);
  await app.tap("Assistant");
  await expect(app.caption()).toHaveText("Find a pair");
  expect(await app.faceUp()).toContain(row);
});

test("perform: a round by keyboard alone", async ({ app, page }) => {
  await app.open("#perform");
  const isOnDeck = () => page.evaluate("document.activeElement.closest('.deck') !== null");
  for (let tabs = 0; tabs < 20 && !(await isOnDeck()); tabs++) await page.keyboard.press("Tab");
  for (let card = 0; card < 5; card++) {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  }
  await page.keyboard.press("Tab");
  await expect(app.button("Turn it over")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.caption()).toHaveText("The three of clubs.");
  await page.keyboard.press("Enter");
  await expect(app.button("ace of clubs")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".deck :focus")).toHaveAccessibleName(/eight of clubs|ace of diamonds/);
});

test("learn: any hand, step by step, by both methods", async ({ app, page }) => {
  await app.open("#learn?walk=on");
  await app.tap("Choose a hand");
  await app.type("QH 2H 9S 3C 5D");
  await app.tap("Next");
  await expect(
    page.getByRole("img", {
      name: "From queen of hearts, count king of hearts, ace of hearts, two of hearts",
    }),
  ).toBeVisible();
  await expect(page.locator(".walker")).toHaveCSS("animation-name", "none");
  await app.isAccessible();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator(".walker")).toHaveCSS("animation-name", "walk");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.tap("Next", "Next");
  await expect(page.locator(".lesson")).toContainText("Step 3 is MLH, which is middle, low, high");
  await expect(page.locator(".pairs [aria-current=true]")).toHaveText("3 MLH");
  await app.isAccessible();

  await app.choose("kleber");
  for (const [role, sums] of [
    ["Assistant", ["= 353", "116 - 3 = 113 = 22 x 5 + 3", "22 = 3 x 6 + 2 x 2 + 0 x 1"]],
    ["Magician", ["= 237", "3 x 6 + 2 x 2 + 0 x 1", "113 + 3 = 116"]],
  ] as const) {
    await app.tap(role);
    for (const sum of sums) {
      await expect(page.locator(".lesson")).toContainText(sum);
      await page.locator("button.primary").click();
    }
  }
  await app.tap("Next");
  await app.isAccessible();
});

test("learn: the trick that Perform plays has a lesson, however large", async ({ app, page }) => {
  await app.open("#perform?hand=13&show=7");
  await app.tap("Deal");
  const row = await app.faceUp();
  await app.link("How?").click();
  await app.tap("Next");
  await expect(page.locator(".grid").getByRole("row")).toHaveCount(7);
  await app.isAccessible();
  await app.tap("Next");
  expect(await app.faceUp()).toBe(row);

  await app.open("#learn?deck=125");
  await expect(app.alert()).toContainText("impossible");
  await app.tap("Deal another");
  await expect(app.alert()).toHaveCount(0);
});

test("practise: both roles are diagnosed, and progress is kept and exported", async ({
  app,
  page,
}) => {
  await app.open("#practise?seed=1");
  await app.tap("Begin");
  await expect(page.locator(".deck button")).toHaveCount(52);
  await app.isAccessible();
  await app.tap("queen of diamonds");
  await expect(page.getByRole("status")).toContainText("Counted the wrong way");
  await expect(page.getByRole("status").getByRole("img").first()).toHaveAccessibleName(/diamonds/);
  await app.tap("Stop", "Assistant", "Begin");
  const valid = cheney("assist --all --row-only --style words", await app.faceUp()).split("\n");
  await app.tap(...valid.at(-1)!.split(","));
  await expect(app.caption()).toContainText("Right, in");

  await app.open("#practise");
  await expect(
    page.getByRole("img", { name: "last 1 answers, of which 0 were right" }),
  ).toBeVisible();
  await expect(page.getByRole("row", { name: /Counting/ })).toContainText("0%");
  await app.isAccessible();
  const history = await app.download("Export");
  expect(
    history
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).mistake),
  ).toEqual(["wrong-way", null]);
  await app.upload("Import", history + history.replace('"millis":', '"millis":1'));
  await expect(page.getByRole("img", { name: "last 2 answers" })).toBeVisible();

  await app.choose("kleber");
  await app.tap("Free practice");
  await page.getByLabel("Drill").selectOption("order");
  await app.tap("Begin");
  await app.type("99");
  await expect(page.getByRole("status")).toContainText("Misread the order");
});

test("investigate: a class shares a secret, predicts, and exports what the command reads", async ({
  app,
  page,
}, info) => {
  const secret = info.outputPath("secret.toml");
  writeFileSync(secret, cheney("rules random --seed 77"));
  await app.open("#investigate?secret=5");
  await page.getByLabel("Your class’s code").fill("77");
  await page.keyboard.press("Enter");
  await app.link("Learn").click();
  await app.goToInvestigate();
  await app.type("7H 2D 6D 5C 6C");
  expect(await app.faceUp()).toBe(cheney(`assist --style words --rules ${secret} 7H,2D,6D,5C,6C`));
  await app.tap("Predict");
  await app.tap(cheney(`reveal --style words --rules ${secret}`, await app.faceUp()));
  await expect(app.caption()).toHaveText("You predicted it.");
  await app.tap("Give me a hint", "Give me a hint");
  await expect(page.getByLabel("same secret")).toHaveValue(/#investigate\?secret=77$/);

  await app.open("#investigate");
  await expect(page.getByRole("list", { name: "Hints" }).getByRole("listitem")).toHaveCount(2);
  await expect(page.getByRole("row").last()).toContainText("✓ right");
  expect(cheney(`check --rules ${secret}`, await app.download("Export CSV"))).toBe("ok\nok");

  await app.isAccessible();
  await app.link("Set up a new class").click();
  await app.tap("Middle");
  const number = (await page.locator(".teacher .aside b").innerText()).replace(/\D/g, "");
  writeFileSync(secret, cheney(`rules random --seed ${number} --level middle`));
  await app.link("A worksheet for these rules").click();
  await app.tap("Answer key");
  const first = cheney(`assist --rules ${secret} --style symbols`, cheney("deal --seed 1"));
  await expect(page.locator(".solutions").first()).toHaveText(first.split(",")[4]!);
  await app.open("#investigate");

  const rounds = cheney("assist --rules mit", cheney("deal --count 150 --seed 1")).split("\n");
  for (const [lines, says] of [
    [rounds.slice(0, 3), "Try this hand next"],
    [["2C 3C 4C 5C 9H", ...rounds.slice(1)], "without line 1"],
    [["Who,Mystery,Table top", "Ann,2C,JC 8D 6H AD"], "as hidden; ignoring"],
    [["Mystery,A,B,C,D", "2C,JC,8D,6H,AD"], "may hold a hidden card or a shown one"],
    [rounds, "Only one way of playing fits"],
  ] as const) {
    await page.getByLabel("Paste their rounds").fill(lines.join("\n"));
    await app.tap("Work out the rules");
    await expect(page.getByText(says)).toBeVisible();
  }
  await app.isAccessible();
  await app.tap("Play by these rules");
  await app.link("Rules").click();
  await expect(app.button("mit")).toHaveAttribute("aria-pressed", "true");
});

test("explore: the counts, the map, the graph and the bridge hand", async ({ app, page }) => {
  await app.open("#explore");
  await page.getByLabel("Deck", { exact: true }).fill("125");
  await expect(app.caption()).toContainText("Impossible");
  await expect(page.locator(".counts")).toContainText("234,531,275");
  await page.getByLabel("Deck", { exact: true }).fill("130");
  await app.tap("13 shown of 26: possible, not built in");
  await expect(page.locator("code")).toHaveText("cheney plan --deck 130 --hand 26 --show 13");
  await app.isAccessible();
  await app.tap("Tiny");
  await expect(page.getByText("gives 56 of the 56 hands")).toBeVisible();
  await app.isAccessible();
  await app.link("Play it").click();
  await app.tap("1", "3", "5");
  expect(await app.faceUp()).toBe(cheney("assist --routine eight --row-only 1 3 5"));

  await app.link("Explore").click();
  await app.link("Play the bridge hand").click();
  await app.tap("Deal");
  await expect(page.locator(".back")).toHaveCount(6);
  await app.isAccessible();
  await app.open("#perform?method=matching");
  await expect(app.alert()).toContainText(
    "cheney play assistant --deck 52 --hand 5 --show 4 --method matching",
  );
});

test("rules and print: rules travel as a link and a file, and the sheets follow them", async ({
  app,
  page,
}) => {
  await app.open("#rules");
  await expect(app.button("checkio")).toBeHidden();
  await page.locator("summary", { hasText: "contests" }).click();
  await app.tap("checkio");
  expect((await app.download("Save the file")).trim()).toBe(cheney("rules show checkio"));
  await app.upload("Open a file", Buffer.from('\ufeffsort = "rank-first"\r\n', "utf16le"));
  await expect(app.button("mit")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("The key lies").selectOption("3");
  await page.getByLabel("Step 1").selectOption("HML");
  await expect(page.getByLabel("Step 6")).toHaveValue("LMH");
  await app.isAccessible();
  const shared = new URL(await page.getByLabel("A link that plays").inputValue()).hash;
  await app.tap("mit");

  await app.open(shared);
  await app.type("7H 2D 6D 5C 6C");
  expect(await app.faceUp()).toBe("six of clubs,seven of hearts,two of diamonds,five of clubs");
  await app.link("Rules").click();
  await app.link("Cue card").click();
  await expect(page.locator(".cue").first()).toContainText("The key lies third.");

  const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length;
  await app.open("#print?sheet=cue");
  expect(await pages()).toBe(1);
  await app.isAccessible();
  for (const routine of ["kleber", "classic"]) {
    await app.choose(routine);
    await expect(page.locator(".cue").first()).toContainText(
      routine === "classic" ? "key" : "remainder",
    );
  }
  await app.tap("Worksheet");
  await page.getByLabel("Sheet number").fill("12");
  await expect(page.locator(".solutions")).toHaveCount(0);
  expect(await pages()).toBe(1);
  await app.isAccessible();
  await app.tap("Answer key");
  const answer = cheney("assist --rules mit --style symbols", cheney("deal --seed 12"));
  await expect(page.locator(".solutions").first()).toHaveText(answer.split(",")[4]!);
  expect(await pages()).toBe(1);
  await app.choose("kleber");
  await app.tap("Deck");
  await expect(page.locator(".cutout b")).toHaveCount(124);
  expect(await pages()).toBe(8);

  for (const wordy of ["rank_sum", "round"]) {
    const rules = encodeURIComponent(`key_position = { ${wordy} = [1, 2, 3, 4] }`);
    await app.open(`#print?sheet=worksheet&rules=${rules}`);
    expect(await pages()).toBe(1);
  }
});

test("a partner's link says that it has rules, and they can be kept", async ({ app, page }) => {
  await app.open(`#perform?rules=${encodeURIComponent('sort = "rank-first"')}`);
  await app.isAccessible();
  await app.tap("Save as my rules");
  await expect(page.getByText("this link’s rules")).toHaveCount(0);
  await app.open("#rules");
  await expect(app.button("mit")).toHaveAttribute("aria-pressed", "true");
});

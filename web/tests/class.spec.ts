// The page in a classroom: the class's link and the teacher's, stored work, practice and paper.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { PAGE } from "../scripts/browser";
import { cheney, expect, stored, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

const KEY = "000102030405060708090a0b0c0d0e0f";
/** Teachers keep their links, so this never changes. */
const SECRET = "358878291094";

test("a teacher's link makes the class's, which leads to neither it nor the rules", async ({
  app,
  page,
}) => {
  await app.open("#investigate?secret=77");
  await app.link("Set up a new class").click();
  await expect(app.button("Gentle")).toHaveAttribute("aria-pressed", "true");
  await app.tap("Hard");
  const key = /teacher=([0-9a-f]{32})&level=hard$/.exec(
    await page.getByLabel("Keep this link").inputValue(),
  )![1]!;
  const hash = createHash("sha256").update(`cheney class ${key}`).digest().readBigUInt64BE();
  const secret = 10n ** 11n + (hash % (9n * 10n ** 11n));
  await expect(page.getByLabel("same secret")).toHaveValue(
    `${PAGE.href}#investigate?secret=${secret}`,
  );
  await page.getByText("The secret rules").click();
  const table = /table = (.*)/.exec(cheney(`rules random --seed ${secret}`))![1]!;
  await expect(page.locator(".summary .pairs")).toContainText(
    new RegExp(JSON.parse(table).join(".*")),
  );
  await app.isAccessible();
  await app.link("Play as the class").click();
  await app.tap("Deal");
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain(key);

  for (const link of [`#investigate?secret=${secret}`, "#investigate"]) {
    await app.open(link);
    await expect(page.getByRole("row")).toHaveCount(2);
    const html = await page.locator("#app").innerHTML();
    expect(html).not.toMatch(new RegExp(`${key}|For the teacher|rules=|sheet=|[LMH]{3}`));
  }
  await app.link("Rules").click();
  await expect(app.button("classic")).toHaveAttribute("aria-pressed", "true");

  await app.open(`#investigate?teacher=${KEY.slice(0, -1)}`);
  await expect(app.alert()).toContainText("This link is damaged");
  await expect(page.getByLabel("same secret")).toHaveCount(0);
});

test("a teacher's link needs no secure context, and its number can be typed", async ({
  app,
  page,
}) => {
  await page.addInitScript("delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID");
  await app.open(`#investigate?teacher=${KEY}`);
  const number = await page.locator(".teacher .aside b").innerText();
  await app.open("#investigate?secret=5");
  await page.getByLabel("Your class’s code").fill(number);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${PAGE.href}#investigate?secret=${SECRET}`);
});

test("links and state from the first release open, and are added to in its format", async ({
  app,
  page,
}, info) => {
  const rules = info.outputPath("secret.toml");
  writeFileSync(rules, cheney("rules random --seed 5"));
  await app.open("#perform");
  const [notebook, history] = [stored("investigation-1.json"), stored("history-1.jsonl")];
  await app.store({ "cheney.investigation": notebook, "cheney.practice": history });
  await app.open("#investigate?secret=5");
  await expect(page.getByRole("row").last()).toContainText("✓ right");
  await expect(page.getByRole("list", { name: "Hints" }).getByRole("listitem")).toHaveCount(1);
  await page.getByLabel("Paste their rounds").fill("JC 8D 6H AD 2C");
  expect(JSON.parse(await page.evaluate("localStorage['cheney.investigation']"))).toEqual({
    ...JSON.parse(notebook),
    pasted: "JC 8D 6H AD 2C",
  });
  await app.type("7H 2D 6D 5C 6C");
  expect(await app.faceUp()).toBe(cheney(`assist --style words --rules ${rules} 7H,2D,6D,5C,6C`));

  await app.open("#practise?role=magician&step=count&seed=1&method=52");
  await expect(page.getByRole("img", { name: "last 1 answers" })).toBeVisible();
  expect(await app.download("Export")).toBe(history);
  await app.open("#print?sheet=cue&method=124");
  await expect(page.locator(".cue").first()).toContainText("remainder");
  await app.open(
    `#print?sheet=key&seed=12&rules=${encodeURIComponent(readFileSync(rules, "utf8"))}`,
  );
  const answer = cheney(`assist --rules ${rules} --style symbols`, cheney("deal --seed 12"));
  await expect(page.locator(".solutions").first()).toHaveText(answer.split(",")[4]!);
});

test("pasted rounds are kept, and their result goes when they change", async ({ app, page }) => {
  const rounds = cheney("assist --rules mit", cheney("deal --count 150 --seed 1"));
  const [box, result] = [page.getByLabel("Paste their rounds"), page.getByRole("status")];
  await app.open("#investigate");
  await box.fill(rounds);
  await app.link("Learn").click();
  await app.goToInvestigate();
  await expect(box).toHaveValue(rounds);
  await app.open("#investigate");
  await app.tap("Work out the rules");
  await expect(result).toHaveText(
    "Only one way of playing fits, among rules whose ranks run from the ace or the two.",
  );
  const kingless = rounds.split("\n").filter((line) => !/K/.test(line.slice(0, -2)));
  await box.fill(kingless.join("\n"));
  await expect(result).toHaveCount(0);
  await expect(app.button("Play by these rules")).toHaveCount(0);
  await app.tap("Work out the rules");
  await expect(result).toContainText("some with the king lowest. Try this hand next");
  await box.fill("nonsense");
  await app.tap("Work out the rules");
  await expect(app.alert()).toBeVisible();
  await box.fill("JC 8D 6H AD 2C");
  await expect(app.alert()).toHaveCount(0);
  await app.tap("Work out the rules");
  await expect(result).toContainText("still fit, among rules whose");
});

test("the export has the predictions, and the command reads it", async ({ app }, info) => {
  const rules = info.outputPath("secret.toml");
  writeFileSync(rules, cheney("rules random --seed 5"));
  await app.open("#perform");
  const rounds = [{ guess: "5H" }, { guess: "2C" }, {}, { guess: "=1+1" }].map((each) => ({
    row: "5D,6C,AH,8H",
    ...each,
  }));
  const notebook = { version: 1, secrets: { 5: { rounds, hints: 0 } } };
  await app.store({ "cheney.investigation": JSON.stringify(notebook) });
  await app.open("#investigate?secret=5");
  const csv = await app.download("Export CSV");
  const last = csv
    .trim()
    .split("\r\n")
    .map((line) => line.split(",")[6]);
  expect(last).toEqual(["predicted", "5H", "2C", "", ""]);
  expect(cheney(`check --rules ${rules}`, csv)).toBe("ok\nok\nok\nok");
  expect(cheney("infer", csv)).toBe(cheney("infer", "5D,6C,AH,8H,5H\n".repeat(4)));
});

test("rounds, hints and history are cleared only on a second decision", async ({ app, page }) => {
  await app.open("#perform");
  await app.store({
    "cheney.investigation": stored("investigation-1.json"),
    "cheney.practice": stored("history-1.jsonl"),
  });
  await app.open("#investigate?secret=6");
  await app.tap("Deal");
  await app.open("#investigate?secret=5");
  const hints = page.getByRole("list", { name: "Hints" });
  await app.button("Clear rounds").press("Enter");
  await expect(page.getByRole("alertdialog")).toContainText("1 round?");
  await app.isAccessible();
  await page.keyboard.press("Enter");
  await expect(app.button("Clear rounds")).toBeFocused();
  await expect(page.getByRole("row")).toHaveCount(2);
  await app.tap("Clear rounds", "Clear for good");
  await expect(page.getByRole("row")).toHaveCount(0);
  await expect(hints).toBeVisible();
  await app.tap("Clear hints", "Clear for good");
  await expect(hints).toHaveCount(0);
  await app.open("#investigate?secret=6");
  await expect(page.getByRole("row")).toHaveCount(2);

  await app.open("#practise");
  await app.button("Clear history").dblclick();
  await expect(page.getByRole("alertdialog")).toContainText("11 answers");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("row", { name: /Whole rounds/ })).toBeVisible();
  await app.tap("Clear history", "Clear for good");
  await expect(page.getByText("The history is cleared.")).toBeVisible();
  await app.open("#practise");
  await expect(page.getByText("will be charted here")).toBeVisible();
});

test("an import counts in order of time, and says what it added", async ({ app, page }) => {
  const lines = stored("history-1.jsonl").trim().split("\n");
  await app.open("#practise");
  await app.upload("Import", lines.slice(5).join("\n"));
  await expect(page.getByText("Added 6 answers; 0 already there.")).toBeVisible();
  await app.upload("Import", [...lines.toReversed(), "{half"].join("\r\n"));
  await expect(
    page.getByText("Added 5 answers; 6 already there. Passed over 1 damaged line."),
  ).toBeVisible();
  await expect(page.getByRole("row", { name: /Whole rounds/ })).toContainText("40% → 100%");
  await app.upload("Import", "a shopping list");
  await expect(app.alert()).toContainText("no practice history");
  await expect(page.getByText("Added")).toHaveCount(0);
});

test("a miss shows the question and both answers, for the pair that was chosen", async ({
  app,
  page,
}) => {
  const hand = cheney("deal --seed 5");
  const [usual, other] = cheney("assist --all --style symbols", hand)
    .split("\n")
    .map((line) => line.split(","));
  const [key, a, b, c, hidden] = other!;
  expect([usual![0], usual![4]]).not.toContain(hidden);
  const right = [key, a, b, c];
  // The wrong step, the wrong card of the pair, and no mistake.
  for (const said of [[key, b, a, c], [hidden, a, b, c], right]) {
    await app.open("#practise?role=assistant&seed=5");
    await app.tap("Begin");
    const question = await app.faceUp();
    await app.type(said.join(" "));
    if (said !== right) {
      expect(await app.faceUp()).toBe(question);
      await expect(page.getByRole("status")).toContainText("Which 4 cards do you show");
      await expect(page.getByRole("definition")).toHaveText([said.join(" "), right.join(" ")]);
      await app.isAccessible();
    }
    await app.link("Step through it").click();
    await expect(page.locator(".lesson")).toContainText(`Here ${key} and ${hidden} are both`);
    await page.evaluate("localStorage.clear()");
  }

  await app.open("#practise?role=assistant&step=suit&seed=5");
  await app.tap("Begin");
  await app.type(`${hidden} ${key}`);
  await app.link("Step through it").click();
  await expect(page.locator(".lesson")).toContainText(`Here ${key} and ${hidden} are both`);

  await app.open("#practise?seed=1");
  await app.tap("Begin");
  const named = cheney("reveal --style symbols", await app.faceUp());
  await app.tap("queen of diamonds");
  await expect(page.getByRole("definition")).toHaveText(["Q♦", named]);
});

test("practice keeps the focus, and a second Enter answers nothing", async ({ app, page }) => {
  await app.open("#practise?seed=1");
  await app.button("Begin").press("Enter");
  await expect(page.getByRole("group", { name: "The question" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.getByLabel("Your answer").focus();
  for (let round = 0; round < 2; round++) {
    await expect(page.getByLabel("Your answer")).toBeFocused();
    await page.keyboard.type("QD\n");
    await expect(app.button("Next")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("timer")).toBeVisible();
    await page.keyboard.press("Enter");
  }
  await app.tap("Stop");
  await expect(page.getByRole("img", { name: "last 2 answers" })).toBeVisible();
});

test("the clock stands still while the tab is hidden", async ({ app, page }) => {
  await app.open("#practise?seed=1");
  await page.evaluate("window.now = 0; performance.now = () => now; 0");
  await app.tap("Begin");
  const after = (seconds: number, hidden: boolean) =>
    page.evaluate(`now += ${seconds * 1000};
      Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"))`);
  await after(2, true);
  await after(600, false);
  await after(1, false);
  await expect(page.getByRole("timer")).toHaveText("3 s");
  await app.tap("queen of diamonds", "Stop");
  expect(JSON.parse(await app.download("Export")).millis).toBe(3000);
});

test("each partner gets a cue card, and a key names its rules", async ({ app, page }) => {
  await app.open("#print");
  await expect(page.locator(".cue")).toHaveText([/Hide the one/, /Hide the one/]);
  for (const [link, rules, says] of [
    ["", "", "Rules: classic."],
    ["", 'sort = "rank-first"', "Rules: mit. Sort by: Rank, then suit."],
    ["", "key_position = 3", "The key lies third."],
    ["&routine=kleber", "key_position = 3", "Method: kleber. Any"],
  ] as const) {
    await app.open(`#print?sheet=key${link}&rules=${encodeURIComponent(rules)}`);
    await expect(page.locator(".worksheet")).toContainText(says);
  }
});

test("each level has the command's rules, and its own rounds", async ({ app, page }, info) => {
  const rules = info.outputPath("secret.toml");
  for (const [typed, code, level] of [
    ["g 2 718", "G2718", "gentle"],
    ["M-2718", "M2718", "middle"],
    ["2 718", "2718", "hard"],
  ] as const) {
    writeFileSync(rules, cheney(`rules random --seed 2718 --level ${level}`));
    await app.open("#investigate");
    await app.tap("Enter a code");
    await page.keyboard.type(`${typed}\n`);
    await expect(page).toHaveURL(`${PAGE.href}#investigate?secret=${code}`);
    await app.type("7H 2D 6D 5C 6C");
    expect(await app.faceUp()).toBe(cheney(`assist --style words --rules ${rules} 7H,2D,6D,5C,6C`));
    await expect(page.getByRole("row")).toHaveCount(2);
  }
  const { secrets } = JSON.parse(await page.evaluate("localStorage['cheney.investigation']"));
  expect(Object.keys(secrets).sort()).toEqual(["2718", "G2718", "M2718"]);
});

test("a missing digit shows in the sign", async ({ app, page }) => {
  await app.open(`#investigate?teacher=${KEY}&level=middle`);
  await expect(page.getByText("They should then see “Tiger 56”")).toBeVisible();
  await app.open(`#investigate?secret=M${SECRET}`);
  await expect(page.getByText("sees Tiger 56")).toBeVisible();
  await app.open(`#investigate?secret=M${SECRET.slice(1)}`);
  await expect(page.getByText("Tiger 56")).toHaveCount(0);
});

test("earlier secrets are listed, and a tab keeps its own", async ({ app, page }) => {
  await app.open("#investigate?secret=M77");
  await app.tap("Deal");
  const other = await page.context().newPage();
  await other.goto(PAGE.href + "#investigate?secret=5");
  await other.getByRole("button", { name: "Deal", exact: true }).click();
  await app.goToInvestigate();
  await expect(page).toHaveURL(/secret=M77$/);

  for (const away of ["New secret", "Set up a new class"]) {
    await app.link(away).click();
    await page.getByRole("link", { name: "(code M 77), 1 round" }).click();
    await expect(page.getByRole("row")).toHaveCount(2);
  }
});

test("no pupil's page holds the rules or the teacher's key", async ({ app, page }) => {
  const isClean = async () => {
    const everything = page.url() + (await page.locator("header, footer").first().innerHTML());
    expect(everything).not.toMatch(/rules=|teacher=|(learn|perform|teach)\?secret/);
  };
  await app.open(`#investigate?teacher=${KEY}`);
  await app.tap("six");
  await app.button("Deal").waitFor();
  await isClean();
  await page.goBack();
  await app.link("A worksheet for these rules").click();
  await expect(page.locator(".worksheet")).toBeVisible();
  expect(page.url()).not.toMatch(/rules=|teacher=/);
  await app.goToInvestigate();
  await app.button("Deal").waitFor();
  await isClean();

  await app.open(`#print?sheet=worksheet&rules=${encodeURIComponent("key_position = 2")}`);
  await app.goToInvestigate();
  await app.button("Deal").waitFor();
  await isClean();
});

test("rounds that no rules fit get the command's causes", async ({ app, page }) => {
  const hands = cheney("deal --count 80 --seed 2");
  // A partner who sorts by rank alone breaks half of the ties in the other way.
  const rules = test.info().outputPath("other.toml");
  writeFileSync(rules, 'sort = "rank-first"\nsuit_order = "SHDC"');
  const [one, other] = ["mit", rules].map((file) =>
    cheney(`assist --rules ${file}`, hands).split("\n"),
  );
  const byRankAlone = one!.map((line, at) => (at % 2 ? line : other![at])).join("\n");
  await app.open("#investigate");
  for (const [rounds, says] of [
    [byRankAlone, "sorts by rank alone"],
    [cheney("assist --method ladder", hands), "this is not the suit method"],
  ]) {
    await page.getByLabel("Paste their rounds").fill(rounds!);
    await app.tap("Work out the rules");
    await expect(app.alert()).toContainText(says!);
    await expect(app.button("Play by these rules")).toHaveCount(0);
  }
});

test("the table of rounds can be pasted, and a card on the table is no prediction", async ({
  app,
  page,
}) => {
  await app.open("#investigate?secret=77");
  await app.tap("Deal");
  for (const isRight of [true, false]) {
    await app.tap("Predict");
    const [shown] = (await app.faceUp()).split(",");
    await app.type(shown!);
    await expect(app.alert()).toHaveText("That card is already on the table.");
    const rules = test.info().outputPath("secret.toml");
    writeFileSync(rules, cheney("rules random --seed 77"));
    const hidden = cheney(`reveal --style words --rules ${rules}`, await app.faceUp());
    const others = page
      .locator(".deck button:not([aria-disabled=true])")
      .filter({ hasNot: page.getByLabel(hidden) });
    await (isRight ? app.button(hidden) : others.first()).click();
  }
  await expect(page.getByRole("row")).toHaveCount(4);
  const box = page.getByLabel("Paste their rounds");
  for (const part of ["table", "tbody"]) {
    await page.evaluate(`getSelection().selectAllChildren(document.querySelector("${part}"))`);
    await page.keyboard.press("ControlOrMeta+c");
    await box.fill("");
    await page.keyboard.press("ControlOrMeta+v");
    await app.tap("Work out the rules");
    await expect(page.getByRole("status"), await box.inputValue()).toContainText("still fit");
  }
});

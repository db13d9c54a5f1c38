// Marking a class.

import { writeFileSync } from "node:fs";
import { cheney, expect, stored, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

/** The class of class-libreoffice.csv had sheets 1 to 28, by the rules of this code. */
const CLASS = "#mark?secret=M358878291094";
/** Worked out with the command, as the answers were made up. */
const SCORES = [
  7, 7, 6, 6, 8, 7, 7, 6, 0, 9, 9, 7, 10, 6, 6, 5, 8, 6, 7, 8, 8, 8, 5, 6, 9, 8, 8, 7,
];

test("a class that LibreOffice saved is marked, corrected, exported and printed", async ({
  app,
  page,
}) => {
  const scores = page.locator(".pupils summary b");
  await app.open(CLASS);
  await app.upload("Open a file", stored("class-libreoffice.csv"));
  await expect(scores).toHaveText(SCORES.map((right) => (right ? `${right} of 10` : "No answers")));
  await expect(page.locator(".pupils summary").nth(4)).toContainText("<b>Pupil 5</b>");
  await expect(page.getByText("8 to correct")).toBeVisible();
  await page.locator(".pupils summary").nth(1).click();
  await expect(page.locator(".feedback")).toContainText(
    "2. You wrote KS, and 10♣ would be right. Key in the wrong place",
  );
  await app.isAccessible();

  const rules = test.info().outputPath("secret.toml");
  writeFileSync(rules, cheney("rules random --seed 358878291094 --level middle"));
  const hand = cheney("deal --seed 3 --count 8").split("\n")[7];
  await page
    .getByLabel("Élève 3, problem 8")
    .fill(cheney(`assist --row-only --rules ${rules}`, hand));
  await page.keyboard.press("Enter");
  await app.button("Leave blank").first().click();
  await page.reload();
  await expect(page.getByText("6 to correct")).toBeVisible();
  await expect(scores.nth(2)).toHaveText(`${SCORES[2]! + 1} of 10`);

  const csv = (await app.download("Export CSV")).split("\r\n");
  expect(csv).toHaveLength(30);
  expect(csv[4]).toMatch(/^"Pupil, 4",4,6,10,1,0,key-place,right,unanswered,/);
  await app.tap("Slips to print");
  await expect(page.locator(".slip")).toHaveCount(27);
  await expect(app.alert()).toContainText("still to be corrected");
  await page.goBack();

  // The names are nowhere but in this tab, and the drill plays by the class's rules.
  expect(page.url() + (await page.evaluate("JSON.stringify(localStorage)"))).not.toContain("Pupil");
  await page
    .getByRole("list", { name: "The commonest mistakes" })
    .getByRole("link")
    .first()
    .click();
  expect(page.url()).not.toContain("rules=");
  await app.tap("Begin", "Cue card");
  await expect(page.locator(".sheet")).toContainText("The key lies fourth");
});

test("the wrong rules, a spreadsheet's own file and a slip of the finger lose nothing", async ({
  app,
  page,
}) => {
  const box = page.getByLabel("Paste the answers");
  await app.open("#mark");
  await box.fill(stored("class-libreoffice.csv"));
  await expect(app.alert().first()).toContainText("Most answers are wrong");
  const answers = await box.inputValue();

  await app.upload("Open a file", Buffer.from("PK\x03\x04\0\0"));
  await expect(app.alert().first()).toContainText("save the spreadsheet as CSV");
  await app.upload("Open a file", "a shopping list");
  // The file is read in the background, and the earlier alerts stay until then.
  await expect(app.alert()).toHaveText([/It isn't clear which columns/]);
  await page.reload();
  await app.tap("Undo", "Clear", "Undo");
  await expect(box).toHaveValue(answers);

  await app.open("#mark?secret=M");
  await expect(app.alert()).toContainText("can't be read");
  await expect(page.locator(".pupils")).toHaveCount(0);
});

// Putting on a show: second guesses, and the guide.

import { PAGE } from "../scripts/browser";
import { App, cheney, expect, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

test("guesses come one at a time, and the mistake is named only off stage", async ({
  app,
  page,
}) => {
  const row = "JC 8D 6H AD";
  // An assistant who sorts by rank first means the 4C by it.
  expect(cheney("reveal --rules mit", row)).toBe("4C");
  await app.open("#perform?role=magician&stage=on");
  await app.type(row);
  await expect(app.button("Not that one?")).toHaveCount(0);
  await app.tap("Turn it over");
  await expect(app.caption()).toHaveText("The two of clubs.");
  for (const card of ["seven of diamonds", "seven of clubs", "four of clubs"]) {
    expect(await page.locator("main").innerHTML()).not.toContain(card);
    await app.tap("Not that one?");
    await expect(app.caption()).toHaveText(`Could it be the ${card}?`);
  }
  await app.isAccessible();
  await app.tap("Next round");
  await expect(page.getByText(/wrong|sorted/i)).toHaveCount(0);

  await app.tap("Leave the stage");
  await page.reload();
  await app.tap("What went wrong?");
  await expect(page.locator(".account")).toContainText("The last guess was 4♣");
  await expect(page.locator(".account")).toContainText("Sorted another way: sorted by rank first");
  await app.isAccessible();
  await page.getByRole("link", { name: "Practise this" }).click();
  await expect(page).toHaveURL(/#practise\?role=assistant&step=sort$/);
  await page.goBack();
  await app.tap("What went wrong?", "Forget these rounds");
  await expect(app.button("What went wrong?")).toHaveCount(0);
});

test("an impossible row can be guessed at, until the guesses run out", async ({ app, page }) => {
  await app.open("#perform?role=magician");
  await app.type("AS 2S 3S 4S");
  await app.tap("Have a guess", "Turn it over");
  await expect(app.caption()).toHaveText("Could it be the ten of spades?");
  await app.tap("Not that one?");
  await expect(app.caption()).toHaveText("Could it be the king of spades?");
  await app.tap("Not that one?");
  await expect(app.caption()).toHaveText("You have beaten me this time.");
  await app.tap("What went wrong?");
  await expect(page.getByText("None of the common mistakes")).toBeVisible();

  await app.open("#perform?role=magician&routine=bridge");
  await app.tap("Deal", "Turn them over");
  await expect(app.button("Not those?")).toHaveCount(0);
});

test("the guide moves the key for both partners, and no other rule", async ({
  app,
  page,
  browser,
}) => {
  await app.open("#rules");
  await page.getByLabel("Count the step").selectOption("Down");
  await app.link("Perform").click();
  await app.link("How to put on a show").click();
  await app.tap("Move the key");
  await expect(page.getByRole("status")).toContainText("Add the shown ranks");
  await app.isAccessible();
  const address = await page.getByLabel("Your partner opens this").inputValue();
  await app.link("Go to Perform").click();
  await app.type("JC 8D 6H AD 2C");
  const row = await app.faceUp();
  // Counting down, the two is the key. The shown ranks add up to 17, which leaves 1.
  expect(row.split(",")[1]).toBe("two of clubs");

  const partner = new App(await browser.newPage());
  await partner.open(address.replace(PAGE.href, ""));
  await partner.tap("Save as my rules");
  await partner.open("#perform?role=magician");
  await partner.type(row);
  await partner.tap("Turn it over");
  await expect(partner.caption()).toHaveText("The jack of clubs.");
  await expect(partner.page.locator(".standing a")).toHaveText(
    await page.locator(".standing a").innerText(),
  );
  await partner.page.close();

  await app.open("#guide?routine=four-card");
  await expect(page.getByText("no key that can be moved")).toBeVisible();
});

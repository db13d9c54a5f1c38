// Rules describes the routine in play, loses nothing, and gives partners something to compare.

import { expect, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

test("rules have the same name just if they play alike", async ({ app, page }) => {
  const nameOf = async (rules: string, routine = "classic"): Promise<string> => {
    await app.open(`#perform?${new URLSearchParams({ routine, rules })}`);
    return page.locator(".standing a").innerText();
  };
  // Partners may have different releases, so this code never changes.
  expect(await nameOf("key_position = 2")).toBe("Rules: custom 35DB06");
  expect(await nameOf("key_position = { round = [2, 2] }")).toBe("Rules: custom 35DB06");
  expect(await nameOf("key_position = 3")).not.toBe("Rules: custom 35DB06");
  expect(await nameOf('rank_order = "23456789TJQKA"')).toBe(await nameOf('ace = "high"'));
  expect(await nameOf('sort = "rank-first"', "piquet")).toBe("Method: piquet, with rules mit");
  expect(await nameOf("key_position = 2", "four-card")).toBe("Method: four-card");
});

test("rules that are pasted or typed over are kept", async ({ app, page }) => {
  const box = page.getByLabel("The rules file");
  const earlier = page.getByRole("group", { name: "Your earlier rules" }).getByRole("button");
  await app.open("#rules");
  await page.getByLabel("The key lies").selectOption("2");
  await box.fill('direction = "down"');
  await box.fill("");
  await box.pressSequentially("key_position = 3");
  await box.press("Backspace");
  await box.press("4");
  await expect(earlier).toHaveText(['direction = "down"', "key_position = 2"]);

  await page.reload();
  await box.fill("[[");
  await box.press("ControlOrMeta+a");
  await box.press("#");
  await expect(earlier.first()).toHaveText("key_position = 4");
});

test("a file with a mistake isn't saved, and a list of ranks places the ace", async ({
  app,
  page,
}) => {
  const box = page.getByLabel("The rules file");
  const downloads: string[] = [];
  page.on("download", (file) => downloads.push(file.suggestedFilename()));
  await app.open("#rules");
  await box.fill('sort = "rank-frist"');
  await app.tap("Save the file");
  await expect(app.alert()).toContainText("Nothing was saved");

  const ace = page.getByLabel("The ace sorts").locator(":checked");
  await box.fill('rank_order = "KA23456789TJQ"');
  await expect(ace).toHaveText("As in the file");
  await box.fill('rank_order = "23456789TJQKA"');
  await expect(ace).toHaveText("High");
  expect(await app.download("Save the file")).toContain("23456789TJQKA");
  expect(downloads).toEqual(["rules.toml"]);
});

test("it describes the routine in play, and offers only its rules", async ({ app, page }) => {
  await app.open("#rules?routine=four-card");
  await expect(page.locator(".sheet")).toContainText("face down");
  await expect(page.getByLabel("Count the step")).toBeVisible();
  await expect(page.getByLabel(/The key lies|Step 1/)).toHaveCount(0);
  await app.isAccessible();
  await app.choose("kleber");
  await expect(page.locator(".sheet")).toContainText("remainder");
  await expect(page.getByText("no rules to choose")).toBeVisible();
  await expect(page.getByRole("main").getByRole("combobox")).toHaveCount(0);
  await app.choose("bridge");
  await expect(page.getByText("only a computer can follow")).toBeVisible();
});

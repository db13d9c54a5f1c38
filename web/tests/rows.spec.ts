// The page's rows are the command's.

import { cheney, expect, test } from "./support";

test.skip(({ hasTouch }) => hasTouch, "the screen's size has no bearing on rows");

const presets = cheney("rules list")
  .split("\n")
  .map((line) => line.split(" ")[0]!);
const settings: Record<string, string>[] = [
  ...presets.map((rules) => ({ rules })),
  { method: "ladder" },
  { deck: "54" },
  { deck: "124", from: "0" },
  { deck: "76", hand: "7", show: "5" },
  { hand: "45", show: "5" },
  { deck: "500", hand: "60", show: "35" },
  { deck: "1000000000000000000", hand: "20", show: "19" },
  { hand: "13", show: "7" },
  { deck: "13", hand: "6", show: "3" },
  { deck: "19", hand: "8", show: "4", method: "matching" },
];

for (const setting of settings) {
  const flags = (keys: string[]) =>
    keys
      .filter((key) => key in setting)
      .map((key) => ` --${key.replace("from", "numbered-from")} ${setting[key]}`)
      .join("");
  test(`rows for${flags(Object.keys(setting))}`, async ({ app }) => {
    const hands = cheney(`deal --count 5 --seed 3${flags(["deck", "from", "hand"])}`);
    const answers = cheney(`assist --style words${flags(Object.keys(setting))}`, hands).split("\n");
    const rules = setting.rules ? { rules: cheney(`rules show ${setting.rules}`) } : {};
    await app.open(`#perform?${new URLSearchParams({ ...setting, ...rules })}`);
    for (const [round, hand] of hands.split("\n").entries()) {
      await app.type(hand);
      await app.page.locator("button.primary").click();
      expect(await app.faceUp()).toBe(answers[round]);
      await app.tap("Next round");
    }
  });
}

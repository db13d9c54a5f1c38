import { type Locator, type Page, test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LANGUAGE_NAMES } from "../generated/messages";
import { PAGE } from "../scripts/browser";

/** The command that `cargo test` built, which the page must agree with. */
const COMMAND =
  process.env.CHENEY ?? fileURLToPath(new URL("../../target/debug/cheney", import.meta.url));

export const cheney = (flags: string, input = "") =>
  execFileSync(COMMAND, flags.split(" "), { input, encoding: "utf8", stdio: "pipe" }).trim();

export const ROUTINES = cheney("routines")
  .split("\n")
  .map((line) => /^(\S+) +(.*)$/.exec(line)!.slice(1) as [name: string, about: string]);

export const LANGUAGES = Object.keys(LANGUAGE_NAMES);

/** A file of `tests/data`, as an earlier release stored it. */
export const stored = (name: string): string =>
  readFileSync(new URL(`../../tests/data/${name}`, import.meta.url), "utf8");

/** How many there are, once none is found to overlap another or to leave the screen. */
export async function countApart(things: Locator): Promise<number> {
  const boxes = await things.evaluateAll((all) =>
    all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect),
  );
  for (const [at, a] of boxes.entries()) {
    const meets = (b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.slice(0, at).filter(meets)).toEqual([]);
    expect(a.left >= 0 && a.right <= things.page().viewportSize()!.width).toBe(true);
  }
  return boxes.length;
}

export class App {
  constructor(readonly page: Page) {}

  async open(hash: string) {
    await this.page.goto("about:blank");
    await this.page.goto(PAGE.href + hash);
    await this.page.getByRole("main").waitFor();
  }

  /** Follows a link within the open page, which is quicker than `open`, and waits for its view. */
  async follow(hash: string) {
    await this.page.evaluate(async (hash) => {
      location.hash = hash;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }, hash);
  }

  button = (name: string) => this.page.getByRole("button", { name, exact: true });
  link = (name: string) => this.page.getByRole("link", { name, exact: true });
  caption = () => this.page.locator(".caption");
  alert = () => this.page.getByRole("alert");

  async tap(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  async choose(routine: string) {
    const summaries = this.page.locator(".routines summary");
    const button = this.page.locator(".routines button").getByText(routine, { exact: true });
    await summaries.first().click();
    if (!(await button.isVisible())) await summaries.last().click();
    await button.click();
  }

  /** Puts values in the browser's storage, as an earlier visit would have left them. */
  async store(values: Record<string, string>) {
    await this.page.evaluate((values) => void Object.assign(localStorage, values), values);
  }

  async goToInvestigate() {
    await this.link("Teach").click();
    await this.page.getByRole("link", { name: "Investigate" }).click();
  }

  /** Tabs to a control and presses Enter, as someone without a pointer does. */
  async press(control: Locator) {
    await control.waitFor();
    const hasFocus = () => control.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 60 && !(await hasFocus()); tabs++) {
      await this.page.keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
    await this.page.keyboard.press("Enter");
  }

  async type(text: string) {
    await this.page.locator("form input").first().fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** The cards face up on the cloth, as `--style words` writes them. */
  faceUp = () =>
    this.page
      .locator(".cloth .face")
      .evaluateAll((faces) =>
        faces.map((face) => face.getAttribute("alt") ?? face.textContent).join(),
      );

  async download(name: string) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return readFileSync(await file.path(), "utf8");
  }

  upload = (label: string, content: string | Buffer) =>
    this.page
      .getByLabel(label)
      .setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });

  /** No violation that axe knows of, and nothing wider than the screen. */
  async isAccessible() {
    await this.page.evaluate(`window.axe || void (() => {${axe.source}})()`);
    const report =
      "axe.run({ preload: false }).then((r) => r.violations.map((v) => [v.id, v.nodes.map((n) => n.html)]))";
    expect(await this.page.evaluate(report)).toEqual([]);
    await this.fitsTheScreen();
  }

  async fitsTheScreen() {
    expect(await this.page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(
      true,
    );
  }
}

/** Every test fails if a request leaves the page, or the page reports an error. */
export const test = base.extend<{ app: App }>({
  app: async ({ page }, use) => {
    const trouble: string[] = [];
    page.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(PAGE.href))
        trouble.push(request.url());
    });
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    await use(new App(page));
    expect(trouble).toEqual([]);
  },
});

export { expect };

import { type Page, test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PAGE } from "../scripts/browser";

/** The command that `cargo test` built, which the page must agree with. */
const COMMAND =
  process.env.CHENEY ?? fileURLToPath(new URL("../../target/debug/cheney", import.meta.url));

export const cheney = (flags: string, input = "") =>
  execFileSync(COMMAND, flags.split(" "), { input, encoding: "utf8", stdio: "pipe" }).trim();

class App {
  constructor(readonly page: Page) {}

  async open(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(PAGE.href + hash);
    await this.page.getByRole("navigation").waitFor();
  }

  button = (name: string) => this.page.getByRole("button", { name, exact: true });
  link = (name: string) => this.page.getByRole("link", { name, exact: true });
  caption = () => this.page.locator(".caption");
  alert = () => this.page.getByRole("alert");

  async tap(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  async choose(routine: string) {
    await this.page.locator(".routines summary").click();
    await this.page.locator(".routines button b").getByText(routine, { exact: true }).click();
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

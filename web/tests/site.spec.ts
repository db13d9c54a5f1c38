// The folder for a static host: it installs, and works offline.

import { chromium, expect } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { PAGE, launchOptions } from "../scripts/browser";
import { install, test } from "./hosting";

test.skip(({ hasTouch }) => !hasTouch, "nothing here depends on the screen");

test("the site can be installed, and asks no other host for anything", async ({ site }, info) => {
  // Nothing can be installed from the private windows that the other tests use.
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  const page = await context.newPage();
  const trouble: string[] = [];
  context.on("request", (request) => {
    if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(site.url))
      trouble.push(request.url());
  });
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  await install(page, site.url);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const iconWidth = await page.evaluate(async () => {
    const icon = new Image();
    icon.src = document.querySelector<HTMLLinkElement>("[rel=apple-touch-icon]")!.href;
    return icon.decode().then(() => icon.naturalWidth);
  });
  expect(iconWidth).toBe(180);
  expect(trouble).toEqual([]);
  await context.close();
  expect(readFileSync(join(site.folder, "cheney.html")).equals(readFileSync(PAGE))).toBe(true);
});

test("after one visit it plays with its host gone", async ({ page, context, site }) => {
  await install(page, site.url);
  await site.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  for (const path of ["", "index.html", "?from=chat"]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}${path}#learn?row=JC,8D,6H,AD`);
    await expect(page.locator(".cloth").getByAltText("jack of clubs").first()).toBeVisible();
  }
});

test("on a slow line the classic trick plays at once, and one with a plan waits for it", async ({
  page,
}) => {
  const file = readFileSync(PAGE, "utf8");
  const plans = file.search(/<i id="[\d-]+\.plan">/);
  let sendPlans = () => {};
  const host = createServer((_, reply) => {
    reply.setHeader("content-type", "text/html").write(file.slice(0, plans));
    sendPlans = () => reply.end(file.slice(plans));
  });
  await new Promise<void>((done) => host.listen(0, "127.0.0.1", done));
  const { port } = host.address() as AddressInfo;
  await page.goto(`http://127.0.0.1:${port}/#perform`, { waitUntil: "commit" });
  const deal = page.getByRole("button", { name: "Deal", exact: true });
  await deal.click();
  await expect(page.locator(".cloth .face")).toHaveCount(4);

  await page.evaluate("location.hash = '#perform?routine=bridge'");
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.getByRole("navigation")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  sendPlans();
  await deal.click();
  await expect(page.locator(".cloth .face")).toHaveCount(7);
  await expect(page.getByRole("alert")).toHaveCount(0);
  host.close().closeAllConnections();
});

test("a copy that is cut short says so", async ({ page, site }) => {
  writeFileSync(join(site.folder, "short.html"), readFileSync(PAGE).subarray(0, -500_000));
  await page.goto(`${site.url}short.html`);
  await expect(page.getByRole("alert")).toContainText("cut short");
});

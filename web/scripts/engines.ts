// Firefox and WebKit as a system installs them. Playwright drives only its own patched builds of
// these, so they are driven by WebDriver.

import { fileURLToPath } from "node:url";
import { Builder, type WebDriver } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onPath } from "./browser";

/** Where `.ci/engines` puts geckodriver if the system has none. */
const FETCHED_GECKODRIVER = fileURLToPath(
  new URL("../../target/web/gecko/bin/geckodriver", import.meta.url),
);

const ENGINES = {
  firefox: {
    driver: onPath("geckodriver") ?? FETCHED_GECKODRIVER,
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "ui.prefersReducedMotion": 1 },
      },
    },
  },
  webkit: {
    driver: onPath("WebKitWebDriver") ?? "WebKitWebDriver",
    capabilities: { browserName: "MiniBrowser" },
  },
};

export type Engine = keyof typeof ENGINES;

/** Runs a job in a new browser that has nothing stored. */
export async function withBrowser(
  engine: Engine,
  job: (browser: WebDriver) => Promise<void>,
): Promise<void> {
  const { driver, capabilities } = ENGINES[engine];
  const service = new DriverService.Builder(driver).setLoopback(true).build();
  try {
    const server = await service.start();
    const browser = await new Builder().usingServer(server).withCapabilities(capabilities).build();
    await job(browser).finally(() => browser.quit());
  } finally {
    await service.kill();
  }
}

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser";

export default defineConfig({
  testDir: "tests",
  testIgnore: "**/tests/engines/**",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  reporter: "list",
  use: { launchOptions, actionTimeout: 15_000, contextOptions: { reducedMotion: "reduce" } },
  projects: [
    {
      name: "phone",
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" },
    },
    { name: "desktop", use: { viewport: { width: 1280, height: 800 }, colorScheme: "light" } },
  ],
});

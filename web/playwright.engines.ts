import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/engines",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});

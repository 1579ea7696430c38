import { defineConfig } from "@playwright/test";
import { ensureChromium, QUIET_FLAGS } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    // A worker would hide requests from `page.route`. offline.spec.js allows it.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: await ensureChromium(),
      args: [
        ...QUIET_FLAGS,
        // Quicker than an imitation of a GPU, on machines that have none.
        "--disable-gpu",
        // A partly redrawn tile smooths its edges differently, so equal pages would give unequal pictures.
        "--disable-partial-raster",
      ],
    },
  },
});

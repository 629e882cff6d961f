import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = 4318;

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  outputDir: "../target/playwright",
  // A plain file server, with the page in a folder below its root.
  use: {
    baseURL: `http://127.0.0.1:${port}/dist/`,
    launchOptions: { executablePath: execSync("command -v chromium").toString().trim() },
  },
  webServer: { command: `python3 -m http.server ${port} --bind 127.0.0.1`, port, stderr: "ignore" },
});

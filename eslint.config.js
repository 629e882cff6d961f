import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  // The tests' solutions are wrong, or written as learners write, on purpose.
  { ignores: ["target", ".tools", "web/dist", "web/wasm", "crates/coingame-cli/tests/solutions"] },
  js.configs.recommended,
  { files: ["**/*.{js,cjs}"], languageOptions: { globals: globals.node } },
  // A judge calls these functions.
  {
    files: ["solutions/ladder/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["web/**/*.{ts,tsx}"] })),
];

import js from "@eslint/js";
import globals from "globals";

export default [
  // The solutions are wrong, or written as learners write, on purpose.
  { ignores: ["target", ".tools", "crates/coingame-cli/tests/solutions"] },
  js.configs.recommended,
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
];

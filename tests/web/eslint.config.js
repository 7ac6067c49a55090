// Run from the project's top folder, as scripts/lint does.

import js from "@eslint/js";
import globals from "globals";

const edition = { EDITION: "readonly", FILES: "readonly", MODULE: "readonly", WORDS: "readonly" };

export default [
  js.configs.recommended,
  { files: ["src/web/site/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["src/web/site/{boot,offline}.js"], languageOptions: { sourceType: "script", globals: edition } },
  // boot.js is an ordinary script, so the modules can call its functions.
  { files: ["src/web/site/*.js"], ignores: ["src/web/site/boot.js"], languageOptions: { globals: { say: "readonly", speak: "readonly" } } },
  // Some of the tests' functions run in the page.
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

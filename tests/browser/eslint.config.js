// Paths are from the root of the repository, where `npm run lint` runs ESLint.

import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";

/** As docs/page.md and the notice in index.html say. */
const OLDEST_BROWSERS = ["safari 16.0", "ios_saf 16.0", "chrome 110", "edge 110", "firefox 125"];
const tooNew = (selector) => ({ selector, message: "Safari 16.0 lacks this." });

const readOnly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
  { ...js.configs.recommended, files: ["**/*.js"] },
  {
    files: ["**/*.js"],
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 250],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // A language has one table, however many texts there are.
  { files: ["src/web/texts/*.js"], rules: { "max-lines": "off" } },
  {
    files: ["src/**/*.js"],
    // The type check likewise knows only the built-in objects of 2023.
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { browsers: OLDEST_BROWSERS, lintAllEsApis: true },
    rules: {
      // The type check finds undefined names, and knows the browser's own.
      "no-undef": "off",
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        tooNew(String.raw`Literal[regex.pattern=/\(\?<[=!]/]`),
        tooNew(String.raw`TemplateElement[value.raw=/\(\?<[=!]/]`),
        tooNew("StaticBlock"),
        tooNew("MemberExpression[object.name='AbortSignal'][property.name='any']"),
        tooNew("MemberExpression[object.name=/query|params/i][property.name='size']"),
      ],
    },
  },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // What every browser had in the year of Safari 16, and a few that do no harm where unknown.
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          allowAtRules: ["page"],
          allowProperties: [
            "accent-color",
            "orphans",
            "outline",
            "resize",
            "user-select",
            "widows",
          ],
        },
      ],
      "no-restricted-syntax": [
        "error",
        tooNew("FeatureRange"),
        tooNew("Rule Rule"),
        tooNew("Rule Atrule"),
      ],
    },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: {
      globals: {
        ...readOnly("fetch", "process", "URL", "URLSearchParams"),
        // For functions that run in the page.
        ...readOnly("document", "getComputedStyle", "localStorage", "navigator", "window"),
      },
    },
  },
];

// Paths are from the root of the repository, where `npm run lint` runs ESLint.

import js from "@eslint/js";

const readOnly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 250],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/**"],
    // The type check finds undefined names, and knows the browser's own.
    rules: { "no-undef": "off" },
  },
  {
    files: ["tests/**"],
    languageOptions: {
      globals: {
        ...readOnly("fetch", "process", "URL", "URLSearchParams"),
        // For functions that run in the page.
        ...readOnly("document", "getComputedStyle", "localStorage", "navigator", "window"),
      },
    },
  },
];

// ESLint only holds the scripts to the browsers in package.json. Biome does the other linting.

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

// Without types, es-x sees a method only if it takes every object for a possible array.
const onAnyObject = ["error", { aggressive: true }];

export default [
  compat.configs["flat/recommended"],
  // The newest edition that all of them have, but for the exceptions below.
  es.configs["flat/restrict-to-es2022"],
  {
    settings: { lintAllEsApis: true },
    rules: {
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-array-prototype-toreversed": onAnyObject,
      "es-x/no-array-prototype-tosorted": onAnyObject,
      "es-x/no-array-prototype-tospliced": onAnyObject,
      "es-x/no-array-prototype-with": onAnyObject,
      // Tempting ones that compat doesn't know.
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "any" },
        { object: "URL", property: "canParse" },
        { object: "URL", property: "parse" },
        { property: "checkVisibility" },
        { property: "startViewTransition" },
      ],
    },
  },
  // It must run in browsers that are too old, to tell them so.
  { files: ["static/js/watchdog.js"], languageOptions: { ecmaVersion: 2015 } },
];

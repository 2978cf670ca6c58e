// Stylelint only holds the styles to the browsers in package.json. Biome does the other linting.

// Where these are missing, nothing is lost.
const harmless = ["css-scrollbar", "css-touch-action", "text-size-adjust"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: harmless, ignorePartialSupport: true },
    ],
    // The plugin misses much that is new, such as light-dark(). Look up a name before adding it.
    "function-allowed-list": [
      /^(attr|calc|clamp|color-mix|counter|cubic-bezier|env|hsl|inset|max|min|minmax|repeat|rgb|steps|url|var)$/,
      /^(blur|brightness|drop-shadow|grayscale|rotate|scale|translate)[XYZ]?$/,
      /-gradient$/,
    ],
    "at-rule-allowed-list": [
      "container",
      "font-face",
      "import",
      "keyframes",
      "layer",
      "media",
      "supports",
    ],
    "selector-pseudo-class-disallowed-list": ["open", "popover-open", "state", /^user-/],
    "unit-disallowed-list": ["cap", "lh", "rlh"],
  },
};

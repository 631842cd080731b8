import js from "@eslint/js";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      // TypeScript checks names against the browser's real globals.
      "no-undef": "off",
      curly: "error",
      "max-len": ["error", 120],
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Text is never markup: use textContent." })),
      ],
    },
  },
];

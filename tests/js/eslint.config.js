// For all the project's JavaScript; lint.sh runs it from the root.
import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    plugins: { stylistic },
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Content must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
      "stylistic/max-len": ["error", 130],
      "stylistic/no-trailing-spaces": "error",
      "stylistic/semi": "error",
    },
  },
  { files: ["compiler/editor/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["tests/**", "compiler/platform/node/**"], languageOptions: { globals: globals.node } },
];

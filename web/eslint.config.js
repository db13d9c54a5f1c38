import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "generated", "test-results"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    files: ["app/**", "scripts/**", "site/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  { files: ["tests/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
];

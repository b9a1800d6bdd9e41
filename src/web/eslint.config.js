// Run from the top of the repository, so that it covers the tests too.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(js.configs.recommended, typescript.configs.strict, {
  languageOptions: { globals: { URL: "readonly" } },
  rules: { eqeqeq: "error", "max-len": ["error", 100] },
});

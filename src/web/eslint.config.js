// Run from the top of the repository, so that it covers the tests and the docs too.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(js.configs.recommended, typescript.configs.strict, {
  // The tests of the editor run some of their functions in its page.
  languageOptions: {
    globals: Object.fromEntries(["Buffer", "CanvasRenderingContext2D", "DataTransfer", "Event",
      "File", "Image", "URL", "createImageBitmap", "document", "fetch", "localStorage", "navigator",
      "performance"].map((name) => [name, "readonly"])),
  },
  rules: { eqeqeq: "error", "max-len": ["error", 100] },
});

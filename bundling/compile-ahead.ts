import type { Plugin } from "vite";

/**
 * Most of these chunks' functions are called as soon as they run. Told so on a script's first line, Chromium
 * compiles them on another thread as it arrives, and not one by one while the screen waits.
 */
export const compileAhead = (names: string[]): Plugin => ({
  name: "compile-ahead",
  apply: "build",

  generateBundle: {
    // Vite writes a first line of its own.
    order: "post",
    handler(_options, bundle): void {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && names.includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
});

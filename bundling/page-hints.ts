import type { HtmlTagDescriptor, Plugin, ResolveModulePreloadDependenciesFn, Rolldown } from "vite";

/** The screens of a round on one phone, from the first tee to the result. */
const SCORING = ["quick-round-page", "round", "summary-page", "toaster"];

/** The chunks of these names, the parts that they load on demand, and all that those import but the first download. */
function filesOf(bundle: Rolldown.OutputBundle, names: string[]): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(
    names.map((name) => {
      const chunk = chunks.find((chunk) => chunk.name === name);
      if (!chunk) throw new Error(`The build has no chunk called ${name}`);
      return chunk;
    }),
  );
  for (const { imports, dynamicImports } of needed) {
    const files = [...imports, ...dynamicImports];
    for (const chunk of chunks) if (files.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk);
  }
  return [...needed].map(({ fileName }) => `/${fileName}`);
}

const nameOf = (file: string): string => file.replace(/^.*\/|-.{8}\.js$/g, "");

/**
 * Vite gives each `import()` the names of all the files that it needs, to ask for them at once. The page lists
 * the scoring screens' already, and a second list would be 2 kB on the way to the first tee.
 */
export const unlessListed: ResolveModulePreloadDependenciesFn = (file, needs, { hostId }) => {
  const isListed = SCORING.includes(nameOf(file)) || nameOf(hostId) === "round";
  return isListed ? needs.filter((need) => nameOf(need) === "rules") : needs;
};

/** Tells the browser of the files that it would otherwise learn of only from the app, a round trip later. */
export const pageHints = (): Plugin => ({
  name: "page-hints",
  apply: "build",
  enforce: "post",

  transformIndexHtml(_html, { bundle = {} }): HtmlTagDescriptor[] {
    const fonts = Object.keys(bundle).filter((file) => /-latin-(?!ext).*\.woff2$/.test(file));
    const content = filesOf(bundle, SCORING).join(" ");
    return [
      ...fonts.map((font) => ({
        tag: "link",
        attrs: { rel: "preload", as: "font", crossorigin: true, href: `/${font}` },
      })),
      { tag: "meta", attrs: { name: "scoring-files", content } },
    ].map((tag) => ({ ...tag, injectTo: "head" }));
  },
});

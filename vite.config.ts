import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { compileAhead } from "./bundling/compile-ahead.ts";
import { LANDINGS, landingPages, SHELL } from "./bundling/landing-pages.ts";
import { pageHints, unlessListed } from "./bundling/page-hints.ts";
import { locale, t } from "./words/translate.ts";

const description = t("The scorecard that settles a golf group's bets.");

const inLanguage: Plugin = {
  name: "in-language",
  transformIndexHtml: (html) => ({
    html: html.replace('lang="en"', `lang="${locale}"`),
    tags: [{ name: "description" }, { property: "og:description" }].map((attrs) => ({
      tag: "meta",
      attrs: { ...attrs, content: description },
      injectTo: "head",
    })),
  }),
};

const installable = VitePWA({
  // web/data/offline registers the worker, and decides when a new version may take over.
  injectRegister: false,
  registerType: "prompt",
  manifest: {
    id: "/",
    name: "Dotcard",
    short_name: "Dotcard",
    description,
    lang: locale,
    display: "standalone",
    theme_color: "#0f3d2a",
    background_color: "#0f3d2a",
    icons: [
      { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  includeManifestIcons: false,
  workbox: {
    // Every screen, so that one visit is enough for a round in flight mode.
    globPatterns: ["**/*.{html,js,css,svg}", "**/*-latin-*.woff2"],
    globIgnores: LANDINGS.map(({ file }) => file),
    navigateFallback: SHELL,
    navigateFallbackDenylist: [/^\/api\//],
    importScripts: ["/push.js"],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/**
 * On one bar of signal a request costs more than its bytes, so the way to the first tee is a few files. Each
 * has the modules that it names, with all that they import and no file above it has taken.
 */
const codeSplitting = {
  groups: [
    { name: "home", tags: ["$initial" as const] },
    // With what else the catalogue shares with a round, so that it does not have to run `round`.
    { name: "rules", test: /\/(games\/catalogue|words\/say|kit\/field|kit\/chip|catalogue\/played)\.tsx?$/ },
    { name: "round", test: /\/(join-page|round-page)\.tsx$/ },
  ].map((group, place, all) => ({ ...group, priority: all.length - place })),
};

export default defineConfig({
  root: "web",
  plugins: [
    react(),
    tailwindcss(),
    inLanguage,
    pageHints(),
    compileAhead(["index", "rules"]),
    landingPages(),
    installable,
  ],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false, resolveDependencies: unlessListed },
    rolldownOptions: { output: { codeSplitting } },
  },
});

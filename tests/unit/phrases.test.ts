import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { parseSync, Visitor } from "vite";
import { beforeAll, expect, test } from "vitest";
import { count } from "#language/grammar.ts";
import language from "#language/phrases.json" with { type: "json" };
import { COUNTERS, nameOf, phrasesIn, sources } from "../../scripts/phrases/find.ts";
import { rich } from "../../web/kit/rich.ts";
import { t } from "../../words/translate.ts";

const GERMAN = {
  Save: "Speichern",
  Cancel: "",
  In: "Zweite Neun",
  "In [attending]": "Dabei",
  "{0} pays {1}": "{1} bekommt von {0}",
  hole: "Loch",
  holes: "Löcher",
  "{0} won {1} skins": { one: "{0} gewann einen Skin", other: "{0} gewann {1} Skins" },
};

beforeAll(() => {
  Object.assign(language.phrases, GERMAN);
  return () => {
    for (const phrase of Object.keys(GERMAN)) delete language.phrases[phrase];
  };
});

test("a phrase is translated by its English and its sense, and stays English until it is", () => {
  expect([t("Save"), t("In"), t("In", "attending")]).toEqual(["Speichern", "Zweite Neun", "Dabei"]);
  expect([t("Cancel"), t("Out", "not attending"), t`${"Al"} left`]).toEqual(["Cancel", "Out", "Al left"]);
});

test("a translation puts the values in its own order, and they stay text", () => {
  expect(t`${"{1} $&"} pays ${"Bo"}`).toBe("Bo bekommt von {1} $&");
  expect(renderToStaticMarkup(rich`${createElement("b", null, "Al")} pays ${"<i>"}`)).toBe(
    "&lt;i&gt; bekommt von <b>Al</b>",
  );
});

test("a number chooses among the language's plurals", () => {
  expect([1, 5].map((n) => count(n, "hole"))).toEqual(["1 Loch", "5 Löcher"]);
  expect([1, 7].map((n) => t`${"Al"} won ${n} skins`)).toEqual(["Al gewann einen Skin", "Al gewann 7 Skins"]);
});

test("a translator is given each phrase as it is looked up", () => {
  const text = `<p title={t("In", "attending")}>{rich\`\${<b>{t("Al")}</b>} has \${count(n, "hole")}\`}</p>`;
  expect(phrasesIn({ path: "a.tsx", text })).toEqual([
    "In [attending]",
    "{0} has {1}",
    "Al",
    "hole",
    "holes",
  ]);
});

/** A sentence's first word, or any text between tags. Lower-case words are too like ids and classes to tell. */
const SENTENCE = /^[A-Z][a-z']+\b/;

/** Calls whose text no golfer reads, or which translate it themselves. */
const NOT_SHOWN = ["t", "rich", "lazyPart", "Error", ...COUNTERS];

/** What the server and the importers say to a golfer. Their other text is SQL, logs and formats. */
const SAYS = ["fail", "warn", "ReadError"];

const NOT_ENGLISH = [
  /^(Dotcard|Google|Apple|Venmo|Cash App|Garmin|Golf League Tracker|Open Database License)$/,
  /^(Al|Bo|Cy|Di|Ed|Flo|Gus|Hal)$/,
  /^(Enter|Escape|Tab|Home|End|Notification)$/,
  /^A \w.*-year-old /,
];

function bareEnglishIn({ path, text }) {
  const onScreen = /^(web|protocol|words)\//.test(path);
  const calls = [];
  const found = [];
  const note = (words) => {
    const isShown = onScreen ? !NOT_SHOWN.includes(calls.at(-1)) : SAYS.includes(calls.at(-1));
    if (isShown && !NOT_ENGLISH.some((name) => name.test(words))) found.push(`${path}: ${words}`);
  };
  const within = (kind, name) => ({
    [kind]: (node) => calls.push(name(node)),
    [`${kind}:exit`]: () => calls.pop(),
  });
  new Visitor({
    ...within("CallExpression", ({ callee }) => nameOf(callee)),
    ...within("NewExpression", ({ callee }) => nameOf(callee)),
    ...within("TaggedTemplateExpression", ({ tag }) => nameOf(tag)),
    ...within("JSXElement", () => ""),
    ...within("LogicalExpression", () => (onScreen ? "" : calls.at(-1))),
    ...within("ConditionalExpression", () => (onScreen ? "" : calls.at(-1))),
    ...within("TSLiteralType", () => "t"),
    Literal: ({ value }) => typeof value === "string" && SENTENCE.test(value) && note(value),
    TemplateElement: ({ value }) => SENTENCE.test(value.raw) && note(value.raw),
    JSXText: ({ value }) => /[a-z]{2}/i.test(value) && note(value.trim()),
  }).visit(parseSync(path, text).program);
  return found;
}

test("bare English is told from English that can be translated", () => {
  const screen = `<p className="flex gap-2" title="Your card">{t("Save")} now {t\`At \${x ?? "Nowhere"}\`}</p>`;
  expect(bareEnglishIn({ path: "web/a.tsx", text: screen })).toEqual([
    "web/a.tsx: Your card",
    "web/a.tsx: now",
    "web/a.tsx: Nowhere",
  ]);
  const route = `log("Started"); fail(404, "gone", "No such round"); fail(409, "full", t("It is full"));`;
  expect(bareEnglishIn({ path: "worker/a.ts", text: route })).toEqual(["worker/a.ts: No such round"]);
});

test("no screen, error or warning has English that a translation would miss", () => {
  expect(sources().flatMap(bareEnglishIn)).toEqual([]);
});

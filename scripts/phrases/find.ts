/** Finds the phrases that the source asks to have translated. */
import { readdirSync, readFileSync } from "node:fs";
import { type ESTree, parseSync, Visitor } from "vite";
import { inSense, phraseOf } from "../../words/translate.ts";
import { inRoot } from "../lib/project.mjs";

export interface Source {
  path: string;
  text: string;
}

const FOLDERS = ["web", "protocol", "imports", "worker", "words"];

/** A language's own folder holds no phrases to look up: it is translated as it stands. */
const isSource = (path: string): boolean => /\.tsx?$/.test(path) && !/^words\/.+\//.test(path);

export const sources = (): Source[] =>
  FOLDERS.flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`),
  )
    .concat("vite.config.ts")
    .filter(isSource)
    .sort()
    .map((path) => ({ path, text: readFileSync(inRoot(path), "utf8") }));

/** The grammar's functions that take a number, and then a noun for one and perhaps for many. */
export const COUNTERS = ["count", "plural", "spelled", "someOf", "upBy"];

export const nameOf = (node: ESTree.Node): string => (node.type === "Identifier" ? node.name : "");

function textsOf(node: ESTree.Node | undefined): string[] {
  if (node?.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(textsOf);
  return node?.type === "Literal" && typeof node.value === "string" ? [node.value] : [];
}

export function phrasesIn({ path, text }: Source): string[] {
  const found: string[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [first, second, third] }) {
      if (nameOf(callee) === "t") {
        const [sense] = textsOf(second);
        found.push(...textsOf(first).map((english) => (sense ? inSense(english, sense) : english)));
      }
      if (!COUNTERS.includes(nameOf(callee))) return;
      const nouns = textsOf(second);
      found.push(...nouns, ...(third ? textsOf(third) : nouns.map((noun) => `${noun}s`)));
    },
    TaggedTemplateExpression({ tag, quasi }) {
      if (["t", "rich"].includes(nameOf(tag)))
        found.push(phraseOf(quasi.quasis.map(({ value }) => value.cooked ?? "")));
    },
  }).visit(parseSync(path, text).program);
  return found;
}

/** `npm run phrases words/de`: gives that language's phrases.json an entry for each phrase of today's source. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Translation } from "../words/translate.ts";
import { phrasesIn, sources } from "./phrases/find.ts";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Name the language's folder, as in: npm run phrases words/de");
  process.exit(2);
}

const file = join(folder, "phrases.json");
const language: { phrases: Record<string, Translation> } = JSON.parse(readFileSync(file, "utf8"));
const known = new Map(Object.entries(language.phrases));
const wanted = new Set(sources().flatMap(phrasesIn));
const entries = [...wanted].map((phrase) => [phrase, known.get(phrase) ?? ""]);
// A translation whose English has changed is kept, at the end, for the translator to move or delete.
const unused = [...known].filter(([phrase, translation]) => translation && !wanted.has(phrase));

const phrases = Object.fromEntries([...entries, ...unused]);
writeFileSync(file, `${JSON.stringify({ ...language, phrases }, null, 2)}\n`);
const blank = entries.filter(([, translation]) => !translation).length;
console.log(`${wanted.size} phrases, ${blank} to translate, and ${unused.length} no longer used.`);

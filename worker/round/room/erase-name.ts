/** Finding a player's name in what users wrote, and in a result that was stored as sentences. */
import { MAX_ITEM_NAME } from "../../../golf/bets/options.ts";
import { isMessage, typed } from "../../../golf/message.ts";
import { MOST } from "../../../golf/recipes/recipe.ts";

/** The fields of a team or of a result in words that are never prose, though a name could be spelt like one. */
const NOT_WORDS = new Set([
  "bet",
  "game",
  "state",
  "pushed",
  "kind",
  "key",
  "winners",
  "seats",
  "unit",
  "currency",
  "from",
  "to",
]);

/** Replaces whole names only, and the longest first, so that "Al" is found in neither "All" nor "Al B". */
export function nameReplacer(names: Map<string, string>): (text: string) => string {
  const literals = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}_])(?:${literals.join("|")})(?![\\p{L}\\p{N}_])`, "gu");
  return (text) => text.replace(anyName, (name) => names.get(name) ?? name);
}

export function reworded<Value>(value: Value, reword: (text: string) => string): Value {
  if (typeof value === "string") return reword(value) as Value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => reworded(item, reword)) as Value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, NOT_WORDS.has(key) ? item : reworded(item, reword)]),
  ) as Value;
}

/** How long its name may be, if this is a house game, its result, a feat in one, or a piece of junk. */
function lengthOfName(named: object): number | false {
  const isHouseGame = "parts" in named || ("game" in named && String(named.game).startsWith("house-"));
  return isHouseGame || "feat" in named ? MOST.name : "value" in named && MAX_ITEM_NAME;
}

/** Edits only what users wrote, such as a team's name. */
export const retyped = <Value>(value: Value, edit: (text: string) => string): Value =>
  JSON.parse(JSON.stringify(value), (_, part) => {
    if (part && isMessage(part, "common.typed")) return typed(edit(part.args.text));
    const most = typeof part?.name === "string" && lengthOfName(part);
    return most ? { ...part, name: edit(part.name).slice(0, most) } : part;
  });

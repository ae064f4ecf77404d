/**
 * The rules speak in codes, and `words/` puts them into a language. Only the types of its messages are read here.
 * Results store these, so a code that has been released keeps its name and its arguments.
 */
// biome-ignore lint/style/noRestrictedImports: only types, so no English comes with it.
import type * as English from "../words/en/index.ts";
// biome-ignore lint/style/noRestrictedImports: the same.
import type * as Rulebook from "../words/en/rulebook/index.ts";
import type { SeatId } from "./round.ts";
import { sameValue } from "./same-value.ts";

/** A message that may be from the rulebook, or may hold one that is. `explain` words it, and `say` refuses it. */
export interface RuleMessage {
  code: string;
  args?: Record<string, unknown>;
  /** Never set. It is how the compiler tells the two kinds apart. */
  rulebook?: true;
}

/** A message that needs no rulebook. */
export interface Message extends RuleMessage {
  rulebook?: never;
}

/** A player, by whatever name the seat has when the message is read. */
export interface Player {
  seat: SeatId;
}

/** Never used as a value. The compiler refuses a symbol in a template, and so catches text that is not worded. */
type Unworded = symbol;

/** What a player or a side is called. */
export type Who = Player | Message | Unworded;

/** A string is shown as it is: 0.1.0 stored its results in English. */
export type Text = Who | string;

export type RuleText = Text | RuleMessage;

/** The same data with its text in words. */
export type Worded<Data> = Data extends RuleMessage | Player
  ? [Exclude<keyof Data, keyof Message | keyof Player>] extends [never]
    ? string
    : { [Key in keyof Data]: Worded<Data[Key]> }
  : Data extends Unworded
    ? string
    : { [Key in keyof Data]: Worded<Data[Key]> };

/** In a message file, an argument that names somebody. The rules cannot give a bare name or id for it. */
export type Name = string & { readonly name?: "a player or a side" };

export type Messages = typeof English & typeof Rulebook;

type CodesIn<Book> = { [Area in keyof Book & string]: `${Area}.${keyof Book[Area] & string}` }[keyof Book &
  string];

export type Code = CodesIn<typeof English>;

export type RuleCode = CodesIn<Messages>;

type Wording<C> = C extends `${infer Area extends keyof Messages}.${infer Key}`
  ? Messages[Area][Key & keyof Messages[Area]]
  : never;

/** What the rules give for an argument that reaches its message file in words. */
type Given<Arg, Inner> = Arg extends string
  ? "name" extends keyof Arg
    ? Who
    : string extends Arg
      ? Inner
      : Arg
  : { [Key in keyof Arg]: Given<Arg[Key], Inner> };

export type ArgsOf<C extends RuleCode, Inner = Text> =
  Wording<C> extends (args: infer Args) => string ? [Given<Args, Inner>] : [];

/** `msg("match.won", { winner: player(seat), lead: 2 })` */
export function msg<C extends Code>(code: C, ...args: ArgsOf<C>): Message;
export function msg<C extends RuleCode>(code: C, ...args: ArgsOf<C, RuleText>): RuleMessage;
export function msg(code: string, args?: Message["args"]): RuleMessage {
  return args ? { code, args } : { code };
}

export const isMessage = (text: Text | undefined, code: Code): boolean =>
  typeof text === "object" && "code" in text && text.code === code;

export const player = (seat: SeatId): Player => ({ seat });

/** Something that a user wrote. It may hold a name, so it is marked for when an account is deleted. */
export const typed = (text: string): Message => msg("common.typed", { text });

export const distinct = (texts: Text[]): Text[] =>
  texts.filter((text, place) => texts.findIndex((other) => sameValue(other, text)) === place);

type Perhaps<Line> = Line | false | null | undefined;

/** The lines that apply, out of those written as `condition && msg(…)`. */
export const lines = <Line extends RuleText>(...all: Perhaps<Line>[]): Line[] =>
  all.filter((line): line is Line => Boolean(line));

function joining(code: "common.sentences" | "common.clauses" | "common.facts") {
  function join(...all: Perhaps<Text>[]): Text;
  function join(...all: Perhaps<RuleText>[]): RuleText;
  function join(...all: Perhaps<RuleText>[]): RuleText {
    const parts = lines(...all);
    return parts.length > 1 ? msg(code, { parts }) : (parts[0] ?? "");
  }
  return join;
}

/** The same as one paragraph. */
export const sentences = joining("common.sentences");

/** "$5 a skin, ties carry" */
export const clauses = joining("common.clauses");

/** "2 skins · 3 skins riding" */
export const facts = joining("common.facts");

/** The same taken apart, to be shown a line each. */
export const factsIn = (text: Text): Text[] =>
  isMessage(text, "common.facts") ? ((text as Message).args?.parts as Text[]) : [text];

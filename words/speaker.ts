/** The one place where what the rules say is put into words. */

import { common } from "#language/common.ts";
import type { Message, Player, RuleMessage, RuleText, Worded } from "../golf/message.ts";
import type { Seat } from "../golf/round.ts";

export type Named = Pick<Seat, "id" | "name">;

type Wording = string | ((args: never) => string);

/** Messages by their area and key. */
type Book = Record<string, Record<string, Wording>>;

/** The same data, but with `never` for any message that is not `Known`. */
type Only<Known, Data> = Data extends RuleMessage
  ? "rulebook" extends keyof Data
    ? Extract<Data, Known>
    : { [Key in keyof Data]: Only<Known, Data[Key]> }
  : { [Key in keyof Data]: Only<Known, Data[Key]> };

/** It takes only the text that its books can word. */
export interface Speaker<Known extends RuleText> {
  /** `people` are those whom the text may name, such as a round's seats. */
  say(text: Known, people?: readonly Named[]): string;
  /** Any data, with all the text in it put into words. */
  worded<Data>(data: Data & NoInfer<Only<Known, Data>>, people: readonly Named[]): Worded<Data>;
}

function isText(value: object): value is Message | Player {
  const { code, args: _, ...rest } = value as Partial<Message & Player>;
  const others = Object.keys(rest).length;
  return typeof code === "string" ? others === 0 : typeof rest.seat === "string" && others === 1;
}

export function speakerOf<Known extends RuleText>(...books: Book[]): Speaker<Known> {
  const wordings = new Map(
    books
      .flatMap((book) => Object.entries(book))
      .flatMap(([area, messages]) =>
        Object.entries(messages).map(([key, wording]) => [`${area}.${key}`, wording]),
      ),
  );

  const fieldsOf = (data: object, people: readonly Named[]): unknown =>
    Object.fromEntries(Object.entries(data).map(([name, field]) => [name, worded(field, people)]));

  function worded<Data>(data: Data, people: readonly Named[]): Worded<Data>;
  function worded(data: unknown, people: readonly Named[]): unknown {
    if (typeof data !== "object" || data === null) return data;
    if (Array.isArray(data)) return data.map((item) => worded(item, people));
    return isText(data) ? say(data, people) : fieldsOf(data, people);
  }

  function say(text: RuleText, people: readonly Named[] = []): string {
    if (typeof text !== "object") return String(text);
    if ("seat" in text) return people.find(({ id }) => id === text.seat)?.name ?? common.somebody;
    // A newer room may use a code that this version lacks.
    const wording = wordings.get(text.code) ?? common.unknown;
    return typeof wording === "string" ? wording : wording(fieldsOf(text.args ?? {}, people) as never);
  }

  return { say, worded };
}

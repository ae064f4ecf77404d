/// <reference path="./saxen.d.ts" />
import { Parser } from "saxen";
import { t } from "../../words/translate.ts";
import { ReadError } from "./errors.ts";

export type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(tag: string, attributes: () => Attributes): void;
  text?(text: string): void;
  close?(tag: string): void;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** saxen's own decoder loses characters past U+FFFF, such as emoji. */
const decode = (text: string): string =>
  text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (_, name, code) =>
    name ? (ENTITIES[name] ?? "") : String.fromCodePoint(Math.min(Number(`0${code}`), 0x10ffff)),
  );

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Walks XML without building a tree or expanding its own entities. Names come without their prefixes. */
export function walkXml(bytes: Uint8Array | undefined, visitor: Visitor): void {
  if (!bytes) return;
  const parser = new Parser();
  parser.on("openTag", (tag, attributes) =>
    visitor.open?.(local(tag), () =>
      Object.fromEntries(Object.entries(attributes()).map(([name, value]) => [local(name), decode(value)])),
    ),
  );
  parser.on("text", (text) => visitor.text?.(decode(text)));
  parser.on("cdata", (text) => visitor.text?.(text));
  parser.on("closeTag", (tag) => visitor.close?.(local(tag)));
  parser.on("error", () => {
    throw new ReadError(t("The workbook is damaged. Open it in a spreadsheet and save it again."));
  });
  parser.parse(new TextDecoder().decode(bytes));
}

/** The attributes of every `tag`, or of those inside `parent`. */
export function elements(bytes: Uint8Array | undefined, tag: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  let inside = !parent;
  walkXml(bytes, {
    open(name, attributes) {
      if (name === parent) inside = true;
      else if (inside && name === tag) found.push(attributes());
    },
    close(name) {
      if (name === parent) inside = false;
    },
  });
  return found;
}

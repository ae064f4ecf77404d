/** A game's house rules. Each carries its default, the values that it accepts and all that a form needs to show it. */

import * as z from "zod/mini";
import type { RuleText, Text } from "../message.ts";

interface Setting<Value> {
  label: Text;
  hint?: RuleText;
  /** The default. A stored bet that lacks the option is played by it, so a released one never changes. */
  usual: Value;
  /** Shown at once, not folded under the other house rules. */
  unfolded?: boolean;
  /** A number in the bet's own unit, like its stake. */
  isStake?: true;
  /** Such an amount can be this many times the highest stake. */
  upTo?: number;
  /** It means nothing in a bet for dots. */
  inMoney?: true;
  /** It is part of the game's name, so no bet changes it. */
  fixed?: true;
  /** Hides the option while the others make it meaningless. */
  when?: When;
}

/** A test of the values of all a game's options. */
export type When = (options: Record<string, unknown>) => boolean;

type Control =
  | { control: "toggle" }
  | { control: "choice"; choices: Record<string, Text> }
  | { control: "number"; min: number; max: number /** What 0 means, such as "No limit". */; zero?: Text }
  | { control: "table"; rows: Text[]; min: number; max: number }
  | { control: "items"; most: number; min: number; max: number };

/** Something that the group names for itself, and what it is worth. */
export interface Item {
  id: string;
  name: string;
  value: number;
}

interface Range {
  min: number;
  max: number;
}

export const MAX_ITEM_NAME = 20;

export const wholeNumber = ({ min, max }: Range): z.ZodMiniType<number> =>
  z.int().check(z.gte(min), z.lte(max));

const isWithin = ({ min, max }: Range, value: unknown): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;

/** It has no schema of its own, since making one for every rule of every game holds up a phone as it starts. */
export type Option<Value = unknown> = Setting<Value> & Control & { accepts(value: unknown): boolean };

export type OptionValues<Options> = {
  [Name in keyof Options]: Options[Name] extends { usual: infer Value } ? Value : never;
};

export const toggle = (setting: Setting<boolean>): Option<boolean> => ({
  ...setting,
  control: "toggle",
  accepts: (value) => typeof value === "boolean",
});

export const choice = <Value extends string>(
  setting: Setting<NoInfer<Value>> & { choices: Record<Value, Text> },
): Option<Value> => ({
  ...setting,
  control: "choice",
  accepts: (value) => typeof value === "string" && Object.hasOwn(setting.choices, value),
});

export const number = (setting: Setting<number> & Range & { zero?: Text }): Option<number> => ({
  ...setting,
  control: "number",
  accepts: (value) => isWithin(setting, value),
});

export const table = (setting: Setting<number[]> & Range & { rows: Text[] }): Option<number[]> => ({
  ...setting,
  control: "table",
  accepts: (value) =>
    Array.isArray(value) &&
    value.length === setting.rows.length &&
    value.every((row) => isWithin(setting, row)),
});

const itemList = z
  .array(
    z.strictObject({
      id: z.string().check(z.regex(/^[A-Za-z0-9]{1,12}$/)),
      name: z.string().check(z.regex(/\S/), z.maxLength(MAX_ITEM_NAME)),
      value: z.int(),
    }),
  )
  .check(z.refine((all) => new Set(all.map(({ id }) => id)).size === all.length));

export const items = (setting: Setting<Item[]> & Range & { most: number }): Option<Item[]> => ({
  ...setting,
  control: "items",
  accepts(list) {
    const { data } = itemList.safeParse(list);
    return (
      data !== undefined && data.length <= setting.most && data.every(({ value }) => isWithin(setting, value))
    );
  },
});

/** Whether a rule has any effect on a bet, and can be changed. */
export const applies = (option: Option, values: Record<string, unknown>, inMoney: boolean): boolean =>
  !option.fixed && (inMoney || !option.inMoney) && (option.when?.(values) ?? true);

export const usualOptions = (options: Record<string, Option>): Record<string, unknown> =>
  Object.fromEntries(Object.entries(options).map(([name, { usual }]) => [name, usual]));

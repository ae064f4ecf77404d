/** What the schemas of answers are made of. */
import * as z from "zod/mini";
import { UNITS } from "../../golf/money/units.ts";
import { PICKED_UP } from "../../golf/round.ts";
import { savedCourse } from "../../protocol/courses/courses.ts";
import { STATUSES } from "../../protocol/round/cells.ts";

/** The schemas that the description gives once, and refers to by name. */
export const NAMED = z.registry<{ id: string }>();

export function named<Value>(id: string, schema: z.ZodMiniType<Value>): z.ZodMiniType<Value> {
  NAMED.add(schema, { id });
  return schema;
}

export const [text, number, flag] = [z.string(), z.number(), z.boolean()];
export const [textOrNull, numberOrNull] = [z.nullable(text), z.nullable(number)];
export const [texts, numbers] = [z.array(text), z.array(number)];

export const byId = <Value>(value: z.ZodMiniType<Value>): z.ZodMiniType<Record<string, Value>> =>
  z.record(text, value);

export const listOf = <Fields extends z.core.$ZodShape>(
  fields: Fields,
): z.ZodMiniArray<z.ZodMiniObject<Fields>> => z.array(z.object(fields));

export const idAndName = z.object({ id: text, name: text });
export const status = named("RoundStatus", z.enum(STATUSES));
export const score = z.union([number, z.literal(PICKED_UP)]);
export const course = named("Course", savedCourse);
export const roundLabel = { title: text, course: textOrNull };

export const unit = named("Unit", z.enum(UNITS));
export const sumFields = { unit, amount: number };
export const sum = named("Sum", z.object(sumFields));
export const sums = z.array(sum);

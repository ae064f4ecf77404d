/** The checks on a request. Each also says what it asks for, and the API's description is made from that. */

import type { Env as HonoEnv, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { type DescribeRouteOptions, describeRoute, validator } from "hono-openapi";
import * as z from "zod/mini";
import { longId } from "../../protocol/ids.ts";
import { parse } from "../../protocol/parse.ts";
import { t } from "../../words/translate.ts";
import { fail } from "./errors.ts";

type Target = "json" | "query" | "param";

type Checked<Part extends Target, Schema> = MiddlewareHandler<
  HonoEnv,
  string,
  { in: Record<Part, z.input<Schema>>; out: Record<Part, z.output<Schema>> }
>;

/** Makes a middleware add to the description of every route that it guards. */
export const described = <Handler extends object>(spec: DescribeRouteOptions, handler: Handler): Handler =>
  Object.assign(handler, describeRoute(spec));

function jsonSchemaOf(schema: z.core.$ZodType): z.core.JSONSchema.JSONSchema {
  return z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      // A long list is measured first, and only then piped to the check of its items.
      const { def } = zodSchema._zod;
      if (def.type === "pipe" && jsonSchema.type === "array") jsonSchema.items = jsonSchemaOf(def.out).items;
    },
  });
}

/** Checks a part of the request against a schema, and refuses it with the first thing that is wrong. */
export function input<Part extends Target, Schema extends z.ZodMiniType>(
  target: Part,
  schema: Schema,
): Checked<Part, Schema> {
  const describe = () => jsonSchemaOf(schema);
  // A Standard Schema around `parse`, which limits nesting and words the problem as the app does.
  const standard = {
    version: 1,
    vendor: "dotcard",
    jsonSchema: { input: describe, output: describe },
    validate(data: unknown) {
      const parsed = parse(schema, data);
      return parsed.problem === undefined ? parsed : fail(400, "invalid", parsed.problem);
    },
  } as const;
  return validator(target, { "~standard": standard }) as Checked<Part, Schema>;
}

export const byId = input("param", z.object({ id: longId }));

export const limitBody = (
  bytes: number,
  onError = (): never => fail(413, "too-large", t`The request is larger than ${Math.round(bytes / 1024)} kB`),
): MiddlewareHandler =>
  described({ "x-max-bytes": bytes } as DescribeRouteOptions, bodyLimit({ maxSize: bytes, onError }));

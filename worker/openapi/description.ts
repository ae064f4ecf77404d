/** The API's description in OpenAPI. What a route asks for comes from its own checks: see http/input.ts. */
import { type GenerateSpecOptions, generateSpecs } from "hono-openapi";
import * as z from "zod/mini";
import type { Api } from "../api.ts";
import { REQUEST_ID } from "../http/request-id.ts";
import { DONE, JSON_ANSWERS, OTHER_ANSWERS } from "./answers.ts";
import { NAMED, named, text } from "./parts.ts";

/** Raised only by a change that an older app could not follow. */
const API_VERSION = "1";

const OPTIONS: Partial<GenerateSpecOptions> = {
  includeEmptyPaths: true,
  excludeStaticFile: false,
  defaultValidationErrorResponse: false,
  documentation: {
    info: { title: "Dotcard", version: API_VERSION, description: "The scorecard that settles golf bets." },
    components: {
      securitySchemes: {
        session: {
          type: "apiKey",
          in: "cookie",
          name: "__Secure-better-auth.session_token",
          description: "Set by signing up, logging in or becoming a guest. Over plain HTTP it has no prefix.",
        },
        recoveryKey: { type: "http", scheme: "bearer", description: "The site's RECOVERY_KEY." },
      },
    },
  },
};

const refusal = named("Refusal", z.object({ code: text, message: text, requestId: text }));

const refTo = (id: string): string => `#/components/schemas/${id}`;

/** An answer that has no name of its own takes its operation's. */
function asJson(description: string, schema: z.ZodMiniType, operation: string): object {
  if (!NAMED.has(schema)) named(`${operation}Answer`, schema);
  const $ref = refTo(NAMED.get(schema)?.id ?? "");
  return { description, content: { "application/json": { schema: { $ref } } } };
}

export async function describeApi(api: Api): Promise<object> {
  const { paths, components, ...rest } = await generateSpecs(api, OPTIONS);
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations as Record<string, { operationId: string }>)) {
      const route = `${method.toUpperCase()} ${path.slice("/api".length).replace(/{(\w+)}/g, ":$1")}`;
      const done = OTHER_ANSWERS[route] ?? {
        200: asJson("Done", JSON_ANSWERS[route] ?? DONE, operation.operationId),
      };
      Object.assign(operation, {
        responses: { ...done, default: { $ref: "#/components/responses/Refusal" } },
      });
    }
  }
  const Refusal = {
    ...asJson("The code is for programs, and the message is fit to show.", refusal, ""),
    headers: { [REQUEST_ID]: { schema: { type: "string" } } },
  };
  // As input, an object is open to more fields, which a later release may add.
  const converted = z.toJSONSchema(NAMED, { io: "input", uri: refTo }).schemas;
  const schemas = Object.entries(converted).map(([name, { $id, $schema, ...schema }]) => [name, schema]);
  return {
    ...rest,
    paths,
    components: { ...components, responses: { Refusal }, schemas: Object.fromEntries(schemas) },
  };
}

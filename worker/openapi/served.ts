/** What the routes answer according to their own types, to which the compiler holds the description. */
import type { ExtractSchema } from "hono/types";
import type { JSONValue } from "hono/utils/types";
import type { Api } from "../api.ts";

/** "GET /avatars/:key", from "$get" and "/api/avatars/:key{PATTERN}". */
type RouteOf<Method, Path> = [Method, Path] extends [`$${infer Verb}`, `/api${infer Rest}`]
  ? `${Uppercase<Verb>} ${Rest extends `${infer Plain}{${string}` ? Plain : Rest}`
  : never;

type Endpoints<Schema> = Schema extends unknown
  ? {
      [Path in keyof Schema]: {
        [Method in keyof Schema[Path]]: Schema[Path][Method] & { route: RouteOf<Method, Path> };
      }[keyof Schema[Path]];
    }[keyof Schema]
  : never;

type Endpoint = Endpoints<ExtractSchema<Api>>;
type Json = Extract<Endpoint, { outputFormat: "json" }>;

/** The same data with no field optional, so that two shapes fit each other only if they have the same fields. */
export type Shape<Data> = JSONValue extends Data
  ? "anything"
  : Data extends object
    ? { [Key in keyof Data]-?: [Shape<Data[Key]>] }
    : Data;

type IsDone<Data> = [Data, keyof Data] extends [{ ok: true }, "ok"] ? true : false;

export type JsonServed = {
  [Each in Json as IsDone<Each["output"]> extends true ? never : Each["route"]]: Shape<Each["output"]>;
};

export type RouteWithoutJson = Exclude<Endpoint, Json>["route"];

export type Agreeing<_Narrower extends Wider, Wider> = true;

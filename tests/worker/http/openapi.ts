import { describe, expect, test } from "vitest";
import { fromJSONSchema } from "zod";
import { newLongId } from "../../../protocol/ids.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { api } from "../../../worker/api.ts";
import { clubLife } from "../support/club-life.ts";
import { Browser, PASSWORD, signUp } from "../support/golfers.ts";
import { hostGame, playRound } from "../support/rounds.ts";
import { description, fetchWith, operations } from "./support.ts";

/** Makes a request, and holds its answer to the description, with no field to spare. */
async function checkerOfAnswers() {
  const asDefinitions = JSON.stringify((await description()).components.schemas).replaceAll(
    "components/schemas",
    "$defs",
  );
  const $defs = JSON.parse(asDefinitions, (_, part) =>
    part?.type === "object" && part.properties ? { additionalProperties: false, ...part } : part,
  );
  const described = await operations();
  return async (who, method, url, sent?) => {
    const { status, body } = await who.ask(method, url, sent);
    expect(status, `${url}: ${body.message}`).toBe(200);
    const { responses } = described.find(
      (operation) =>
        operation.method === method &&
        new RegExp(`^${operation.path.replace(/{\w+}/g, "[^/]+")}(\\?|$)`).test(`/api${url}`),
    );
    const name = responses[200].content["application/json"].schema.$ref.split("/").at(-1);
    expect(fromJSONSchema({ ...$defs[name], $defs }).safeParse(body).error, url).toBeUndefined();
    return body;
  };
}

describe("the OpenAPI description", () => {
  test("has every route, with each of its path's parameters", async () => {
    const shape = (method, path) => `${method} ${path.replace(/[:{][^/]+/g, "_")}`;
    const described = await operations();
    const served = api.routes.filter(({ method }) => method !== "ALL");
    expect(described.map(({ method, path }) => shape(method, path))).toEqual(
      expect.arrayContaining(served.map(({ method, path }) => shape(method, path))),
    );
    for (const { path, parameters } of described) {
      const named = parameters.filter((parameter) => parameter.in === "path").map(({ name }) => `{${name}}`);
      expect(named).toEqual(path.match(/{[^/]*}/g) ?? []);
    }
  });

  test("takes its rules from the schemas that check requests", async () => {
    const { paths } = await description();
    const schemaOf = ({ requestBody }) => requestBody.content["application/json"].schema;
    const signUp = paths["/api/auth/sign-up/email"].post;
    expect(signUp["x-max-bytes"]).toBe(LIMITS.frame);
    expect(paths["/api/history/imports"].post["x-max-bytes"]).toBeGreaterThan(LIMITS.frame);
    expect(schemaOf(signUp)).toMatchObject({
      required: ["email", "password", "username"],
      properties: { password: { type: "string", minLength: 8, maxLength: 128 } },
    });
    expect(schemaOf(paths["/api/history/imports"].post).properties.rounds).toMatchObject({
      maxItems: 3000,
      items: { properties: { holes: { maxItems: 18, items: { type: "object" } } } },
    });
    expect(paths["/api/courses/search"].get.parameters).toMatchObject([
      { name: "q", in: "query", required: true, schema: { maxLength: 100 } },
    ]);
  });

  test("gives every route an answer, and every name a schema", async () => {
    const { components, paths } = await description();
    for (const { path, responses } of await operations())
      expect(Object.keys(responses), path).toHaveLength(2);
    const referred = JSON.stringify([paths, components]).match(/(?<=#\/components\/schemas\/)\w+/g);
    expect(new Set(referred)).toEqual(new Set(Object.keys(components.schemas)));
  });

  test("is true of real answers, to the last field", async () => {
    const [golfer, other, guest] = [await signUp(), await signUp(), new Browser()];
    const round = (await playRound(golfer, other)).id;
    const { code, lines } = await hostGame(golfer);
    const { calls, crew } = clubLife(golfer, other, round);
    const check = await checkerOfAnswers();
    await other.ask("POST", `/friends/${golfer.id}/request`);
    for (const call of calls) await check(golfer, ...call);

    const account = { email: `${newLongId()}@example.com`, password: PASSWORD };
    const { key } = await check(guest, "POST", "/guest", { name: "Cy" });
    await check(new Browser(), "POST", "/guest/return", { key });
    await check(guest, "POST", "/auth/sign-up/email", { ...account, username: newLongId() });
    await check(new Browser(), "POST", "/auth/sign-in/email", account);
    await check(guest, "POST", "/join", { code });
    await check(golfer, "POST", "/join/claim", { code, seat: lines[0].seat });
    await check(golfer, "PUT", `/rounds/${newLongId()}`);
    await check(golfer, "PUT", `/rounds/${round}/consent`, { accept: true });
    await check(golfer, "POST", "/results", await check(golfer, "PUT", `/rounds/${round}/link`));
    await check(golfer, "POST", "/account/export", { password: PASSWORD });

    const { seasons, last } = await check(golfer, "GET", crew);
    const season = `${crew}/seasons/${seasons[0].id}`;
    const plainReads = (await operations())
      .filter(({ method, path }) => method === "GET" && !/socket|openapi/.test(path))
      .filter(({ parameters }) => !parameters.some(({ required }) => required))
      .map(({ path }) => path.replace("/api", ""));
    for (const path of [
      ...plainReads,
      ...["rounds", "book", "book/parts", "entries", `events/${last.id}`].map((part) => `${crew}/${part}`),
      ...[season, `${season}/events`, `${season}/winnings`],
      ...[`/rounds/${round}`, `/rounds/${round}/log`, `/tab/rounds/${round}`],
      ...[`/friends/${other.id}`, `/history/rivals/${other.id}`, `/profiles/search?q=${other.username}`],
      ...["/courses/search?q=heath", "/courses/nearby?lat=51.4&lon=-0.2"],
    ]) {
      await check(golfer, "GET", path);
    }
  });

  test("asks for a login exactly where a visitor is refused", async () => {
    for (const { method, path, security } of await operations()) {
      const answer = await fetchWith({}, new Browser(), method, path.replace(/{\w+}/g, "a".repeat(20)));
      expect(answer.status === 401, `${method} ${path}`).toBe(security.length > 0);
    }
  });
});

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { byPair } from "../../golf/money/pairs.ts";
import { inRoot } from "../../scripts/lib/project.mjs";
import { fetchAs } from "./support/golfers.ts";
import { test } from "./support/server.ts";

const site = JSON.parse(readFileSync(inRoot("tests/worker/release/fixtures/lived-in/0.1.0.json"), "utf8"));

const TABLES = `
  SELECT name FROM sqlite_master
  WHERE type = 'table' AND name NOT GLOB '_cf_*' AND name NOT GLOB 'sqlite_*' AND name != 'd1_migrations'`;

/** Without the ids, some of which are drawn anew by each upgrade. */
const JOURNAL = `
  SELECT kind, entries.round_id, lines.unit, lines.amount, counts FROM entries LEFT JOIN lines ON entry = seq
  ORDER BY 1, 2, 3, 4, 5`;

test("a server that is killed during the upgrade has every balance as it was, and posts nothing twice", async ({
  privateServer,
  request,
}) => {
  const server = await privateServer();
  async function ask(path: string, data?: object) {
    const options = { method: data ? "POST" : "GET", data, headers: { origin: server.url } };
    return (await fetchAs({ request }, `${server.url}/api${path}`, options)).json();
  }
  const sql = (...statements: unknown[][]) => ask("/test/sql", statements);
  async function putBackTheRelease() {
    const emptying = (await sql([TABLES])).map(({ name }) => [`DELETE FROM "${name}"`]);
    const filling = Object.entries(site.stored.d1).flatMap(([table, rows]) =>
      rows.map((row) => [
        `INSERT INTO "${table}" ("${Object.keys(row).join('", "')}") VALUES (${Object.keys(row).map(() => "?")})`,
        ...Object.values(row),
      ]),
    );
    await sql(["PRAGMA defer_foreign_keys = on"], ...emptying, ...filling);
  }

  await putBackTheRelease();
  expect(await ask("/test/upgrade", {})).toEqual([
    { step: "cards", after: null },
    { step: "rounds", after: expect.any(String) },
  ]);
  await server.restart();

  for (const { email, debts: before } of Object.values(site.accounts)) {
    await ask("/auth/sign-in/email", { email, password: site.password });
    const { me, names, debts } = await ask("/tab");
    const name = (person) => (person === me ? "me" : names[person].split("_")[0]);
    const after = byPair(debts).map(
      ({ from, to, amount, unit }) => `${name(from)} owes ${name(to)} ${amount} ${unit}`,
    );
    expect(after.sort()).toEqual(before);
  }
  expect(await sql(["SELECT round_id FROM outlines"])).toHaveLength(site.stored.d1.cards.length);

  // An opening balance would hide a double posting from the tabs, so the journal is held to one that was not cut off.
  const journal = await sql([JOURNAL]);
  await putBackTheRelease();
  await ask("/health");
  expect(journal).toEqual(await sql([JOURNAL]));
});

import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { withPreview } from "../../../worker/link-previews.ts";
import { newCrew } from "../crews/support.ts";
import { endAndPay } from "../rounds/support.ts";
import { Browser } from "../support/golfers.ts";
import { playRound } from "../support/rounds.ts";
import { golfers, invite, playForMoney } from "./support.ts";

const PAGE =
  '<head><meta property="og:title" content="Dotcard" /><meta property="og:description" content="" /></head>';

async function previewOf(path: string) {
  const page = await (await withPreview(new Response(PAGE), new URL(path, "https://golf.test"), env)).text();
  return Object.fromEntries(
    [...page.matchAll(/"og:(\w+)" content="([^"]*)"/g)].map(([, tag, text]) => [tag, text]),
  );
}

describe("a shared result", () => {
  test("has one link, which only a player can make, and which shows the matches and no money", async () => {
    const [ana, ben, cy] = await golfers("ana", "ben", "cy");
    const { id } = await playForMoney(ana, ben);
    expect((await cy.ask("PUT", `/rounds/${id}/link`)).status).toBe(404);
    const link = (await ana.ask("PUT", `/rounds/${id}/link`)).body;
    expect((await ben.ask("PUT", `/rounds/${id}/link`)).body).toEqual(link);

    const { body } = await new Browser().ask("POST", "/results", link);
    expect(body).toMatchObject({ title: "Nassau", mine: null, cards: [{ gross: 72 }, { gross: 90 }] });
    expect(body.games[0].lines.map(({ result }) => result.split(" · ")[0])).toEqual(
      Array(3).fill(ana.username),
    );
    expect(JSON.stringify(body)).not.toMatch(/\$|USD|stake|balance|:-?(700|2100)\b/);
    expect((await ben.ask("POST", "/results", link)).body.mine).toBe(id);
    expect((await cy.ask("POST", "/results", { ...link, key: newLongId() })).status).toBe(404);
    expect(await previewOf(`/result?id=${link.id}`)).toMatchObject({
      title: "Nassau",
      image: "https://golf.test/icon-512.png",
    });
    expect((await previewOf(`/result?id=${id}`)).title).toBe("Dotcard");
  });

  test("is not for an account that was put on the card, until it accepts", async () => {
    const [ana, ben, cy] = await golfers("ana", "ben", "cy");
    const { id, lines } = await playRound(ana, ben);
    await lines[0].must({ type: "round.reopen" });
    await invite(lines[0], cy);
    await endAndPay(lines[0]);
    expect((await cy.ask("PUT", `/rounds/${id}/link`)).status).toBe(404);
    await cy.ask("PUT", `/rounds/${id}/consent`, { accept: true });
    expect((await cy.ask("PUT", `/rounds/${id}/link`)).status).toBe(200);
  });

  test("closes while its card is being corrected", async () => {
    const [ana, ben] = await golfers("ana", "ben");
    const { id, lines } = await playRound(ana, ben);
    const link = (await ana.ask("PUT", `/rounds/${id}/link`)).body;
    await lines[0].must({ type: "round.reopen" });
    await expect.poll(async () => (await ben.ask("POST", "/results", link)).status).toBe(404);
  });

  test("is withdrawn by any of its players, during a correction too, and its link never opens again", async () => {
    const [ana, ben, cy] = await golfers("ana", "ben", "cy");
    const { id, lines } = await playRound(ana, ben);
    const path = `/rounds/${id}/link`;
    const opens = async (link) => (await cy.ask("POST", "/results", link)).status === 200;
    const first = (await ana.ask("PUT", path)).body;
    expect([(await cy.ask("DELETE", path)).status, await opens(first)]).toEqual([404, true]);
    await ben.ask("DELETE", path);
    const second = (await ana.ask("PUT", path)).body;
    expect([await opens(first), await opens(second)]).toEqual([false, true]);
    expect((await previewOf(`/result?id=${first.id}`)).title).toBe("Dotcard");

    await lines[0].must({ type: "round.reopen" });
    await expect.poll(() => opens(second)).toBe(false);
    await ben.ask("DELETE", path);
    await endAndPay(lines[0]);
    expect(await opens(second)).toBe(false);
  });

  test("a crew's preview keeps its name as text", async () => {
    const [ana] = await golfers("ana");
    const crew = await newCrew(ana, ["Ana"], { name: '"><b>A&amp;B' });
    expect((await previewOf(`/crew?id=${crew.id}&view=standings`)).title).toBe(
      "&quot;&gt;&lt;b&gt;A&amp;amp;B: the standings",
    );
    expect((await previewOf("/crew")).title).toBe("Dotcard");
  });
});

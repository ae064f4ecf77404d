import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { signUp } from "../support/golfers.ts";
import { enter, hostGame } from "../support/rounds.ts";
import { inRoom } from "./support.ts";

/** A score, its removal, and a command that is refused, in turn. Once the card is full, some are held. */
function nthCommand(n: number) {
  const score = { type: "score.set", seat: "h", hole: (Math.floor(n / 4) % 18) + 1 };
  return [
    { ...score, value: 4, was: null },
    { ...score, value: null, was: 4 },
    { ...score, seat: "nobody", value: 4, was: null },
    { ...score, value: 5, was: null },
  ][n % 4];
}

test("a room wakes with the same card and verdicts, before, on and after a checkpoint", async () => {
  const host = await signUp("ana");
  const { id, code, lines } = await hostGame(host, await signUp("ben"));
  let [line] = lines;
  await line.must({ type: "round.start", at: Date.now() });
  const entries = () =>
    inRoom(code, (_room, { storage }) => storage.sql.exec("SELECT * FROM log").toArray().length);
  const checkpointed = () => inRoom(code, (_room, { storage }) => storage.kv.get("checkpoint").entries);
  const verdicts = {};
  const checkpoints = [];

  for (const length of [31, 32, 33, 70, 257]) {
    for (let stored = await entries(); stored < length; stored++) {
      const { id, verdict, reason } = await line.command(nthCommand(Object.keys(verdicts).length));
      verdicts[id] = { verdict, reason };
    }
    const before = await line.hello();
    const awake = await checkpointed();
    await abortAllDurableObjects();
    line = await enter(host, id);
    const after = await line.hello([...Object.keys(verdicts), newLongId()]);
    expect(after).toEqual({ ...before, verdicts });
    expect(await entries()).toBe(length);
    checkpoints.push(`${awake} awake, ${await checkpointed()} woken`);
  }
  expect(new Set(Object.values(verdicts).map(({ verdict }) => verdict))).toEqual(
    new Set(["applied", "held", "refused"]),
  );
  expect(checkpoints).toEqual([
    "0 awake, 0 woken",
    "0 awake, 32 woken",
    "32 awake, 32 woken",
    "32 awake, 70 woken",
    "256 awake, 256 woken",
  ]);
});

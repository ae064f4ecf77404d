import { expect, test } from "vitest";
import { simulate } from "./support/simulate.ts";

const seeds = (first, count) => Array.from({ length: count }, (_, index) => first + index);

test.each([1, 51])("fifty faulty rounds from seed %i keep every promise", async (first) => {
  const seen = new Set();
  for (const seed of seeds(first, 50)) {
    const { memory } = await simulate(seed).catch((cause) => {
      throw new Error(`To replay it: npm run sim -- --seed ${seed}`, { cause });
    });
    for (const { type, changes } of memory.storage.entries) {
      if (type === "room.direct") seen.add("a crew's event");
      if (Object.values(changes).some((cell) => cell?.recipe)) seen.add("a house game");
    }
    for (const { verdict } of memory.storage.verdicts.values()) seen.add(verdict);
  }
  expect(seen).toEqual(new Set(["applied", "held", "refused", "a crew's event", "a house game"]));
});

test.each([6, 7])("seed %i plays the same round again", async (seed) => {
  const [first, second] = [await simulate(seed), await simulate(seed)];
  expect(second.memory.storage.entries).toEqual(first.memory.storage.entries);
});

test.each([
  ["duplicate-check", /applied twice/],
  ["stored-outbox", /was lost/],
])("without the %s it fails", async (safeguard, message) => {
  const run = async () => {
    for (const seed of seeds(1, 20)) await simulate(seed, safeguard);
  };
  await expect(run()).rejects.toThrow(message);
});

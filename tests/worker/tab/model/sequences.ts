/** Any steps in any order. */
import fc from "fast-check";
import { Club } from "./club.ts";
import { STEPS, take } from "./steps.ts";

/** Most steps need a round and a payment to work on. */
const LIKELIER = ["play", "play", "pay", "pay", "collect", "collect", "claim", "tapName", "answerNotice"];

const number = fc.nat(59);

const command = (step: string) =>
  fc.tuple(number, number, number).map((numbers) => ({
    check: () => true,
    async run({ taken }, club: Club) {
      if (await take(club, step, ...numbers)) taken.push(step);
    },
    toString: () => `${step}(${numbers})`,
  }));

const sequence = fc.tuple(
  command("play"),
  fc.commands([...Object.keys(STEPS), ...LIKELIER].map(command), { maxCommands: 24, size: "max" }),
);

/** Runs the one sequence that a seed stands for. Resolves with the steps that had something to work on. */
export async function runSequence(seed: number): Promise<string[]> {
  const model = { taken: [] };
  const holds = fc.asyncProperty(sequence, async ([first, rest]) => {
    const club = await Club.open();
    try {
      await fc.asyncModelRun(() => ({ model, real: club }), [first, ...rest]);
    } finally {
      club.close();
    }
  });
  await fc.assert(holds, {
    seed,
    numRuns: 1,
    unbiased: true,
    timeout: 120_000,
    endOnFailure: true,
    includeErrorInReport: true,
  });
  return model.taken;
}

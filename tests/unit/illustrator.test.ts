import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { PRESETS } from "../../protocol/accounts/avatars.ts";
import { readDescription } from "../../worker/people/avatars/illustrator/description.ts";
import { illustrate } from "../../worker/people/avatars/illustrator/illustrate.ts";
import { CLOTH, HAIR, SKIN } from "../../worker/people/avatars/illustrator/palette.ts";
import * as vocabulary from "../../worker/people/avatars/illustrator/vocabulary.ts";

test.each([
  [
    PRESETS[0].prompt,
    {
      sex: "man",
      age: 25,
      haircut: "short",
      hairColour: HAIR.brown,
      skin: SKIN.fair,
      hat: "cap",
      hatColour: CLOTH.white,
      topColour: CLOTH.navy,
    },
  ],
  [
    PRESETS[1].prompt,
    {
      age: 68,
      whiskerColour: HAIR.grey,
      glasses: "glasses",
      hat: "flat",
      top: "sweater",
      topColour: CLOTH.burgundy,
      pattern: "argyle",
    },
  ],
  [PRESETS[3].prompt, { sex: "woman", haircut: "bob", hairColour: HAIR.auburn, hat: "none", top: "blazer" }],
  [PRESETS[4].prompt, { skin: SKIN.dark, glasses: "sunglasses", top: "zip", topColour: CLOTH.orange }],
  ["red hair blue cap green shirt", { hairColour: HAIR.red, hatColour: CLOTH.blue, topColour: CLOTH.green }],
  ["ＲＥＤ Bucket-Hat 🏌️‍♀️\nLight-Blue POLO", { hat: "bucket", hatColour: CLOTH.red, topColour: CLOTH.sky }],
  [
    "Black woman in her 60s, pink visor",
    { skin: SKIN.dark, age: 65, hairColour: undefined, hatColour: CLOTH.pink },
  ],
  ["her hair is red and her cap is yellow", { hairColour: HAIR.red, hatColour: CLOTH.yellow }],
  ["long, wavy, grey hair", { haircut: "wavy", hairColour: HAIR.grey }],
  ["long, blonde hair", { haircut: "long", hairColour: HAIR.blonde }],
  ["dark-skinned man, salt-and-pepper beard", { skin: SKIN.dark, whiskerColour: HAIR.grey }],
  ["blue eyes and purple hair", { hairColour: CLOTH.purple, topColour: undefined }],
  ["a guy with no hat, glasses", { hat: "none", glasses: "glasses" }],
  ["without a beard or glasses", { whiskers: "none", glasses: undefined }],
  ["no facial hair", { whiskers: "none", haircut: undefined }],
  ["no bucket hat, no sun glasses", { hat: "none", glasses: undefined }],
  ["old man in red", { age: 75, topColour: CLOTH.red }],
  ["a twenty-five-year-old with a 12 handicap", { age: 25 }],
  ["sixty years old, with no grey hair", { haircut: undefined, hairColour: undefined }],
  ["no hat or hair", { haircut: "bald", hat: "none" }],
  ["seventy years old", { age: 70 }],
])("reads %s", (description, wishes) => {
  expect(readDescription(description)).toMatchObject(wishes);
});

async function colourAt(svg: string, left: number, top: number) {
  const pixel = sharp(Buffer.from(svg)).extract({ left, top, width: 1, height: 1 }).removeAlpha();
  return `#${(await pixel.raw().toBuffer()).toString("hex")}`;
}

test("what is described stays, and the rest varies", async () => {
  const drawings = ["a", "b", "c", "d"].map((seed) =>
    illustrate("dark skin, a red cap and a teal polo", seed),
  );
  expect(new Set(drawings).size).toBe(4);
  for (const svg of drawings) {
    expect(await colourAt(svg, 220, 75)).toBe(CLOTH.red);
    expect(await colourAt(svg, 256, 195)).toBe(SKIN.dark);
    expect(await colourAt(svg, 280, 495)).toBe(CLOTH.teal);
  }
});

test("any words make a whole picture, and none of them reaches it", async () => {
  const known = Object.values(vocabulary).flatMap((table) =>
    Object.values(table).flatMap((words) => words.split("|")),
  );
  const words = fc.array(fc.oneof(fc.constantFrom(...known), fc.string({ unit: "grapheme" })), {
    maxLength: 20,
  });
  const drawsWhole = fc.asyncProperty(words, fc.string(), async (said, seed) => {
    const svg = illustrate(`${said.join(" ")} <script>`, seed);
    expect(svg).not.toMatch(/undefined|NaN|<script/);
    expect(await sharp(Buffer.from(svg)).metadata()).toMatchObject({ width: 512, height: 512 });
  });
  await fc.assert(drawsWhole, { seed: 18, numRuns: 100 });
});

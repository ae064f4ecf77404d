import * as z from "zod/mini";
import { t } from "../../words/translate.ts";
import { tidy } from "../text.ts";

export const AVATAR = {
  bytes: 5 * 1024 * 1024,
  /** The square that the phone scales every picture down to. */
  side: 512,
  /** A small file can unpack to an enormous picture, on the phone of everyone who sees it. */
  longestSide: 4096,
  /** Segments, chunks or frames. Each costs time to read. */
  parts: 20_000,
  description: 500,
} as const;

/** Refusals that the phone and the server both make. */
export const NOT_AN_IMAGE = t("Please upload an image file");
export const TOO_LARGE = t("Please upload an image smaller than 5MB");
export const NO_DESCRIPTION = t("Please describe the character you want to create");
export const GENERATION_FAILED = t("Failed to generate character. Please try again.");

export const characterRequest = z.object({
  prompt: z
    .string(NO_DESCRIPTION)
    .check(
      z.overwrite(tidy),
      z.minLength(1, NO_DESCRIPTION),
      z.maxLength(AVATAR.description, t`A description can be at most ${AVATAR.description} characters`),
    ),
});

export interface Builder {
  /** By the built-in illustrator, not by AI. */
  drawn: boolean;
  /** Characters that this user can still generate today. Null where there is no limit. */
  credits: number | null;
}

export const PRESETS = [
  {
    id: "young-pro",
    name: t("Young Pro"),
    prompt: "A confident 25-year-old man with short brown hair and fair skin, in a white cap and a navy polo",
  },
  {
    id: "seasoned-veteran",
    name: t("Seasoned Veteran"),
    prompt:
      "A 68-year-old man with a grey beard, glasses and light skin, in a brown flat cap and a burgundy argyle sweater",
  },
  {
    id: "rising-star",
    name: t("Rising Star"),
    prompt:
      "A smiling 21-year-old woman with a black ponytail and tan skin, in a white visor and a pink polo",
  },
  {
    id: "club-champion",
    name: t("Club Champion"),
    prompt: "A proud 45-year-old woman with an auburn bob and fair skin, in a green blazer, with no hat",
  },
  {
    id: "elite-athlete",
    name: t("Elite Athlete"),
    prompt:
      "A focused 30-year-old man with dark skin and sunglasses, in a black cap and an orange quarter-zip",
  },
  {
    id: "weekend-warrior",
    name: t("Weekend Warrior"),
    prompt:
      "A laughing 48-year-old man with a brown moustache and olive skin, in a khaki bucket hat and a teal striped polo",
  },
] as const;

/** `say` and `worded` with the rulebook too, which a phone does not wait for on the first tee. */
import * as english from "#language/index.ts";
import * as rulebook from "#language/rulebook/index.ts";
import type { RuleText } from "../golf/message.ts";
import { speakerOf } from "./speaker.ts";

export const { say: explain, worded: explained } = speakerOf<RuleText>(english, rulebook);

/** Words what the rules say about a round. A rules card, and anything of a league's, needs `explain`. */
import * as english from "#language/index.ts";
import type { Text } from "../golf/message.ts";
import { speakerOf } from "./speaker.ts";

export const { say, worded } = speakerOf<Text>(english);

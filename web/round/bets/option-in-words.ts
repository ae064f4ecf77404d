import type { Option } from "../../../golf/bets/options.ts";
import type { Worded } from "../../../golf/message.ts";
import { explained } from "../../../words/explain.ts";

type Shown<Each> = Each extends unknown ? Worded<Omit<Each, "accepts" | "when" | "usual">> : never;

/** What a form shows of a house rule. */
export const optionInWords = ({
  accepts: _accepts,
  when: _when,
  usual: _usual,
  ...shown
}: Option): Shown<Option> => explained(shown, []);

import type { Tab, TabPerson } from "../../protocol/tab/tab.ts";
import { sameName } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { formatDay } from "../kit/time.ts";

/** What tells somebody from a namesake on the tab. Nothing, if they have none. */
export function whichOne({ me, people }: Tab, { id, name, keeper, seenAt }: TabPerson): string | undefined {
  if (!people.some((other) => other.id !== id && sameName(other.name, name))) return undefined;
  if (keeper && keeper.id !== me) return t`From ${keeper.name}'s cards`;
  return seenAt ? t`Played ${formatDay(seenAt)}` : undefined;
}

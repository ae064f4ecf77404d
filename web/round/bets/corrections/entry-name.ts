import { t } from "../../../../words/translate.ts";

/** "Al's putts on hole 7", for a cell of that family. */
export function entryName(family: string, players: string, hole: string | undefined): string {
  if (family === "likely") return t`${players}'s most likely score on hole ${hole}`;
  if (family === "stats") return t`${players}'s putts on hole ${hole}`;
  if (family === "drinks") return t`${players}'s drinks on hole ${hole}`;
  return t`${players}'s score on hole ${hole}`;
}

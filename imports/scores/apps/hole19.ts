import { PICKED_UP } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";
import type { DraftHole } from "../draft.ts";
import { readYes } from "../values.ts";
import { type AppFormat, at, dateOf, eachRound, holesOf, idAt, listAt, roundsOf, textAt } from "./json.ts";

const readHole = (score: unknown): DraftHole & { number: string } => ({
  number: textAt(score, "hole.sequence"),
  strokes: readYes(textAt(score, "scratched")) ? PICKED_UP : textAt(score, "total_of_strokes"),
  par: textAt(score, "hole.par"),
  rating: textAt(score, "hole.si"),
  putts: textAt(score, "total_of_putts"),
  fairway: textAt(score, "fairway_hit"),
});

const isRound = (round: unknown): boolean =>
  at(round, "share_id") !== undefined ||
  (at(round, "started_at") !== undefined && Boolean(at(round, "scores")));

export const hole19: AppFormat = {
  name: "Hole19",
  read(file, { warn, calendar }) {
    const rounds = roundsOf(file);
    if (!rounds.some(isRound)) return undefined;
    return eachRound(rounds, warn, (round, warn) => {
      const holes = holesOf(listAt(round, "scores"), readHole, warn);
      const id = idAt("hole19", round, "share_id");
      const factsOf = (player: unknown) => ({
        date: dateOf(textAt(round, "started_at") || textAt(round, "ended_at"), calendar),
        course: textAt(round, "course.name"),
        tee: textAt(player, "tee.name"),
        handicap: textAt(player, "handicap"),
      });
      // A partner's holes have only strokes: the card is the owner's.
      const readPartnerHole = (score: unknown): ReturnType<typeof readHole> => {
        const { par, rating } = holes.get(Number(textAt(score, "hole.sequence"))) ?? {};
        return { ...readHole(score), par, rating };
      };
      const partners = listAt(round, "multiplayers").map((partner, position) => ({
        ...factsOf(partner),
        id: textAt(round, "share_id") && `${id}-${position + 1}`,
        player:
          `${textAt(partner, "first_name")} ${textAt(partner, "last_name")}`.trim() ||
          t`Partner ${position + 1}`,
        holes: holesOf(listAt(partner, "holes"), readPartnerHole, warn),
      }));
      return [{ ...factsOf(round), id, holes }, ...partners];
    });
  },
};

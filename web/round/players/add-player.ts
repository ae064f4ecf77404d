import { gameOf } from "../../../golf/bets/bets.ts";
import { seatsOf } from "../../../golf/scores/progress.ts";
import { newShortId } from "../../../protocol/ids.ts";
import { FOURSOME, newSeat } from "../../../protocol/round/opening.ts";
import { sameName } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { toastError } from "../../kit/toast.ts";
import type { Partner } from "./partners.ts";

export const groupSize = (play: Play): number => play.cells[`group/${play.group}`]?.size ?? FOURSOME;

/** The most that the round's games can seat between them. */
export const mostPlayers = ({ round }: Play): number =>
  round.bets.length === 0 ? Infinity : Math.max(...round.bets.map((bet) => gameOf(bet)?.players.max ?? 0));

/** Where they are on the card already, under this name or another. */
export const seatOf = (
  { people }: Play,
  { name, user, person }: Partner,
): Play["people"][number] | undefined =>
  people.find(
    (other) =>
      sameName(other.name, name) || (user ? other.account?.user === user : person && other.person === person),
  );

/** Puts somebody on the card, or says why not. */
export function addPlayer(play: Play, partner: Partner): boolean {
  const { name, handicap, user, person } = partner;
  const there = seatOf(play, partner);
  const limit = Math.min(groupSize(play), play.status === "waiting" ? mostPlayers(play) : Infinity);
  if (seatsOf(play.round, play.group).length >= limit) {
    toastError(t("Maximum Players"), t`You can only add up to ${limit} players`);
    return false;
  }
  if (there?.plays) {
    toastError(t("Already Added"), t("This player is already in the game"));
    return false;
  }
  // Somebody who was only keeping score takes a place under the seat that they have.
  if (there) return play.send({ type: "seat.edit", seat: there.id, details: { plays: true } });
  return play.send({
    type: "seat.add",
    seat: newShortId(),
    details: { ...newSeat(name, handicap, play.group), ...(person && { person }) },
    invite: user,
  });
}

/** The host cannot leave their own round, so they stay on to keep score. */
export const removePlayer = (play: Play, seat: string): boolean =>
  play.send(
    seat === play.cells.host
      ? { type: "seat.edit", seat, details: { plays: false } }
      : { type: "seat.remove", seat },
  );

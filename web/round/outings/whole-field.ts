import { fieldAlone } from "../../../golf/field/bets.ts";
import { readPeople } from "../../../protocol/round/read.ts";
import type { Facts } from "../../data/sync/play.ts";

/** The outing as its organiser sets it up: every player and the field's bets, for the editors that any round uses. */
export const wholeField = <Each extends Facts>(play: Each): Each => ({
  ...play,
  round: fieldAlone(play.field),
  people: readPeople(play.cells),
  groupOnly: false,
});

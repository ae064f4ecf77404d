import type { Facts } from "../../data/sync/play.ts";

/** A card with one player, and nobody on the way, has no stake to speak of. */
export const playsAlone = ({ field, cells, status }: Facts): boolean =>
  field.seats.length === 1 && !cells.outing && !(cells.shared && status === "waiting");

import { isNamed } from "../../../golf/bets/team-names.ts";
import type { Team } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";

/** A team while its players are being chosen. One without a name is stored as "Team 2" in every language. */
export const teamLabel = (team: Team): string =>
  isNamed(team) ? team.name : t`Team ${team.name.replace(/\D/g, "")}`;

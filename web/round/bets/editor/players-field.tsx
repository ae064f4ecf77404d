import type { ReactNode } from "react";
import { evenSides } from "../../../../golf/bets/bets.ts";
import { withoutSeat, withSeat } from "../../../../golf/bets/entrants.ts";
import type { SeatId, Team } from "../../../../golf/round.ts";
import { t } from "../../../../words/translate.ts";
import { Chip } from "../../../kit/chip.tsx";
import { Segmented } from "../../../kit/segmented.tsx";
import { teamLabel } from "../team-label.ts";
import type { Editing } from "./editing.ts";
import { EntrySwitches } from "./entry-switches.tsx";
import { Group } from "./option-field.tsx";

const onTeam = (sides: Team[], seat: SeatId, team: number): Team[] =>
  sides.map((side, place) => {
    const others = side.seats.filter((id) => id !== seat);
    return { ...side, seats: place === team ? [...others, seat] : others };
  });

export function PlayersField({ round, game, bet, onChange }: Editing): ReactNode {
  const { sides } = bet;
  const playing = round.seats.filter(({ id }) => bet.seats.includes(id));
  const toggle = (seat: SeatId): void => {
    const { seats, sides } = bet.seats.includes(seat) ? withoutSeat(bet, seat) : withSeat(bet, seat);
    // A bet that somebody was left out of is a private one.
    onChange({ seats, sides, open: seats.length === round.seats.length });
  };
  return (
    <>
      <Group label={t("Who is in")}>
        <div className="flex flex-wrap gap-2">
          {round.seats.map(({ id, name }) => (
            <Chip key={id} on={bet.seats.includes(id)} onClick={() => toggle(id)}>
              {name}
            </Chip>
          ))}
        </div>
      </Group>
      <EntrySwitches
        game={game}
        bet={bet}
        onChange={onChange}
        split={() => evenSides(playing.map(({ id }) => id))}
      />
      {sides &&
        playing.map(({ id, name }) => (
          <Segmented
            key={id}
            label={t`${name} plays for`}
            choices={Object.fromEntries(sides.map((side, place) => [place, teamLabel(side)]))}
            value={String(sides.findIndex((side) => side.seats.includes(id)))}
            onChange={(team) => onChange({ sides: onTeam(sides, id, Number(team)) })}
          />
        ))}
    </>
  );
}

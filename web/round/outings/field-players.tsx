import { type ReactNode, useState } from "react";
import { withoutSeat, withSeat } from "../../../golf/bets/entrants.ts";
import {
  averageHandicap,
  type DrawMethod,
  drawTeams,
  planOf,
  type TeamPlan,
} from "../../../golf/field/draw.ts";
import type { Seat, SeatId, Team } from "../../../golf/round.ts";
import { seatsOf } from "../../../golf/scores/progress.ts";
import { groupName } from "../../../protocol/round/outing.ts";
import { formatHandicap } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Chip } from "../../kit/chip.tsx";
import { Hint } from "../../kit/note.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import type { Editing } from "../bets/editor/editing.ts";
import { EntrySwitches } from "../bets/editor/entry-switches.tsx";
import { teamLabel } from "../bets/team-label.ts";
import { Term } from "../bets/term.tsx";
import { METHODS } from "./draw-sheet.tsx";

const PLANS: Record<TeamPlan, string> = {
  two: t("Two"),
  groups: t("Groups"),
  pairs: t("Pairs"),
  threes: t("Threes"),
  fours: t("Fours"),
};

/** Who is in one of the field's bets, and its teams. */
export function FieldPlayers({ round, game, bet, onChange }: Editing): ReactNode {
  const entrants = round.seats.filter(({ id }) => bet.seats.includes(id));
  const enter = ({ seats, sides }: Pick<Editing["bet"], "seats" | "sides">): void =>
    onChange({ seats, sides, open: seats.length === round.seats.length });
  const others = round.seats.map(({ id }) => id).filter((id) => !bet.seats.includes(id));
  return (
    <>
      <Term
        name={t("Who is in")}
        now={
          entrants.length === round.seats.length
            ? t("Everyone")
            : t`${entrants.length} of ${round.seats.length}`
        }
      >
        <div className="flex gap-2 *:flex-1">
          <Button variant="soft" size="small" onClick={() => enter(others.reduce(withSeat, bet))}>
            {t("Everyone")}
          </Button>
          <Button variant="soft" size="small" onClick={() => enter(bet.seats.reduce(withoutSeat, bet))}>
            {t("Nobody")}
          </Button>
        </div>
        {round.groups.map(({ id: group }) => (
          <fieldset key={group} className="flex min-w-0 flex-wrap gap-1.5">
            <legend className="mb-1 text-sm font-semibold">{groupName(group)}</legend>
            {seatsOf(round, group).map(({ id, name }) => {
              const isIn = bet.seats.includes(id);
              return (
                <Chip
                  key={id}
                  on={isIn}
                  onClick={() => enter(isIn ? withoutSeat(bet, id) : withSeat(bet, id))}
                >
                  {name}
                </Chip>
              );
            })}
          </fieldset>
        ))}
      </Term>
      <EntrySwitches
        game={game}
        bet={bet}
        onChange={onChange}
        split={() => drawTeams(entrants, { plan: "two", method: "balanced" }, Math.random)}
      />
      {bet.sides && (
        <Teams
          entrants={entrants}
          sides={bet.sides}
          oneBall={game.oneBall !== undefined}
          hasHub={bet.options.wheel === true}
          onChange={(sides) => onChange({ sides })}
        />
      )}
    </>
  );
}

interface TeamsProps {
  entrants: Seat[];
  sides: Team[];
  oneBall: boolean;
  /** The first team plays all the others, so it matters which that is. */
  hasHub: boolean;
  onChange(sides: Team[]): void;
}

function Teams({ entrants, sides, oneBall, hasHub, onChange }: TeamsProps): ReactNode {
  const [plan, setPlan] = useState(() => planOf(entrants, sides));
  const [method, setMethod] = useState<DrawMethod>("balanced");
  const [lifted, setLifted] = useState<SeatId>();
  const redraw = (plan: TeamPlan, method: DrawMethod): void => {
    setPlan(plan);
    setMethod(method);
    onChange(drawTeams(entrants, { plan, method, oneBall }, Math.random));
  };
  const rearrange = (seatsOf: (side: Team) => SeatId[]): void => {
    onChange(sides.map((side) => ({ ...side, seats: seatsOf(side) })));
    setLifted(undefined);
  };
  const tap = (seat: SeatId): void =>
    lifted
      ? rearrange(({ seats }) => seats.map((id) => (id === seat ? lifted : id === lifted ? seat : id)))
      : setLifted(seat);
  const moveTo = (team: Team, seat: SeatId): void =>
    rearrange((side) => [...side.seats.filter((id) => id !== seat), ...(side === team ? [seat] : [])]);

  return (
    <>
      <Segmented label={t("Teams")} choices={PLANS} value={plan} onChange={(plan) => redraw(plan, method)} />
      {plan !== "groups" && (
        <div className="flex items-end gap-2 *:first:flex-1">
          <Segmented
            label={t("Drawn")}
            choices={METHODS}
            value={method}
            onChange={(method) => redraw(plan, method)}
          />
          <Button variant="soft" size="small" className="min-h-12" onClick={() => redraw(plan, method)}>
            {t("Redraw")}
          </Button>
        </div>
      )}
      <Hint>{t("Tap two players to swap them.")}</Hint>
      {sides.map((side, at) => {
        const players = entrants.filter(({ id }) => side.seats.includes(id));
        return (
          <fieldset key={side.name} className="flex min-w-0 flex-wrap gap-1.5">
            <legend className="mb-1 text-sm font-semibold">
              {teamLabel(side)}{" "}
              <span className="font-normal text-muted-foreground">
                · {t`average ${formatHandicap(averageHandicap(players))}`}
              </span>
            </legend>
            {players.map(({ id, name }) => (
              <Chip key={id} on={id === lifted} onClick={() => tap(id)}>
                {name}
              </Chip>
            ))}
            {lifted && !side.seats.includes(lifted) && (
              <Button variant="soft" size="small" onClick={() => moveTo(side, lifted)}>
                {t("Move here")}
              </Button>
            )}
            {hasHub && at > 0 && !lifted && (
              <Button variant="link" size="small" onClick={() => onChange([side, ...sides.toSpliced(at, 1)])}>
                {t("Put first")}
              </Button>
            )}
          </fieldset>
        );
      })}
    </>
  );
}

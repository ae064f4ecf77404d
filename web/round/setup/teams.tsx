import { clsx } from "clsx";
import { type ReactNode, useId, useState } from "react";
import { flushSync } from "react-dom";
import { evenSides, teamName } from "../../../golf/bets/bets.ts";
import type { Bet, SeatId, Team } from "../../../golf/round.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { tidy } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Input } from "../../kit/field.tsx";
import { Hint } from "../../kit/note.tsx";
import { teamLabel } from "../bets/team-label.ts";
import { useFaces } from "../players/player-list.tsx";
import { nameOf } from "../scoring/whereabouts.ts";

interface Props {
  play: Play;
  bet: Bet;
  sides: Team[];
  /** What is wrong with the teams. */
  children?: ReactNode;
}

/** Tap a player, then the box that they belong in. */
export function Teams({ play, bet, sides, children }: Props): ReactNode {
  const [held, setHeld] = useState<SeatId>();
  const id = useId();
  const faceOf = useFaces(play);
  function setSides(sides: Team[]): void {
    play.send({ type: "bet.edit", bet: bet.id, terms: { sides } });
    setHeld(undefined);
  }

  const unplaced = bet.seats.filter((seat) => !sides.some((side) => side.seats.includes(seat)));

  function moveTo(target: Team | null): void {
    if (!held) return;
    const moved = sides.map((side) => ({
      ...side,
      seats: [...side.seats.filter((seat) => seat !== held), ...(side === target ? [held] : [])],
    }));
    // The button that was pressed is about to go, so the keyboard follows the player.
    flushSync(() => setSides(moved));
    document.getElementById(`${id}-${held}`)?.focus({ preventScroll: true });
  }

  const box = (side: Team | null, seats: SeatId[]): ReactNode => {
    const open = held !== undefined && !seats.includes(held);
    return (
      <div
        className={clsx(
          "relative flex flex-1 flex-wrap content-center justify-center rounded-xl border-2 border-dashed p-1",
          !side && seats.length === 0 ? "min-h-12" : "min-h-24",
          open && "border-primary bg-accent",
        )}
      >
        {seats.map((seat) => (
          <button
            key={seat}
            id={`${id}-${seat}`}
            type="button"
            aria-pressed={seat === held}
            onClick={() => setHeld(seat === held ? undefined : seat)}
            className="flex w-[3.75rem] max-w-full grow flex-col items-center gap-1 rounded-xl border-2 border-transparent py-1.5 text-xs font-semibold aria-pressed:border-primary aria-pressed:bg-accent"
          >
            <Avatar name={nameOf(play, seat)} url={faceOf(seat)} className="size-11" />
            <span className="max-w-full truncate">{nameOf(play, seat)}</span>
          </button>
        ))}
        {seats.length === 0 && !open && (
          <p className="text-center text-sm text-muted-foreground">
            {side ? t("Nobody yet") : t("Everybody is on a team.")}
          </p>
        )}
        {open && (
          <button
            type="button"
            aria-label={side ? t`Move to ${teamLabel(side)}` : t("Move to Available Players")}
            onClick={() => moveTo(side)}
            className="absolute inset-0 rounded-xl text-sm font-semibold text-accent-foreground"
          >
            {seats.length === 0 && t("Move here")}
          </button>
        )}
      </div>
    );
  };

  return (
    <Card title={t("Available Players")}>
      {box(null, unplaced)}
      <Hint>{t("Tap a player, then tap a team.")}</Hint>
      <div className="tiles-7.5 gap-2">
        {sides.map((side, place) => (
          <div key={place} className="flex min-w-0 flex-col gap-2">
            <Input
              aria-label={t`Name of team ${place + 1}`}
              placeholder={t("Team Name")}
              maxLength={LIMITS.typedName}
              defaultValue={teamLabel(side)}
              onBlur={({ target }) => {
                const name = tidy(target.value) || teamName(place + 1);
                if (name !== teamLabel(side)) setSides(sides.with(place, { ...side, name }));
              }}
              className="text-center font-semibold"
            />
            {box(side, side.seats)}
          </div>
        ))}
      </div>
      {unplaced.length > 0 && sides.length === 2 && (
        <Button
          variant="soft"
          onClick={() =>
            setSides(
              evenSides(bet.seats).map((side, place) => ({ ...side, name: sides[place]?.name ?? side.name })),
            )
          }
        >
          {t("Split them in card order")}
        </Button>
      )}
      {children}
    </Card>
  );
}

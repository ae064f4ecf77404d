import type { ReactNode } from "react";
import { list } from "#language/grammar.ts";
import { teeOf } from "../../golf/course/tees.ts";
import { courseHandicap } from "../../golf/handicaps/playing-handicap.ts";
import type { Seat } from "../../golf/round.ts";
import { formatHandicap } from "../../words/format.ts";
import { t } from "../../words/translate.ts";
import type { Play } from "../data/sync/play.ts";
import { Button } from "../kit/button.tsx";
import { Select } from "../kit/field.tsx";
import { Note } from "../kit/note.tsx";
import { isRated, playFrom, teeFigures } from "./round-course.ts";

interface Props {
  play: Play;
  /** Absent for someone who may only look. */
  onEditTees?(): void;
}

/** Asked while a course has tees and nobody is on one. */
export function TeeQuestion({ play }: { play: Play }): ReactNode {
  const { tees, seats } = play.round;
  if (tees.length === 0 || seats.some((seat) => teeOf(play.round, seat)) || seats.length === 0) return null;
  return (
    <fieldset className="min-w-0 rounded-xl bg-warning p-3">
      <legend className="float-left mb-2 w-full font-semibold">{t("Which tee are you playing?")}</legend>
      <div className="tiles-7 clear-both gap-2">
        {tees.map((tee) => (
          <Button
            key={tee.id}
            variant="outline"
            className="flex-col gap-0 px-2"
            onClick={() => playFrom(play, seats, tee.id)}
          >
            {tee.name} <span className="text-xs font-normal">{teeFigures(tee)}</span>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** Who plays from which tee, and what that does to their handicap. */
export function PlayerTees({ play, onEditTees }: Props): ReactNode {
  const { round } = play;
  const { tees, seats } = round;
  const unrated = tees
    .filter((tee) => !isRated(tee) && seats.some((seat) => seat.tee === tee.id))
    .map(({ name }) => name);

  function choice(label: string, players: Seat[], hint?: string | false): ReactNode {
    const [tee, ...others] = new Set(players.map((seat) => teeOf(round, seat)?.id ?? ""));
    return (
      <div key={players.map(({ id }) => id).join()} className="tiles-8 items-center gap-x-2">
        <div className="min-w-0">
          <div className="leading-tight font-semibold">{label}</div>
          {hint && <div className="text-xs text-muted-foreground">{hint}</div>}
        </div>
        <Select
          aria-label={t`Tee for ${label}`}
          disabled={!onEditTees}
          value={others.length > 0 ? "" : tee}
          onChange={({ target }) => playFrom(play, players, target.value || null)}
        >
          <option value="">{others.length > 0 ? t("Mixed") : t("No tee")}</option>
          {tees.map((tee) => (
            <option key={tee.id} value={tee.id}>
              {tee.name} {teeFigures(tee)}
            </option>
          ))}
        </Select>
      </div>
    );
  }

  const hintFor = (seat: Seat): string | false =>
    seat.handicap !== null &&
    !seat.playsOff &&
    isRated(teeOf(round, seat)) &&
    t`Course handicap ${formatHandicap(10 * courseHandicap(round, seat))}`;

  return (
    <section aria-label={t("Tees")} className="flex flex-col gap-2">
      {(tees.length === 0 || unrated.length > 0) && (
        <Note>
          {tees.length === 0
            ? t(
                "No tee has a rating, so handicaps count as typed and the round gives no handicap differential.",
              )
            : t`No rating for ${list(unrated)}, so handicaps count as typed and the round gives no handicap differential.`}
          {onEditTees && (
            <Button variant="outline" size="small" onClick={onEditTees}>
              {t("Add rating and slope")}
            </Button>
          )}
        </Note>
      )}
      {tees.length > 0 && <h3 className="font-display text-lg font-semibold">{t("Tees")}</h3>}
      {tees.length > 1 && seats.length > 1 && choice(t("Everyone"), seats)}
      {tees.length > 0 && seats.map((seat) => choice(seat.name, [seat], hintFor(seat)))}
    </section>
  );
}

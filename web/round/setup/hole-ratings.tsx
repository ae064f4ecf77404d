import type { ComponentProps, ReactNode } from "react";
import { list } from "#language/grammar.ts";
import { ratingOf, repeatedRatings } from "../../../golf/course/holes.ts";
import { holesOfGroup } from "../../../golf/scores/progress.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Note } from "../../kit/note.tsx";
import { NumberInput } from "../../kit/number-input.tsx";

type InputProps = { play: Facts; hole: number } & Pick<ComponentProps<"input">, "className" | "id">;

/** Left empty, it shows the rating that the standard order gives the hole. */
export function RatingInput({ play, hole, ...props }: InputProps): ReactNode {
  return (
    <NumberInput
      aria-label={t`Hole ${hole} handicap`}
      value={play.round.holes[hole - 1]?.rating ?? null}
      placeholder={String(ratingOf(play.round, hole))}
      min={1}
      max={18}
      onChange={(rating) => play.send({ type: "card.set", holes: [{ number: hole, rating }] })}
      {...props}
    />
  );
}

export function HoleRatings({ play }: { play: Facts }): ReactNode {
  const repeats = repeatedRatings(play.round, holesOfGroup(play.round, play.group));
  return (
    <fieldset className="flex min-w-0 flex-col gap-3">
      <legend className="mb-2 text-sm font-semibold">
        {t("Hole Handicap Ratings (1 = Hardest, 18 = Easiest)")}
      </legend>
      <div className="grid grid-cols-6 gap-x-1 gap-y-2 sm:grid-cols-9">
        {play.round.holes.map(({ number }) => (
          <div key={number} className="text-center">
            <span aria-hidden className="text-xs text-muted-foreground">
              #{number}
            </span>
            <RatingInput
              play={play}
              hole={number}
              className="px-0 text-center font-semibold placeholder:font-normal"
            />
          </div>
        ))}
      </div>
      {repeats.length > 0 && (
        <Note tone="warning">
          {repeats
            .map(({ rating, holes }) => t`Holes ${list(holes.map(String))} share the rating ${rating}.`)
            .join(" ")}
        </Note>
      )}
    </fieldset>
  );
}

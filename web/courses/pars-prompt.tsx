import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import { holesWithoutPar } from "../../golf/bets/lacking-pars.ts";
import { type CardRow, PARS } from "../../golf/course/card.ts";
import { ALL_HOLES, orderOfPlay, STANDARD_PAR } from "../../golf/course/holes.ts";
import { t } from "../../words/translate.ts";
import type { Facts } from "../data/sync/play.ts";
import { Button } from "../kit/button.tsx";
import { Note } from "../kit/note.tsx";
import { CardPad, parLine } from "./card-pad.tsx";
import { useRecentCourses } from "./recent.ts";
import { correctPars, courseOf } from "./round-course.ts";

/** Asks for the pars that are missing. Each tap is the round's at once, so there is nothing to confirm. */
export function ParsPrompt({ play }: { play: Facts }): ReactNode {
  // It stays once it has been used, so that a slip on the last hole can be put right.
  const [isUsed, setUsed] = useState(false);
  const missing = holesWithoutPar(play.round);
  if (play.status === "completed" || (missing.length === 0 && !isUsed)) return null;
  if (!play.isHost)
    return <Note>{t`The host has yet to enter the par of ${count(missing.length, "hole")}.`}</Note>;
  return <Pars play={play} missing={missing} onUse={() => setUsed(true)} />;
}

function Pars({ play, missing, onUse }: { play: Facts; missing: number[]; onUse(): void }): ReactNode {
  const course = courseOf(play, useRecentCourses());
  const [asked] = useState(missing);
  const wanted = [...play.round.groups.flatMap(orderOfPlay), ...asked, ...missing];
  const holes =
    course.pars.length === 9 ? ALL_HOLES.slice(0, 9) : ALL_HOLES.filter((hole) => wanted.includes(hole));
  function save(pars: CardRow): void {
    onUse();
    correctPars(play, course, pars);
  }
  const rest = course.pars.map((par, at) => par ?? (holes.includes(at + 1) ? STANDARD_PAR : null));
  return (
    <section aria-label={t("Pars")} className="flex flex-col gap-2">
      <Note tone={missing.length > 0 ? "warning" : "info"}>
        {missing.length === 0
          ? t("The pars are in. To correct one, tap it.")
          : play.cells.course
            ? t("This course's card has gaps. Tap in the missing pars.")
            : t("This bet needs the pars. Tap them in, or pick a course.")}
      </Note>
      <CardPad holes={holes} lines={[parLine(course.pars, save)]} />
      {missing.length > 0 && !play.cells.course && (
        <Button variant="outline" onClick={() => correctPars(play, course, rest)}>
          {missing.length === holes.length ? t("Count every hole as par 4") : t("Count the rest as par 4")}
        </Button>
      )}
    </section>
  );
}

/** For the host, on the tee of a hole whose par is missing, where the marker has it. */
export function HoleParPrompt({ play, hole }: { play: Facts; hole: number }): ReactNode {
  const course = courseOf(play, useRecentCourses());
  const at = (hole - 1) % course.pars.length;
  const chosen = holesWithoutPar(play.round).includes(hole) ? undefined : course.pars[at];
  return (
    <fieldset
      aria-label={t`Par for hole ${hole}`}
      className={clsx(
        "flex min-w-0 items-center gap-1 rounded-xl p-1 pl-3",
        chosen ? "bg-muted" : "bg-warning",
      )}
    >
      <span aria-hidden className="mr-auto text-[min(0.875rem,5vw)] leading-tight font-semibold">
        {t("What is the par?")}
      </span>
      {PARS.map((par) => (
        <Button
          key={par}
          variant={par === chosen ? "primary" : "outline"}
          size="icon"
          aria-label={t`Par ${par}`}
          aria-pressed={par === chosen}
          className="rounded-full text-[min(1.125rem,28px)]"
          onClick={() => correctPars(play, course, course.pars.with(at, par))}
        >
          {par}
        </Button>
      ))}
    </fieldset>
  );
}

import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { MIN_HANDICAP } from "../../golf/handicaps/typed.ts";
import { lines } from "../../golf/message.ts";
import { FEWEST_HOLES, type IndexWorking } from "../../golf/stats/handicap.ts";
import type { CountingScore, Overview } from "../../protocol/history/views.ts";
import { t } from "../../words/translate.ts";
import { useMe } from "../data/session/me.ts";
import { Button } from "../kit/button.tsx";
import { Card } from "../kit/card.tsx";
import { Columns } from "../kit/columns.tsx";
import { Fold } from "../kit/fold.tsx";
import { Hint } from "../kit/note.tsx";
import { messageOf, toast, toastError } from "../kit/toast.ts";
import { saveProfile } from "../people/profile/saving.ts";
import { NoRounds } from "./no-rounds.tsx";
import { TrendChart } from "./trend-chart.tsx";
import { formatDate, formatIndex, formatTenths } from "./words.ts";

/** The index is only ever offered: the profile's handicap changes when its owner taps. */
function Offer({ index }: { index: number }): ReactNode {
  const typed = useMe()?.handicap ?? null;
  const handicap = Math.max(index, MIN_HANDICAP);
  const adopt = useMutation({
    mutationFn: () => saveProfile({ handicap }),
    onError: (error) => toastError(t("Your handicap was not changed"), messageOf(error)),
    onSuccess: () => toast({ title: t`Your handicap is now ${formatIndex(handicap)}` }),
  });
  if (typed === handicap) return <Hint>{t("This is the handicap on your profile.")}</Hint>;
  return (
    <>
      <Hint>
        {typed === null
          ? t("Your profile has no handicap.")
          : t`Your profile says ${formatIndex(typed)}, and stays so until you change it.`}
      </Hint>
      <Button
        variant="soft"
        disabled={adopt.isPending}
        onClick={() => adopt.mutate()}
      >{t`Use ${formatIndex(handicap)} as my handicap`}</Button>
    </>
  );
}

/** "(88 − 70.1) × 113 ÷ 124 = 16.3", and then whatever else makes it the figure that counts. */
function workingOf({ tee, holes, adjusted, differential, expected, reduction }: CountingScore): string {
  const isWhole = tee?.rating && tee.holes === holes;
  const tenths = formatTenths(differential);
  const result = holes < 18 ? t`${tenths} for ${holes} holes` : tenths;
  return lines(
    isWhole
      ? `(${adjusted} − ${formatTenths(tee.rating ?? 0)}) × 113 ÷ ${tee.slope} = ${result}`
      : t`${adjusted} makes ${result}`,
    holes < 18 && t`plus ${formatTenths(expected)} expected on the other ${18 - holes}`,
    reduction > 0 && t`less ${formatTenths(reduction)} for an exceptional score`,
  ).join(", ");
}

function ScoreRow({ score }: { score: CountingScore }): ReactNode {
  const { date, course, counts, counted } = score;
  return (
    <li className={clsx("flex items-center gap-2 px-2 py-1.5", counted && "bg-accent")}>
      <span className="size-5 shrink-0">
        {counted && <Check role="img" aria-label={t("Counts")} className="size-5 text-win" />}
      </span>
      <span className="min-w-0 flex-1 text-sm text-muted-foreground">
        <span className="block leading-tight">
          <b className="mr-1 text-base font-semibold text-foreground">{course ?? t("Unnamed course")}</b>{" "}
          <span className="inline-block">{formatDate(date)}</span>
        </span>
        {workingOf(score)}
      </span>
      <span className="font-bold">{formatTenths(counts)}</span>
    </li>
  );
}

/** Each step from the scores that count to the index. */
function Steps({
  recent,
  working,
  index,
}: {
  recent: CountingScore[];
  working: IndexWorking;
  index: number;
}): ReactNode {
  const { mean, less, low } = working;
  const counted = recent.filter((score) => score.counted).length;
  const best =
    counted === 1
      ? t`Your best of ${recent.length} differentials`
      : t`The average of your best ${counted} of ${recent.length} differentials`;
  const heldBy =
    low === null
      ? t("The most that an index can be")
      : t`Held back, as your low of the past year is ${formatIndex(low)}`;
  const steps: [string, number][] = [[best, mean]];
  if (less > 0) steps.push([t`Taken off a record of only ${recent.length} scores`, -less]);
  if (index < mean - less) steps.push([heldBy, index - (mean - less)]);
  return (
    <dl aria-label={t("Working")} className="text-sm">
      {steps.map(([step, tenths]) => (
        <div key={step} className="flex justify-between gap-3 py-0.5">
          <dt>{step}</dt>
          <dd>{formatTenths(tenths)}</dd>
        </div>
      ))}
      <div className="flex justify-between gap-3 border-t py-0.5 font-bold">
        <dt>{t("Index")}</dt>
        <dd>{formatIndex(index)}</dd>
      </div>
    </dl>
  );
}

function Method(): ReactNode {
  return (
    <Fold title={t("How it is worked out")}>
      <ul className="flex list-disc flex-col gap-1 pl-5 text-sm">
        <li>{t("A differential is (adjusted score − course rating) × 113 ÷ slope.")}</li>
        <li>
          {t(
            "No hole counts for more than net double bogey, by the card's handicap or else your index that day, and never for more than par plus five.",
          )}
        </li>
        <li>
          {t(
            "The index is the average of the best 8 of your last 20. With fewer scores, fewer count, and up to two strokes come off.",
          )}
        </li>
        <li>{t("Holes that you did not play take an estimate of the score expected of you.")}</li>
        <li>
          {t("A score 7 better than your index takes a stroke off the last 20, and one 10 better takes two.")}
        </li>
        <li>{t("Nothing is allowed for the day's conditions, so your club's figure may differ.")}</li>
      </ul>
    </Fold>
  );
}

export function HandicapTab({ overview }: { overview: Overview }): ReactNode {
  const { index, holes, working, recent, trend } = overview.handicap;
  const standing =
    index === null ? (
      <NoRounds
        title={t`${count(FEWEST_HOLES - holes, "more hole")} to an index`}
        text={t(
          "An index takes 54 holes. A round counts when it has a date, nine holes or more, its pars, and a tee with a rating and slope.",
        )}
      />
    ) : (
      <Card
        title={t("Unofficial index")}
        action={<p className="font-display text-4xl font-semibold">{formatIndex(index)}</p>}
      >
        {working && <Steps recent={recent} working={working} index={index} />}
        <Offer index={index} />
        {trend.length > 1 && <TrendChart label={t("Index by round")} points={trend} format={formatIndex} />}
      </Card>
    );
  return (
    <Columns lead={standing}>
      {recent.length > 0 && (
        <Card title={t("Scores that count")}>
          <Hint>
            {index === null
              ? t("Your differentials so far.")
              : t`The best ${recent.filter((score) => score.counted).length} of your last ${recent.length} differentials, by the World Handicap System.`}
          </Hint>
          <ul className="-mx-2 divide-y overflow-hidden rounded-xl">
            {recent.map((score) => (
              <ScoreRow key={score.id} score={score} />
            ))}
          </ul>
          <Method />
        </Card>
      )}
    </Columns>
  );
}

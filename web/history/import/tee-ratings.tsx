/** Most exports have no course rating, slope or pars. Typed in once for each tee, they let those rounds count. */
import type { ReactNode } from "react";
import { PARS } from "../../../golf/course/card.ts";
import { sum } from "../../../golf/math.ts";
import { playedHoles } from "../../../golf/stats/card.ts";
import { readTee } from "../../../imports/scores/values.ts";
import type { PortableRound } from "../../../protocol/history/history.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { Field } from "../../kit/field.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Hint } from "../../kit/note.tsx";

/** As typed, by the tee's label. */
export type TypedRatings = Map<string, { courseRating?: string; slope?: string; pars?: string }>;

const isUnrated = ({ tee }: PortableRound): boolean => !tee?.rating || !tee.slope;

const labelOf = ({ course, tee }: PortableRound): string =>
  [course ?? t("Unnamed course"), tee?.name].filter(Boolean).join(", ");

const lacksPars = (round: PortableRound): boolean => playedHoles(round).some(({ par }) => par === null);

/** "443 545 344" or "4,4,3…": nine or 18 pars, however they are set apart. */
function readPars(text = ""): number[] | undefined {
  const pars = (text.normalize("NFKC").match(/\d/g) ?? []).map(Number);
  return [9, 18].includes(pars.length) && pars.every((par) => PARS.includes(par)) ? pars : undefined;
}

export function withRating(round: PortableRound, typed: TypedRatings): PortableRound {
  const given = typed.get(labelOf(round));
  const tee = readTee({ tee: round.tee?.name ?? "", ...given });
  const pars = readPars(given?.pars);
  const parOf = (hole: number): number | null => pars?.[(hole - 1) % pars.length] ?? null;
  return {
    ...round,
    tee: isUnrated(round) && tee?.rating && tee.slope ? tee : round.tee,
    holes: pars ? round.holes.map((hole) => ({ ...hole, par: hole.par ?? parOf(hole.number) })) : round.holes,
  };
}

interface Props {
  rounds: PortableRound[];
  typed: TypedRatings;
  onChange(typed: TypedRatings): void;
}

export function TeeRatings({ rounds, typed, onChange }: Props): ReactNode {
  const unrated = new Set(rounds.filter((round) => !round.total && isUnrated(round)).map(labelOf));
  const parless = new Set(rounds.filter(lacksPars).map(labelOf));
  const labels = [...new Set([...unrated, ...parless])];
  if (labels.length === 0) return null;
  return (
    <Card className="py-2">
      <Fold title={t("Add ratings for my index")}>
        <Hint>
          {t(
            "Optional. A round counts towards your index only with its pars, and its tee's rating and slope. You can add them later, too.",
          )}
        </Hint>
        {labels.map((label) => {
          const { courseRating = "", slope = "", pars = "" } = typed.get(label) ?? {};
          const tee = readTee({ courseRating, slope });
          const set = (change: object): void =>
            onChange(new Map(typed).set(label, { courseRating, slope, pars, ...change }));
          return (
            <fieldset key={label} className="tiles-7 min-w-0 gap-x-3">
              <legend className="mb-1 font-semibold">{label}</legend>
              {unrated.has(label) && (
                <>
                  <Field
                    label={t("Course rating")}
                    inputMode="decimal"
                    value={courseRating}
                    error={courseRating.length > 1 && !tee?.rating ? t("From 20 to 90") : undefined}
                    onChange={({ target }) => set({ courseRating: target.value })}
                  />
                  <Field
                    label={t("Slope")}
                    inputMode="numeric"
                    value={slope}
                    error={slope.length > 2 && !tee?.slope ? t("From 55 to 155") : undefined}
                    onChange={({ target }) => set({ slope: target.value })}
                  />
                </>
              )}
              {parless.has(label) && (
                <Field
                  label={t("Pars, in order")}
                  className="col-span-full mt-1"
                  inputMode="numeric"
                  placeholder="443544354 434454345"
                  value={pars}
                  hint={
                    readPars(pars) ? t`Par ${sum(readPars(pars) ?? [])}` : t("Nine or 18, each from 3 to 6")
                  }
                  onChange={({ target }) => set({ pars: target.value })}
                />
              )}
            </fieldset>
          );
        })}
      </Fold>
    </Card>
  );
}

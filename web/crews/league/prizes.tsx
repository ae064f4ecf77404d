/** A league's fixed prizes, and the sheet on which an organiser sets them. */

import type { ReactNode } from "react";
import { ordinal } from "#language/grammar.ts";
import { CONTESTS, type Prizes as Places } from "../../../golf/league/prizes.ts";
import { LEAGUE_LIMITS, type LeaguePrizes } from "../../../protocol/crews/league.ts";
import { isOrganiser } from "../../../protocol/crews/views.ts";
import { JOURNAL_LIMITS } from "../../../protocol/tab/journal.ts";
import { figure } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Labelled } from "../../kit/field.tsx";
import { MoneyInput } from "../../kit/money-input.tsx";
import { Hint } from "../../kit/note.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useChange } from "../../money/use-change.ts";
import { type Closing, type CrewProps, currentSeason } from "../crew.ts";
import { useCrewQuery } from "../queries.ts";
import type { LeagueProps } from "./league.ts";
import { leagueApi, useLeague } from "./queries.ts";

const NAMES: Record<keyof Places, string> = {
  week: t("Each week"),
  part: t("Each part of the season"),
  table: t("The season's table"),
  playOffs: t("The play-offs"),
};

const NONE: Places = { week: [], part: [], table: [], playOffs: [] };

export function Prizes({ crew }: CrewProps): ReactNode {
  const [open, setOpen] = useDraft("prizes:open", false);
  const param = { id: crew.id, season: currentSeason(crew) };
  const league = useLeague(crew, param.season).data?.league;
  const { data } = useCrewQuery<{ prizes: LeaguePrizes | null }>([crew.id, "prizes", param.season], () =>
    leagueApi.prizes.$get({ param }),
  );
  const prizes = data?.prizes ?? { unit: crew.currency, places: NONE };
  const offered = CONTESTS.filter((contest) => prizes.places[contest].length > 0);
  if (!data || !league || (offered.length === 0 && !isOrganiser(crew))) return null;
  const action = isOrganiser(crew) && (
    <Button variant="outline" size="small" onClick={() => setOpen(true)}>
      {offered.length > 0 ? t("Change the prizes") : t("Set the prizes")}
    </Button>
  );
  return (
    <Card title={t("Prizes")} action={action} className="gap-2">
      <dl className="empty:hidden">
        {offered.map((contest) => (
          <div key={contest} className="flex flex-wrap justify-between gap-x-3">
            <dt>{NAMES[contest]}</dt>
            <dd className="font-semibold">
              {prizes.places[contest].map((amount) => figure(amount, prizes.unit)).join(" · ")}
            </dd>
          </div>
        ))}
      </dl>
      <Hint>{t("The kitty pays them by place, as results come in. Ties share, and so do partners.")}</Hint>
      {open && <PrizeSheet crew={crew} league={league} saved={prizes} onClose={() => setOpen(false)} />}
    </Card>
  );
}

function PrizeSheet({
  crew,
  league,
  saved,
  onClose,
}: LeagueProps & Closing & { saved: LeaguePrizes }): ReactNode {
  const { make, busy } = useChange();
  const [places, setPlaces] = useDraft("prizes", saved.places);
  const { unit } = saved;
  const isPlayed = {
    week: true,
    part: league.parts.length > 0,
    table: league.plan?.weeks !== 0,
    playOffs: Boolean(league.plan?.playOffs),
  };
  const gap = CONTESTS.find((contest) => places[contest].includes(0));
  function change(contest: keyof Places, place: number, amount: number): void {
    const amounts = places[contest].toSpliced(place, 1, amount);
    setPlaces({ ...places, [contest]: amounts.slice(0, amounts.findLastIndex(Boolean) + 1) });
  }
  const save = (): void =>
    make(
      () => leagueApi.prizes.$put({ param: { id: crew.id, season: league.season }, json: { unit, places } }),
      onClose,
    );
  return (
    <Sheet
      title={t("Prizes")}
      description={t`In ${unit}. Each division and flight has its own. They count for the weeks that are played already, too.`}
      footer={
        <Button disabled={busy || gap !== undefined} onClick={save}>
          {t("Save")}
        </Button>
      }
      onClose={onClose}
    >
      {CONTESTS.filter((contest) => isPlayed[contest] || saved.places[contest].length > 0).map((contest) => (
        <fieldset key={contest} className="grid min-w-0 grid-cols-[repeat(auto-fill,minmax(5rem,1fr))] gap-2">
          <legend className="mb-1 font-semibold">{NAMES[contest]}</legend>
          {[...places[contest], 0].slice(0, LEAGUE_LIMITS.prizes).map((amount, place) => (
            <Labelled key={place} label={ordinal(place + 1)}>
              {(control) => (
                <MoneyInput
                  {...control}
                  eager
                  currency={unit}
                  max={JOURNAL_LIMITS.amount}
                  value={amount || null}
                  onChange={(next) => change(contest, place, next ?? 0)}
                />
              )}
            </Labelled>
          ))}
          {gap === contest && (
            <p role="alert" className="col-span-full text-sm font-semibold text-destructive">
              {t("Give every place a prize, down to the last that has one.")}
            </p>
          )}
        </fieldset>
      ))}
    </Sheet>
  );
}

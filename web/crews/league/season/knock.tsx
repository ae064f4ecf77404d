/** After a late correction: what the weeks since would have been, for an organiser to take or leave. */
import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import type { SeasonLog } from "../../../../protocol/crews/league-views.ts";
import { isOrganiser } from "../../../../protocol/crews/views.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { Hint, Note } from "../../../kit/note.tsx";
import { Sheet } from "../../../kit/sheet.tsx";
import { Loaded } from "../../../kit/states.tsx";
import { useChange } from "../../../money/use-change.ts";
import { type Closing, nameIn, titleOf } from "../../crew.ts";
import { isByQuota, type LeagueProps, pointsText, sideName, strokesText } from "../league.ts";
import { leagueApi, useLog } from "../queries.ts";

export function KnockNote({ crew, league }: LeagueProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (league.knocked === 0 || !isOrganiser(crew)) return null;
  return (
    <Note tone="warning">
      {t`A card or a rule has changed, so ${count(league.knocked, "handicap")} already played off would now be different.`}
      <Button variant="outline" size="small" onClick={() => setOpen(true)}>
        {t("See what it changes")}
      </Button>
      {open && <KnockSheet crew={crew} league={league} onClose={() => setOpen(false)} />}
    </Note>
  );
}

function KnockSheet({ crew, league, onClose }: LeagueProps & Closing): ReactNode {
  const { make, busy } = useChange();
  const query = useLog(crew, league.season);
  const { rules } = league;
  const decide = (apply: boolean): void =>
    make(
      () =>
        leagueApi.corrections.$put({
          param: { id: crew.id, season: league.season },
          json: { apply, edition: query.data?.edition ?? 0 },
        }),
      onClose,
    );
  const footer = query.data && (
    <>
      <Button variant="outline" disabled={busy} onClick={() => decide(false)}>
        {t("Keep as played")}
      </Button>
      <Button disabled={busy} onClick={() => decide(true)}>
        {t("Apply it")}
      </Button>
    </>
  );
  const moves = (name: string, from: string, to: string): string =>
    isByQuota(rules)
      ? t`${name}'s quota goes from ${from} to ${to}.`
      : t`${name}'s handicap goes from ${from} to ${to}.`;
  function changes({ weeks, knock }: SeasonLog): ReactNode {
    return (
      <>
        {weeks.map((week) => {
          const items = [
            ...knock.handicaps
              .filter((each) => each.week === week.id)
              .map(({ person, from, to }) => moves(nameIn(crew, person), strokesText(from), strokesText(to))),
            ...knock.points
              .filter((each) => each.week === week.id)
              .map(
                ({ entrant, from, to }) =>
                  t`${sideName(crew, league, entrant)}: ${pointsText(rules, to)} in place of ${pointsText(rules, from)}.`,
              ),
          ];
          return (
            items.length > 0 && (
              <div key={week.id}>
                <h3 className="font-semibold">{titleOf(week)}</h3>
                <ul className="list-disc pl-5">
                  {items.map((item) => (
                    <li key={item}>{item}</li>
                  ))}
                </ul>
              </div>
            )
          );
        })}
        {knock.points.length === 0 && <Hint>{t("Nobody's points change.")}</Hint>}
      </>
    );
  }
  return (
    <Sheet
      title={t("What it changes")}
      description={t(
        "These weeks stand as they were played unless you apply it. Bets stay as they were settled.",
      )}
      footer={footer}
      onClose={onClose}
    >
      <Loaded query={query} failure={t("The changes did not load")}>
        {changes}
      </Loaded>
    </Sheet>
  );
}

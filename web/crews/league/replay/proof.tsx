/** Where the replay and the files disagree. */
import { CircleCheck, TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { count } from "#language/grammar.ts";
import { type HandicapCheck, type PointsCheck, proofOf } from "../../../../golf/league/past-season.ts";
import { explain } from "../../../../words/explain.ts";
import { t } from "../../../../words/translate.ts";
import { Card } from "../../../kit/card.tsx";
import { Hint } from "../../../kit/note.tsx";
import { ShowAll } from "../../../kit/show-all.tsx";
import { dayOf, nameIn } from "../../crew.ts";
import { isByMatches, isByQuota, pointsText, sideName, strokesText } from "../league.ts";
import type { Preview } from "./preview.ts";

const AT_FIRST = 4;

interface Difference {
  week: number;
  rows: { name: string; note?: string; published: string; replayed: string }[];
}

interface Wording {
  title: string;
  unchecked: string;
  differing: string;
  counted(n: number): string;
}

const POINTS: Wording = {
  title: t("Points"),
  unchecked: t("The files give no points to check the rules against."),
  differing: t("Points that differ"),
  counted: (n) => count(n, "result"),
};

const MATCHES: Wording = { ...POINTS, counted: (n) => count(n, "match", "matches") };

const HANDICAPS: Wording = {
  title: t("Handicaps"),
  unchecked: t("The files give no handicaps to check the rules against."),
  differing: t("Handicaps that differ"),
  counted: (n) => count(n, "handicap"),
};

const QUOTAS: Wording = {
  title: t("Quotas"),
  unchecked: t("The files give no quotas to check the rules against."),
  differing: t("Quotas that differ"),
  counted: (n) => count(n, "quota"),
};

interface Props {
  wording: Wording;
  checked: number;
  differences: Difference[];
  weeks: Preview["season"]["weeks"];
  hint: string;
}

function Differences({ wording, checked, differences, weeks, hint }: Props): ReactNode {
  const [all, setAll] = useState(false);
  const { length: differing } = differences;
  if (checked === 0) {
    return (
      <Card title={wording.title} className="gap-1">
        <Hint>{wording.unchecked}</Hint>
      </Card>
    );
  }
  const [agreeing, total] = [checked - differing, wording.counted(checked)];
  const Icon = differing === 0 ? CircleCheck : TriangleAlert;
  return (
    <Card title={wording.title} className="gap-2">
      <p className="flex items-center gap-2 font-semibold">
        <Icon
          aria-hidden
          className={`size-5 shrink-0 ${differing === 0 ? "text-primary" : "text-destructive"}`}
        />
        {checked === 1
          ? t`${agreeing} of ${total} comes out as in the files.`
          : t`${agreeing} of ${total} come out as in the files.`}
      </p>
      {differing > 0 && (
        <>
          <Hint>{hint}</Hint>
          <table aria-label={wording.differing} className="w-full text-right">
            <thead className="text-xs text-muted-foreground">
              <tr>
                <td className="w-full" />
                <th className="pl-3">{t("Files")}</th>
                <th className="pl-3">{t("Rules")}</th>
              </tr>
            </thead>
            {differences.slice(0, all ? undefined : AT_FIRST).map(({ week, rows }) => (
              <tbody key={`${week} ${rows[0]?.name}`} className="border-t [&>tr:last-child>*]:pb-2">
                <tr>
                  <td colSpan={3} className="pt-2 text-left text-xs text-muted-foreground">
                    {[weeks[week]?.name, dayOf(weeks[week]?.date ?? "")].filter(Boolean).join(" · ")}
                  </td>
                </tr>
                {rows.map(({ name, note, published, replayed }) => (
                  <tr key={name} className="align-top">
                    <th scope="row" className="text-left font-semibold">
                      <bdi>{name}</bdi>{" "}
                      {note && (
                        <span className="block text-xs font-normal text-muted-foreground">{note}</span>
                      )}
                    </th>
                    <td className="whitespace-nowrap">{published}</td>
                    <td className="font-bold whitespace-nowrap">{replayed}</td>
                  </tr>
                ))}
              </tbody>
            ))}
          </table>
          {differing > AT_FIRST && <ShowAll total={differing} all={all} onChange={setAll} />}
        </>
      )}
    </Card>
  );
}

export function Proof({ preview: { season, scored, cast, league } }: { preview: Preview }): ReactNode {
  const { points, handicaps } = useMemo(() => proofOf(season, scored), [season, scored]);
  const { rules } = league;
  const ofPoints = ({ week, sides }: PointsCheck): Difference => ({
    week,
    rows: sides.map(({ entrant, published, replayed }) => ({
      name: sideName(cast, league, entrant),
      published: pointsText(rules, published),
      replayed: pointsText(rules, replayed),
    })),
  });
  const ofHandicap = ({ week, person, published, due, working }: HandicapCheck): Difference => ({
    week,
    rows: [
      {
        name: nameIn(cast, person),
        note: explain(working),
        published: strokesText(published),
        replayed: strokesText(due),
      },
    ],
  });
  return (
    <>
      <Differences
        wording={isByMatches(rules) ? MATCHES : POINTS}
        checked={points.length}
        differences={points.filter(({ agrees }) => !agrees).map(ofPoints)}
        weeks={season.weeks}
        hint={t(
          "Either a rule below is not quite your league's, or the points were added up another way that week. The rules' points are the ones that are stored.",
        )}
      />
      <Differences
        wording={isByQuota(rules) ? QUOTAS : HANDICAPS}
        checked={handicaps.length}
        differences={handicaps.filter(({ published, due }) => published !== due).map(ofHandicap)}
        weeks={season.weeks}
        hint={t(
          "Each week is replayed off the figures in the files. The first weeks may differ because they rested on the season before.",
        )}
      />
    </>
  );
}

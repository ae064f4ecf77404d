/** A past season as it would be stored, to look over first. */
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { count } from "#language/grammar.ts";
import { rulesProblem } from "../../../../golf/league/by-laws.ts";
import { standingsOf } from "../../../../golf/league/standings.ts";
import { sameValue } from "../../../../golf/same-value.ts";
import type { ReadOptions } from "../../../../imports/scores/read.ts";
import type { Role } from "../../../../imports/scores/sheets/roles.ts";
import type { SeasonReading } from "../../../../imports/season/read.ts";
import type { DateQuestion } from "../../../../imports/table/date-order.ts";
import { newPastSeason } from "../../../../protocol/crews/past-season.ts";
import { newLongId } from "../../../../protocol/ids.ts";
import { parse } from "../../../../protocol/parse.ts";
import { explain } from "../../../../words/explain.ts";
import { t } from "../../../../words/translate.ts";
import { ColumnFixer } from "../../../history/import/column-fixer.tsx";
import { Warnings, WhichAlphabet, WhichDate } from "../../../history/import/questions.tsx";
import { useReading } from "../../../history/import/use-reading.ts";
import { Button } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { Columns } from "../../../kit/columns.tsx";
import { Field } from "../../../kit/field.tsx";
import { Fold } from "../../../kit/fold.tsx";
import { Hint, Note } from "../../../kit/note.tsx";
import { Loading } from "../../../kit/states.tsx";
import { ownZone } from "../../../kit/time.ts";
import { useChange } from "../../../money/use-change.ts";
import { type Closing, changesIn, dayOf, daysAfter, today } from "../../crew.ts";
import { crewApi } from "../../queries.ts";
import type { LeagueProps } from "../league.ts";
import { leagueApi } from "../queries.ts";
import { RulesEditor } from "../rules/rules-editor.tsx";
import { LeagueTable } from "../season/table.tsx";
import { Frame } from "./frame.tsx";
import { type Answers, previewOf } from "./preview.ts";
import { Proof } from "./proof.tsx";
import { WhoIsWho } from "./who-is-who.tsx";

const LEAGUE_COLUMNS: [Role, string][] = [
  ["team", t("Team")],
  ["opponent", t("Opponent")],
  ["sub", t("Sub")],
  ["subFor", t("Sub for")],
  ["quota", t("Quota")],
  ["points", t("Points")],
];

const startReader = (): Worker => new Worker(new URL("./reader.ts", import.meta.url), { type: "module" });

interface Props extends LeagueProps, Closing {
  files: File[];
}

export function Review({ crew, league, files, onClose }: Props): ReactNode {
  const { make, busy } = useChange();
  // The reply may be lost after the server has acted, so every try is the same import.
  const [id] = useState(newLongId);
  const [answers, setAnswers] = useState<Answers>({
    rules: league.rules,
    who: new Map(),
    firstDate: daysAfter(today(), -364),
  });
  const [asked, setAsked] = useState<ReadOptions>({ timeZone: ownZone() });
  const [answered, setAnswered] = useState<DateQuestion>();
  const [typedName, setName] = useState<string>();
  const { rules } = answers;
  const options = useMemo(() => ({ ...asked, holes: rules.holes }), [asked, rules.holes]);
  const { reading, ...read } = useReading<SeasonReading>(startReader, files, options);
  const preview = useMemo(
    () => reading && previewOf({ crew, league }, reading, answers),
    [crew, league, reading, answers],
  );
  const { weeks = [], sides = [] } = preview?.season ?? {};
  const year = weeks[0]?.date.slice(0, 4) ?? "";
  const name = typedName ?? (crew.seasons[0]?.name === year ? t`${year} (imported)` : year);
  const sent = useMemo(
    () =>
      preview &&
      parse(newPastSeason, { ...preview.season, players: preview.players, rules, name, zone: ownZone() }),
    [preview, rules, name],
  );
  // The crew is read again after a lost reply, and then shows whether the season arrived.
  const isStored = crew.seasons.some((season) => season.id === id);
  useEffect(() => {
    if (isStored) onClose();
  }, [isStored, onClose]);
  const restart = (
    <Button variant="link" onClick={onClose}>
      {t("Choose other files")}
    </Button>
  );
  if (!reading || !preview || !sent) {
    return (
      <Frame crew={crew}>
        {read.problem ? <Note tone="warning">{read.problem}</Note> : <Loading />}
        {restart}
      </Frame>
    );
  }

  const question = reading.question ?? answered;
  const fault = rulesProblem(rules, sides.length || null);
  const problem = reading.question
    ? t("Say which way round the dates are.")
    : (preview.problem ?? (fault ? explain(fault) : sent.problem));
  function save(): void {
    const json = sent?.problem === undefined && sent?.value;
    if (!json) return;
    const send = (): Promise<Response> =>
      crewApi.imports[":season"].$put({ param: { id: crew.id, season: id }, json });
    make(() => send().catch(send), onClose);
  }
  const adopt = (): void =>
    make(() =>
      leagueApi.rules.$patch({
        param: { id: crew.id, season: league.season },
        json: changesIn(league.rules, rules),
      }),
    );
  const action = (
    <Button size="large" disabled={busy || read.busy || problem !== undefined} onClick={save}>
      {weeks.length > 0 ? t`Import ${count(weeks.length, "week")}` : t("Import")}
    </Button>
  );
  const cards = weeks.flatMap((week) => week.cards).length;
  const dayAt = (at: number): string => dayOf(weeks.at(at)?.date ?? "");
  const lead = (
    <>
      <Card title={t("In the files")} className="gap-2">
        {weeks.length > 0 && (
          <p>
            {t`${count(weeks.length, "week")} and ${count(cards, "card")}, from ${dayAt(0)} to ${dayAt(-1)}.`}
          </p>
        )}
        {question && (
          <WhichDate
            question={question}
            order={asked.dateOrder}
            onChange={(dateOrder) => {
              setAnswered(question);
              setAsked({ ...asked, dateOrder });
            }}
          />
        )}
        {preview.usesFirstDate && !question && (
          <Field
            label={t("The first week's date")}
            hint={t("The files only number their weeks.")}
            type="date"
            min="1970-01-01"
            max={today()}
            defaultValue={answers.firstDate}
            onChange={({ target }) =>
              target.value && target.validity.valid && setAnswers({ ...answers, firstDate: target.value })
            }
          />
        )}
        <Field label={t("The season's name")} value={name} onChange={({ target }) => setName(target.value)} />
        <Fold
          title={t("Not read as it should be?")}
          startOpen={reading.lines.length === 0 && reading.columns.length > 0}
        >
          <ColumnFixer
            columns={reading.columns}
            more={LEAGUE_COLUMNS}
            onFix={(fixes) => setAsked({ ...asked, columns: { ...asked.columns, ...fixes } })}
          />
          <WhichAlphabet
            encoding={asked.encoding}
            onChange={(encoding) => setAsked({ ...asked, encoding })}
          />
        </Fold>
      </Card>
      <Warnings warnings={[...reading.warnings, ...(preview.problem ? [] : preview.warnings)]} />
      {!preview.problem && <Proof preview={preview} />}
      <Card className="py-2">
        <Fold title={t("Change a rule and replay")}>
          <Hint>{t("The past season is stored under these rules.")}</Hint>
          <RulesEditor value={rules} onChange={(next) => setAnswers({ ...answers, rules: next })} />
        </Fold>
        {!sameValue(rules, league.rules) && (
          <Button
            variant="outline"
            size="small"
            className="mb-2"
            disabled={busy || Boolean(fault)}
            onClick={adopt}
          >
            {t("Use these rules this season too")}
          </Button>
        )}
      </Card>
    </>
  );
  return (
    <Frame crew={crew} problem={problem} action={action}>
      <Columns lead={lead}>
        {preview.who.size > 0 && (
          <WhoIsWho
            crew={crew}
            preview={preview}
            onChange={(player, who) => setAnswers({ ...answers, who: new Map(answers.who).set(player, who) })}
          />
        )}
        {!preview.problem && (
          <Card title={t("The table, replayed")} className="gap-1">
            <LeagueTable
              crew={preview.cast}
              league={preview.league}
              standings={standingsOf(preview.scored)}
            />
          </Card>
        )}
      </Columns>
      {restart}
    </Frame>
  );
}

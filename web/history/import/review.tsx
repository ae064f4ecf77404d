import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { count } from "#language/grammar.ts";
import type { Reading, ReadOptions } from "../../../imports/scores/read.ts";
import { readText } from "../../../imports/scores/values.ts";
import type { DateQuestion } from "../../../imports/table/date-order.ts";
import { matchRounds } from "../../../protocol/history/matching.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { t } from "../../../words/translate.ts";
import { ApiError } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Hint } from "../../kit/note.tsx";
import { Empty, Loading } from "../../kit/states.tsx";
import { ownZone } from "../../kit/time.ts";
import { messageOf, toastError } from "../../kit/toast.ts";
import { importRounds, usePastRounds } from "../queries.ts";
import { ColumnFixer } from "./column-fixer.tsx";
import type { Outcome } from "./imported.tsx";
import { likeliest, playersIn } from "./players.ts";
import { Preview } from "./preview.tsx";
import { Warnings, WhichAlphabet, WhichDate, WhichHoles, WhichPlayer } from "./questions.tsx";
import { Step } from "./step.tsx";
import { TeeRatings, type TypedRatings, withRating } from "./tee-ratings.tsx";
import { useReading } from "./use-reading.ts";

interface Props {
  files: File[];
  onImported(outcome: Outcome): void;
  onRestart(): void;
}

const startReader = (): Worker => new Worker(new URL("./reader.ts", import.meta.url), { type: "module" });

const isUnanswered = (error: Error): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);

export function Review({ files, onImported, onRestart }: Props): ReactNode {
  const me = useMe();
  const [options, setOptions] = useState<ReadOptions>({ timeZone: ownZone() });
  const [answered, setAnswered] = useState<DateQuestion>();
  const [playerKey, setPlayerKey] = useState<string>();
  const [ratings, setRatings] = useState<TypedRatings>(new Map());
  const [dates, setDates] = useState<Record<string, string>>({});
  const [apart, setApart] = useState<Record<string, boolean>>({});
  const history = usePastRounds();
  const { reading, problem, busy } = useReading<Reading>(startReader, files, options);

  const players = useMemo(() => playersIn(reading?.rounds ?? []), [reading]);
  const player =
    players.find(({ key }) => key === playerKey) ?? likeliest(players, me, Boolean(reading?.apps.length));
  const question = reading?.question ?? answered;
  const rounds = useMemo(
    () =>
      (player?.rounds ?? []).map((round, at) => ({
        ...withRating(round, ratings),
        date: round.date ?? (dates[`${player?.key}/${at}`] || null),
      })),
    [player, ratings, dates],
  );
  const keyAt = (at: number): string => `${player?.key}/${at}`;
  const separate = rounds.flatMap((_, at) => (apart[keyAt(at)] ? at : []));
  // The reply may be lost after the server has acted, so this import keeps its id until its rounds change.
  // biome-ignore lint/correctness/useExhaustiveDependencies: those are what make it another import.
  const id = useMemo(newLongId, [rounds, apart]);
  const name = readText(files.map((file) => file.name).join(", ")) ?? undefined;
  const send = useMutation({
    mutationFn: () => importRounds({ id, name, rounds, separate }),
    retry: (failures, error) => failures < 2 && isUnanswered(error),
    onSuccess: (outcome) => onImported({ ...outcome, sent: rounds.length }),
    onError: (error) =>
      isUnanswered(error)
        ? toastError(t("The import may not have arrived"), t("Try again. No round is ever added twice."))
        : toastError(t("Nothing was imported"), messageOf(error)),
  });

  const matches = matchRounds(rounds, history.data ?? [], separate);
  const previewed = rounds.map((round, at) => ({
    key: keyAt(at),
    round,
    isUndated: player?.rounds[at]?.date === null,
    match: matches[at],
    isSeparate: separate.includes(at),
  }));
  const [fresh, updates] = [
    matches.filter((match) => !match).length,
    matches.filter((match) => match?.update).length,
  ];
  const deed =
    updates === 0
      ? t`Import ${count(fresh || rounds.length, "round")}`
      : fresh === 0
        ? t`Update ${count(updates, "round")}`
        : t`Import ${fresh}, update ${updates}`;

  const total = reading?.doubtfulTotal;
  const waitsFor =
    (!player && t("Say which player you are")) ||
    (reading?.question && t("Say how to read the dates")) ||
    (total && !options.holes && t("Say how many holes"));
  const action = problem ? (
    <Button size="large" onClick={onRestart}>
      {t("Choose another file")}
    </Button>
  ) : (
    <Button size="large" disabled={Boolean(waitsFor) || busy || send.isPending} onClick={() => send.mutate()}>
      {send.isPending ? t("Importing...") : waitsFor || deed}
    </Button>
  );
  return (
    <Step
      subtitle={files.map(({ name }) => name).join(", ")}
      back={onRestart}
      wide={player && "columns"}
      footer={(reading || problem) && action}
    >
      <Columns
        lead={
          <>
            {!reading && !problem && <Loading>{t("Reading...")}</Loading>}
            {problem && (
              <Empty
                title={reading?.columns.length ? t("No rounds found yet") : t("No rounds to import")}
                text={problem}
              />
            )}
            {(players.length > 1 || question || total) && (
              <Card>
                {players.length > 1 && (
                  <WhichPlayer players={players} chosen={player} onChange={setPlayerKey} />
                )}
                {question && (
                  <WhichDate
                    question={question}
                    order={options.dateOrder}
                    onChange={(dateOrder) => {
                      setAnswered(question);
                      setOptions({ ...options, dateOrder });
                    }}
                  />
                )}
                {total && (
                  <WhichHoles
                    total={total}
                    holes={options.holes}
                    onChange={(holes) => setOptions({ ...options, holes })}
                  />
                )}
              </Card>
            )}
            <Warnings warnings={reading?.warnings ?? []} />
            {(options.encoding || reading?.isEncodingGuessed) && (
              <Card>
                <WhichAlphabet
                  encoding={options.encoding}
                  onChange={(encoding) => setOptions({ ...options, encoding })}
                />
              </Card>
            )}
            {reading && reading.columns.length > 0 && (
              <Card className="py-2">
                <Fold title={t("Fix the columns")} startOpen={Boolean(problem)}>
                  <Hint>
                    {t("Say what each column holds. Name the first hole, and the scores after it follow.")}
                  </Hint>
                  <ColumnFixer
                    columns={reading.columns}
                    onFix={(fixes) => setOptions({ ...options, columns: { ...options.columns, ...fixes } })}
                  />
                </Fold>
              </Card>
            )}
            <TeeRatings rounds={player?.rounds ?? []} typed={ratings} onChange={setRatings} />
          </>
        }
      >
        {player && (
          <Preview
            rounds={previewed}
            onDate={(key, date) => setDates({ ...dates, [key]: date })}
            onSeparate={(key, on) => setApart({ ...apart, [key]: on })}
          />
        )}
      </Columns>
    </Step>
  );
}

/** What only a file's owner can say, and what they should know before they import it. */

import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import type { DateQuestion } from "../../../imports/table/date-order.ts";
import type { DateOrder } from "../../../imports/table/dates.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { Choices } from "../../kit/choices.tsx";
import { Labelled, Select } from "../../kit/field.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Picker } from "../../kit/picker.tsx";
import type { FilePlayer } from "./players.ts";

const MOST_WARNINGS = 200;

const spelled = (date: string): string =>
  new Date(date).toLocaleDateString(undefined, { dateStyle: "long", timeZone: "UTC" });

export function WhichPlayer(props: {
  players: FilePlayer[];
  chosen?: FilePlayer;
  onChange(key: string): void;
}): ReactNode {
  return (
    <Labelled label={t("Which player are you?")} hint={t("Nobody else's scores are sent.")}>
      {(control) => (
        <Select
          {...control}
          value={props.chosen?.key ?? ""}
          onChange={({ target }) => props.onChange(target.value)}
        >
          <option value="" disabled>
            {t("Choose a player")}
          </option>
          {props.players.map(({ key, name, rounds }) => (
            <option key={key} value={key}>
              {name ?? t("The file's owner")} ({count(rounds.length, "round")})
            </option>
          ))}
        </Select>
      )}
    </Labelled>
  );
}

export function WhichDate(props: {
  question: DateQuestion;
  order?: DateOrder;
  onChange(order?: DateOrder): void;
}): ReactNode {
  const { text, dayFirst, monthFirst } = props.question;
  return (
    <Choices<DateOrder>
      label={t`Which date is ${text}?`}
      choices={[
        ["day-first", spelled(dayFirst)],
        ["month-first", spelled(monthFirst)],
      ]}
      value={props.order ?? null}
      onChange={(order) => props.onChange(order ?? undefined)}
    />
  );
}

export function WhichHoles(props: {
  total: number;
  holes?: 9 | 18;
  onChange(holes?: 9 | 18): void;
}): ReactNode {
  return (
    <Choices<9 | 18>
      label={t`Is a total such as ${props.total} for 9 holes or 18?`}
      choices={[
        [9, t("9 holes")],
        [18, t("18 holes")],
      ]}
      value={props.holes ?? null}
      onChange={(holes) => props.onChange(holes ?? undefined)}
    />
  );
}

const ENCODINGS = {
  "windows-1252": t("Western European"),
  macintosh: t("Western European, from an old Mac"),
  "windows-1250": t("Central European"),
  "windows-1251": t("Cyrillic"),
  shift_jis: t("Japanese"),
  "euc-kr": t("Korean"),
  gbk: t("Chinese"),
};

export function WhichAlphabet(props: { encoding?: string; onChange(encoding?: string): void }): ReactNode {
  return (
    <Picker
      label={t("If names look wrong, say what the file is written in")}
      value={props.encoding ?? ""}
      choices={[["", t("As detected")], ...Object.entries(ENCODINGS)]}
      onChange={(encoding) => props.onChange(encoding || undefined)}
    />
  );
}

export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  const distinct = [...new Set(warnings)];
  if (distinct.length === 0) return null;
  return (
    <Card className="bg-warning py-2">
      <Fold title={t`${count(distinct.length, "thing")} skipped or assumed`} startOpen={distinct.length <= 3}>
        <ul className="flex list-disc flex-col gap-1 pl-5 text-sm">
          {distinct.slice(0, MOST_WARNINGS).map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
          {distinct.length > MOST_WARNINGS && <li>{t`And ${distinct.length - MOST_WARNINGS} more.`}</li>}
        </ul>
      </Fold>
    </Card>
  );
}

import { FileUp, Plus } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { count } from "#language/grammar.ts";
import { lines } from "../../../golf/message.ts";
import {
  MAX_ROSTER_BYTES,
  type Roster,
  type RosterUse,
  readPastedRoster,
  readRoster,
} from "../../../imports/roster/read.ts";
import { checkSize } from "../../../imports/table/limits.ts";
import { sameName } from "../../../protocol/text.ts";
import { formatHandicap } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import { Badge } from "../../kit/badge.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Labelled, Textarea } from "../../kit/field.tsx";
import { handicapText } from "../../kit/handicap-input.tsx";
import { Note } from "../../kit/note.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { messageOf } from "../../kit/toast.ts";
import { type Partner, usePartners } from "../players/partners.ts";
import { WhichRegular } from "../players/which-regular.tsx";
import { type Matched, matchRoster } from "./roster-matches.ts";

interface Props {
  /** Those who are there already. A row with one of their names updates the handicap. */
  known: { name: string }[];
  /** For an outing, unless it is given. */
  use?: RosterUse;
  /** Those whom a name can be taken for, the latest first. */
  regulars: Partner[];
  busy?: boolean;
  /** The sheet stays open, with what was typed, until it is closed. */
  onAdd(players: Matched[]): void;
  onClose(): void;
}

const PARTNERS_SHOWN = 8;

type Reading = Partial<Roster> & { error?: string };

function attempt(read: () => Roster): Reading {
  try {
    return read();
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** Takes a pasted list or a file, and shows what it made of it before anything is saved. */
export function RosterSheet({ known, use, regulars, busy, onAdd, onClose }: Props): ReactNode {
  const [text, setText] = useDraft("roster", "");
  const [fromFile, setFromFile] = useState<Reading>();
  const typed = useDeferredValue(text);
  const pasted = useMemo(
    () => (typed.trim() ? attempt(() => readPastedRoster(typed, use)) : {}),
    [typed, use],
  );
  const { players = [], unclear = [], notes = [], error }: Reading = fromFile ?? pasted;
  const [chosen, setChosen] = useState(new Map<string, string | undefined>());
  const matched = matchRoster(players, known, regulars, chosen);

  const partners = usePartners();
  const offered = partners
    .filter(({ name }, place) => partners.findIndex((other) => sameName(other.name, name)) === place)
    .filter(({ name }) => ![...known, ...players].some((player) => sameName(player.name, name)))
    .slice(0, fromFile ? 0 : PARTNERS_SHOWN);

  async function open(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.slice(0, MAX_ROSTER_BYTES).arrayBuffer());
    setText("");
    setFromFile(
      attempt(() => {
        checkSize(file.name, file.size, MAX_ROSTER_BYTES);
        return readRoster({ name: file.name, bytes }, use);
      }),
    );
  }

  const adding = count(players.length, "player");
  const add = (
    <Button disabled={busy || players.length === 0 || typed !== text} onClick={() => onAdd(matched)}>
      {unclear.length > 0 ? t`Add ${adding}, leave out ${unclear.length}` : t`Add ${adding}`}
    </Button>
  );
  return (
    <Sheet title={t("Add players")} onClose={onClose} footer={add}>
      <Labelled
        label={t("Names and handicaps")}
        hint={t("Type them, or paste from a chat or a spreadsheet.")}
        error={error}
      >
        {(control) => (
          <Textarea
            {...control}
            rows={5}
            placeholder={t("Al Brown 12.4\nDiaz, Bo +2\nCy")}
            autoCapitalize="words"
            spellCheck={false}
            value={text}
            onChange={({ target }) => {
              setText(target.value);
              setFromFile(undefined);
            }}
          />
        )}
      </Labelled>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {offered.map(({ name, handicap }) => (
          <Button
            key={name}
            variant="outline"
            size="small"
            onClick={() => setText(`${text.trimEnd()}\n${name} ${handicapText(handicap)}`.trim())}
          >
            <Plus aria-hidden /> {name}
          </Button>
        ))}
      </div>
      <label className="relative flex min-h-11 items-center justify-center gap-2 rounded-xl border border-input bg-card px-3 font-semibold outline-primary has-focus-visible:outline-3">
        <FileUp aria-hidden className="size-5 shrink-0" /> {t("Choose a CSV or .xlsx file")}
        <input
          type="file"
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={({ target }) => {
            if (target.files?.[0]) void open(target.files[0]);
            target.value = "";
          }}
        />
      </label>
      {unclear.length > 0 && (
        <Note tone="warning">
          {unclear.map(({ line, text, cause }, at) => (
            <p key={`${line}/${at}`} className="line-clamp-4 max-w-full">
              <b>{t`Row ${line}:`}</b> {cause} <q>{text}</q>
            </p>
          ))}
        </Note>
      )}
      {notes.length > 0 && <Note>{notes.join(" ")}</Note>}
      {players.length > 0 && (
        <Card title={t("Preview")} className="gap-1">
          <ul className="divide-y">
            {matched.map(({ player: { name, handicap, team, flight, tee, quota }, regulars, regular }) => (
              <li key={name} className="flex flex-wrap items-center gap-x-2 py-1.5">
                <bdi className="min-w-0 flex-[1_1_6rem] font-semibold">{name}</bdi>{" "}
                {known.some((player) => sameName(player.name, name)) && <Badge>{t("Already in")}</Badge>}{" "}
                <span className="text-muted-foreground">
                  {handicap === null ? t("No handicap") : formatHandicap(handicap)}
                </span>{" "}
                <span className="w-full text-xs text-muted-foreground">
                  {lines(
                    team,
                    flight && t`Flight ${flight}`,
                    tee && t`${tee} tees`,
                    quota !== undefined && t`Quota ${quota}`,
                  ).join(" · ")}
                </span>
                <WhichRegular
                  regulars={regulars}
                  chosen={{ name, person: regular ? regular.person : "" }}
                  onChoose={({ person }) => setChosen(new Map(chosen).set(name, person))}
                />
              </li>
            ))}
          </ul>
        </Card>
      )}
    </Sheet>
  );
}

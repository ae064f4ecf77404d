import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { both } from "../../../golf/both.ts";
import { type CupSession, FORMATS, type Format, type Pairing } from "../../../golf/crews/cup.ts";
import { pairByHandicap } from "../../../golf/crews/cup-draw.ts";
import { range } from "../../../golf/math.ts";
import type { SeasonView } from "../../../protocol/crews/views.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Select } from "../../kit/field.tsx";
import { Hint } from "../../kit/note.tsx";
import { Picker } from "../../kit/picker.tsx";
import { StepperRow } from "../../kit/stepper-row.tsx";
import { Switch } from "../../kit/switch.tsx";
import { type CrewProps, present } from "../crew.ts";

interface Props extends CrewProps {
  cup: NonNullable<SeasonView["cup"]>;
}

/** What an event is for the cup: its format, points and pairings. */
export function SessionFields({
  session,
  onChange,
  ...props
}: Props & { session: CupSession | null; onChange(session: CupSession | null): void }): ReactNode {
  return (
    <>
      <Switch
        label={t("A session of the cup")}
        checked={session !== null}
        onChange={(on) => onChange(on ? { format: "fourball", points: 1, matches: [] } : null)}
      />
      {session && (
        <>
          <Picker
            label={t("Format")}
            value={session.format}
            choices={Object.entries(FORMATS).map(([format, { name }]) => [format as Format, say(name)])}
            onChange={(format) =>
              onChange({
                ...session,
                format,
                ...(FORMATS[format].side !== FORMATS[session.format].side && { matches: [] }),
              })
            }
          />
          <StepperRow
            label={t("Points a match")}
            min={0}
            max={10}
            value={session.points}
            onChange={(points) => onChange({ ...session, points })}
          />
          <Pairings {...props} session={session} onChange={(matches) => onChange({ ...session, matches })} />
        </>
      )}
    </>
  );
}

/** Longer names would be cut short side by side on a phone, where two Christophers look alike. */
const SHORT_NAME = 10;

function Pairings({
  crew,
  cup,
  session,
  onChange,
}: Props & { session: CupSession; onChange(matches: Pairing[]): void }): ReactNode {
  const teams = both((team) =>
    present(crew)
      .filter(({ id }) => cup.sides[team].includes(id))
      .map(({ id, name, playing }) => ({ id, name, handicap: playing })),
  );
  const { matches } = session;
  const { side } = FORMATS[session.format];
  const sideBySide = teams.flat().every(({ name }) => name.length <= SHORT_NAME)
    ? "@min-[14rem]:grid-cols-[1fr_auto_1fr]"
    : "@min-[28rem]:grid-cols-[1fr_auto_1fr]";

  /** Somebody who is already in a match changes places with the player that they replace. */
  function seat(match: number, team: 0 | 1, slot: number, member: string): void {
    const replaced = matches[match]?.[team][slot] ?? "";
    const edited = matches.map((sides, at) =>
      sides.map((players, each) => {
        const swapped = players.map((player) => (player === member ? replaced : player));
        if (at === match && each === team) swapped[slot] = member;
        return swapped.filter(Boolean);
      }),
    );
    onChange(edited as Pairing[]);
  }

  return (
    <fieldset className="@container flex min-w-0 flex-col gap-2">
      <legend className="mb-1 font-semibold">{t("Pairings")}</legend>
      {matches.length === 0 && <Hint>{t("These can wait until the night before.")}</Hint>}
      {matches.map((sides, match) => (
        <div key={match} className={`grid items-center gap-x-1.5 rounded-xl bg-muted p-2 ${sideBySide}`}>
          {([0, 1] as const).map((team) => (
            <div key={team} className={`flex min-w-0 flex-col gap-1 ${team === 1 ? "order-last" : ""}`}>
              {range(0, side - 1).map((slot) => (
                <Select
                  key={slot}
                  aria-label={t`Match ${match + 1}, ${cup.teams[team]}, player ${slot + 1}`}
                  value={sides[team][slot] ?? ""}
                  onChange={({ target }) => seat(match, team, slot, target.value)}
                >
                  <option value="">{t("Nobody")}</option>
                  {teams[team].map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </Select>
              ))}
            </div>
          ))}
          <span className="text-center text-sm text-muted-foreground">{t("v")}</span>
        </div>
      ))}
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button variant="soft" size="small" onClick={() => onChange(pairByHandicap(teams, side))}>
          {t("Pair by handicap")}
        </Button>
        <Button variant="outline" size="small" onClick={() => onChange([...matches, [[], []]])}>
          <Plus aria-hidden /> {t("Add a match")}
        </Button>
      </div>
    </fieldset>
  );
}

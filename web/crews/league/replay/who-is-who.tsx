import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import { carriedFrom } from "../../../../golf/league/past-season.ts";
import { lines } from "../../../../golf/message.ts";
import { t } from "../../../../words/translate.ts";
import { Card } from "../../../kit/card.tsx";
import { Select } from "../../../kit/field.tsx";
import { Hint } from "../../../kit/note.tsx";
import { ShowAll } from "../../../kit/show-all.tsx";
import type { CrewProps } from "../../crew.ts";
import { strokesText } from "../league.ts";
import type { Preview, Who } from "./preview.ts";

const AT_FIRST = 12;

interface Props extends CrewProps {
  preview: Preview;
  onChange(name: string, who: Who): void;
}

export function WhoIsWho({ crew, preview, onChange }: Props): ReactNode {
  const { who, idOf, season, scored, players } = preview;
  const [all, setAll] = useState(false);
  const members = new Set(crew.members.map(({ name }) => name));
  // A guess at a member needs a look most, and a name that is a member's own least.
  const doubtOf = (name: string): number =>
    members.has(name) ? 0 : who.get(name)?.startsWith("member ") ? 2 : 1;
  const [doubts] = useState(() => new Map([...who.keys()].map((name) => [name, doubtOf(name)])));
  const names = [...who.keys()].sort((a, b) => (doubts.get(b) ?? 1) - (doubts.get(a) ?? 1));
  const starts = carriedFrom(season, scored);
  const spelt = new Set(who.values());
  const spellings = names.filter((name) => !who.get(name)?.startsWith("name "));
  const known = players.filter((player) => "member" in player).length;
  function about(id: string = ""): string {
    const side = season.sides.find(({ people }) => people.includes(id));
    const start = starts.get(id)?.start ?? null;
    const team = side?.id === id ? null : side?.team;
    const name = team && /^\d+$/.test(team) ? t`Team ${team}` : team || t("Regular");
    return lines(side ? name : t("Sub"), start !== null && t`ends on ${strokesText(start)}`).join(" · ");
  }
  return (
    <Card title={t("Who is who")} className="gap-2">
      <Hint>
        {t`${count(players.length, "player")}, ${known} already in the crew. Check each name, and find your own.`}
      </Hint>
      <ul className="divide-y">
        {names.slice(0, all ? undefined : AT_FIRST).map((name) => (
          <li key={name} className="grid grid-cols-2 items-center gap-2 py-1.5">
            <span className="min-w-0 leading-tight *:block">
              <b>{name}</b> <span className="text-sm text-muted-foreground">{about(idOf.get(name))}</span>
            </span>
            <Select
              aria-label={t`Who is ${name}?`}
              value={who.get(name)}
              onChange={({ target }) => onChange(name, target.value as Who)}
            >
              <option value="new">{t("New member")}</option>
              <option value="gone">{t("Not playing now")}</option>
              <optgroup label={t("A member")}>
                {crew.members.map((member) => (
                  <option key={member.id} value={`member ${member.id}`}>
                    {member.id === crew.me ? t`${member.name} (you)` : member.name}
                  </option>
                ))}
              </optgroup>
              {!spelt.has(`name ${name}`) && (
                <optgroup label={t("Another spelling")}>
                  {spellings
                    .filter((other) => other !== name)
                    .map((other) => (
                      <option key={other} value={`name ${other}`}>
                        {t`Same as ${other}`}
                      </option>
                    ))}
                </optgroup>
              )}
            </Select>
          </li>
        ))}
      </ul>
      {names.length > AT_FIRST && <ShowAll total={names.length} all={all} onChange={setAll} />}
    </Card>
  );
}

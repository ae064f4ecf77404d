import type { ReactNode } from "react";
import { LIMITS } from "../../../protocol/limits.ts";
import { sameName } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Input } from "../../kit/field.tsx";
import { HandicapInput, handicapText, readHandicap } from "../../kit/handicap-input.tsx";
import { labelAmong, newPerson, type Partner, regularsCalled, usePartners } from "../players/partners.ts";
import { PartnerChip } from "../players/player-picker.tsx";
import { WhichRegular } from "../players/which-regular.tsx";
import { BLANK_ROW, type Row } from "./quick-form.ts";

interface Props {
  rows: Row[];
  onChange(rows: Row[]): void;
  onFocus(): void;
  children: ReactNode;
}

export function QuickPlayers({ rows, onChange, onFocus, children }: Props): ReactNode {
  const recent = usePartners();
  const free = rows.findIndex(({ name }, place) => place > 0 && !name.trim());
  const offered = recent
    .filter(({ name }) => free > 0 && !rows.some((row) => sameName(row.name, name)))
    .slice(0, 6);
  const seat = (place: number, { name, handicap, user, person }: Partner): void =>
    onChange(rows.with(place, { name, handicap: handicapText(handicap), user, person }));
  /** A regular brings their handicap, unless one was typed. */
  function choose(place: number, row: Row, name: string, partner?: Partner): void {
    const before = regularsCalled(recent, row.name).find(({ person }) => person === row.person);
    const isTyped = row.handicap !== handicapText(before?.handicap ?? null);
    const handicap = isTyped ? row.handicap : handicapText(partner?.handicap ?? null);
    const person = partner ? partner.person : newPerson();
    onChange(rows.with(place, { ...row, name, handicap, person, user: undefined, typed: true }));
  }
  const type = (place: number, row: Row, name: string): void =>
    place === 0
      ? onChange(rows.with(0, { ...row, name }))
      : choose(place, row, name, regularsCalled(recent, name)[0]);
  const another = free < 0 && rows.length < LIMITS.groupSize && (
    <Button
      variant="link"
      size="small"
      className="-my-2 -mr-3"
      onClick={() => onChange([...rows, BLANK_ROW])}
    >
      {t("Another player")}
    </Button>
  );
  return (
    <Card title={t("Players")} action={another} className="gap-2">
      {rows.map((row, place) => {
        const number = place + 1;
        return (
          <div key={place} className="flex flex-wrap justify-end gap-x-2 gap-y-1">
            <Input
              className="flex-[1_1_7rem]"
              aria-label={place === 0 ? t("Your name") : t`Player ${number}'s name`}
              placeholder={place === 0 ? t("Your name") : t`Player ${number}`}
              autoCapitalize="words"
              autoComplete="off"
              maxLength={Math.max(LIMITS.typedName, row.name.length)}
              value={row.name}
              onFocus={onFocus}
              onChange={({ target }) => type(place, row, target.value)}
            />
            <HandicapInput
              aria-label={place === 0 ? t("Your handicap") : t`Player ${number}'s handicap`}
              aria-invalid={readHandicap(row.handicap) === undefined || undefined}
              plusLabel={t`Plus, for player ${number}`}
              placeholder={t("HCP")}
              className="w-[calc(3.75rem+56px)] shrink-0"
              value={row.handicap}
              onFocus={onFocus}
              onChange={(handicap) => onChange(rows.with(place, { ...row, handicap }))}
            />
            {place > 0 && row.typed && (
              <WhichRegular
                regulars={regularsCalled(recent, row.name)}
                chosen={row}
                onChoose={(partner) => choose(place, row, row.name, partner)}
              />
            )}
          </div>
        );
      })}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {offered.map((partner) => (
          <PartnerChip
            key={partner.user ?? partner.person ?? partner.name}
            label={labelAmong(recent, partner)}
            onClick={() => seat(free, partner)}
          />
        ))}
      </div>
      {children}
    </Card>
  );
}

import { AtSign, Pencil, Plus, Users } from "lucide-react";
import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { LIMITS } from "../../../protocol/limits.ts";
import { tidy } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Input } from "../../kit/field.tsx";
import { PickByUsername, PickFriend } from "../../people/friends/pick-player.tsx";
import { addPlayer, seatOf } from "./add-player.ts";
import { labelAmong, newPerson, type Partner, regularsCalled, usePartners } from "./partners.ts";
import { WhichRegular } from "./which-regular.tsx";

const MODES = {
  friends: { label: t("Friends"), heading: t("Pick a friend"), Icon: Users },
  username: { label: t("Username"), heading: t("Search by username"), Icon: AtSign },
  manual: { label: t("Manual"), heading: t("Type a name"), Icon: Pencil },
};

export type PickerMode = keyof typeof MODES | "choose";

const RECENT_SHOWN = 6;

export function PlayerPicker({ play, startIn = "choose" }: { play: Play; startIn?: PickerMode }): ReactNode {
  const [mode, showMode] = useState(startIn);
  const picker = useRef<HTMLDivElement>(null);
  const recent = usePartners();
  // Within the tap, which is the only time that a phone will raise its keyboard.
  const setMode = (next: PickerMode): void => {
    flushSync(() => showMode(next));
    (picker.current?.querySelector("input") ?? picker.current?.querySelector("button"))?.focus();
  };
  const pick = (partner: Partner): void => {
    if (addPlayer(play, partner)) setMode("choose");
  };
  const me = play.people.find(({ id, plays }) => id === play.seat && !plays);
  const offered = recent.filter((partner) => !seatOf(play, partner)).slice(0, RECENT_SHOWN);

  return (
    <div ref={picker} className="flex flex-col gap-2">
      {mode === "choose" ? (
        <div className="tiles-4.5 gap-2">
          {Object.entries(MODES).map(([choice, { label, Icon }]) => (
            <Button
              key={choice}
              variant="outline"
              className="flex-col gap-1 px-1 text-sm"
              onClick={() => setMode(choice as PickerMode)}
            >
              <Icon /> {label}
            </Button>
          ))}
        </div>
      ) : (
        <div className="-my-1 flex items-center justify-between">
          <h3 className="text-sm font-semibold">{MODES[mode].heading}</h3>
          <Button variant="link" size="small" className="-mr-3" onClick={() => setMode("choose")}>
            {t("Change")}
          </Button>
        </div>
      )}
      {mode === "friends" && <PickFriend others={play.people} onPick={pick} />}
      {mode === "username" && <PickByUsername others={play.people} onPick={pick} />}
      {mode === "manual" && <TypedName partners={recent} onAdd={(partner) => addPlayer(play, partner)} />}
      {(me || offered.length > 0) && (
        <div className="flex flex-wrap gap-2">
          {me && <PartnerChip label={t("Me")} onClick={() => addPlayer(play, me)} />}
          {offered.map((partner) => (
            <PartnerChip
              key={partner.user ?? partner.person ?? partner.name}
              label={labelAmong(recent, partner)}
              onClick={() => addPlayer(play, partner)}
            />
          ))}
        </div>
      )}
    </div>
  );
}

export function PartnerChip({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <Button
      variant="soft"
      size="small"
      className="max-w-full gap-1 rounded-full"
      aria-label={t`Put ${label} on the card`}
      onClick={onClick}
    >
      <Plus /> <span className="truncate">{label}</span>
    </Button>
  );
}

function TypedName({
  partners,
  onAdd,
}: {
  partners: Partner[];
  onAdd(partner: Partner): boolean;
}): ReactNode {
  const [name, setName] = useState("");
  const [picked, setPicked] = useState<Partner>();
  const regulars = regularsCalled(partners, name);
  const chosen = picked ?? regulars[0];
  const type = (text: string): void => {
    setName(text);
    setPicked(undefined);
  };
  const add = (event: FormEvent): void => {
    event.preventDefault();
    if (onAdd(chosen ?? { name: tidy(name), handicap: null, person: newPerson() })) type("");
  };
  return (
    <form onSubmit={add} className="flex flex-wrap gap-2">
      <Input
        className="flex-1 basis-0"
        aria-label={t("Player name")}
        placeholder={t("Player name")}
        autoCapitalize="words"
        autoComplete="off"
        enterKeyHint="next"
        maxLength={LIMITS.typedName}
        value={name}
        onChange={(event) => type(event.target.value)}
      />
      {/* Keeps the focus, and so the keyboard, for the next name. */}
      <Button type="submit" disabled={!tidy(name)} onMouseDown={(event) => event.preventDefault()}>
        {t("Add")}
      </Button>
      {chosen && <WhichRegular regulars={regulars} chosen={chosen} onChoose={setPicked} />}
    </form>
  );
}

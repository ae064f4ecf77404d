import { type ReactNode, useId, useState } from "react";
import type { MemberChange } from "../../../protocol/crews/crews.ts";
import type { Member } from "../../../protocol/crews/views.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { userOf } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field, Labelled } from "../../kit/field.tsx";
import { handicapText, readHandicap } from "../../kit/handicap-input.tsx";
import { NumberInput } from "../../kit/number-input.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Switch } from "../../kit/switch.tsx";
import { TypedHandicap } from "../../kit/typed-handicap.tsx";
import { useChange } from "../../money/use-change.ts";
import { type Closing, type CrewProps, changesIn } from "../crew.ts";
import { crewApi } from "../queries.ts";

const ROLES = { regular: t("Regular"), sub: t("Sub"), guest: t("Guest") };
const LABELS = { team: t("Team"), flight: t("Flight"), tee: t("Tee") } as const;

export function MemberSheet({ crew, member, onClose }: CrewProps & Closing & { member: Member }): ReactNode {
  const { make, busy } = useChange();
  const lists = useId();
  const [form, setForm] = useDraft(`member:${member.id}`, member);
  const [typed, setTyped] = useDraft(`member:${member.id}:handicap`, handicapText(member.handicap));
  const [asking, setAsking] = useState<"remove" | "free">();
  const change = (edit: Partial<Member>): void => setForm({ ...form, ...edit });
  const route = crewApi.members[":member"];
  const param = { id: crew.id, member: encodeURIComponent(member.id) };
  const handicap = readHandicap(typed);
  const hasLeft = member.role === "left";
  const save = (): void => {
    const json = changesIn(member, { ...form, handicap: handicap ?? null }) as MemberChange;
    make(() => route.$patch({ param, json }), onClose);
  };
  if (asking) {
    const isRemoving = asking === "remove";
    return (
      <Confirm
        title={isRemoving ? t`Take ${member.name} off the crew?` : t`Free the name ${member.name}?`}
        description={
          isRemoving
            ? t(
                "Their results stay. So does anything that they owe or are owed, which they can see until it is paid.",
              )
            : member.unconfirmed
              ? t("Any round that they added is taken out. Anybody with the link can then tap the name.")
              : t("It keeps its results and its balance, and anybody with the link can tap it.")
        }
        action={isRemoving ? t("Take off") : t("Free it")}
        destructive
        onConfirm={() => make(() => (isRemoving ? route : route.account).$delete({ param }), onClose)}
        onClose={() => setAsking(undefined)}
      />
    );
  }
  const footer = (
    <>
      {!hasLeft && (
        <Button variant="destructive" disabled={busy} onClick={() => setAsking("remove")}>
          {t("Take off")}
        </Button>
      )}
      <Button disabled={busy || handicap === undefined || !form.name.trim()} onClick={save}>
        {t("Save")}
      </Button>
    </>
  );
  const inUse = (field: keyof typeof LABELS): string[] => [
    ...new Set([
      ...crew.members.flatMap((each) => each[field] ?? []),
      ...((field === "tee" && crew.usual.course?.tees.map(({ name }) => name)) || []),
    ]),
  ];
  return (
    <Sheet
      title={member.name}
      description={hasLeft && t("To bring them back, say what they are.")}
      footer={footer}
      onClose={onClose}
    >
      <Field
        label={t("Name")}
        maxLength={LIMITS.name}
        value={form.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <Segmented
        label={t("Plays as a")}
        choices={ROLES}
        value={form.role === "left" ? undefined : form.role}
        onChange={(role) => change({ role })}
      />
      <TypedHandicap
        value={typed}
        onChange={setTyped}
        disabled={crew.frozen && member.handicap !== null}
        placeholder={handicapText(member.playing)}
        hint={
          member.playing === member.handicap
            ? undefined
            : t`They play off their profile's ${handicapText(member.playing)}.`
        }
      />
      <div className="grid grid-cols-2 gap-3">
        {(Object.keys(LABELS) as (keyof typeof LABELS)[]).map((field) => (
          <div key={field}>
            <Field
              label={LABELS[field]}
              list={lists + field}
              maxLength={LIMITS.name}
              value={form[field] ?? ""}
              onChange={({ target }) => change({ [field]: target.value.trim() ? target.value : null })}
            />
            <datalist id={lists + field}>
              {inUse(field).map((value) => (
                <option key={value} value={value} />
              ))}
            </datalist>
          </div>
        ))}
        <Labelled label={t("Quota")}>
          {(control) => (
            <NumberInput
              {...control}
              min={0}
              max={72}
              value={form.quota}
              onChange={(quota) => change({ quota })}
            />
          )}
        </Labelled>
      </div>
      {!hasLeft && (
        <Switch
          label={t("Organiser")}
          hint={
            member.joined ? t("Can change anything in the crew.") : t("They have to join by the link first.")
          }
          disabled={!member.joined}
          checked={form.organiser}
          onChange={(organiser) => change({ organiser })}
        />
      )}
      {member.joined && !member.organiser && !userOf(member.id) && (
        <Button variant="outline" size="small" onClick={() => setAsking("free")}>
          {t("The wrong person took this name")}
        </Button>
      )}
    </Sheet>
  );
}

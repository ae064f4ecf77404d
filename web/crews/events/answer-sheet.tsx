import type { ReactNode } from "react";
import { LIMITS } from "../../../protocol/limits.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft, useDraftBasis } from "../../kit/draft.ts";
import { Field } from "../../kit/field.tsx";
import { handicapText, readHandicap } from "../../kit/handicap-input.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Switch } from "../../kit/switch.tsx";
import { TypedHandicap } from "../../kit/typed-handicap.tsx";
import { useChange } from "../../money/use-change.ts";
import {
  atMember,
  type Closing,
  changesIn,
  type EventProps,
  memberOf,
  nameIn,
  present,
  toggled,
} from "../crew.ts";
import { eventApi } from "../queries.ts";
import { gameName } from "../setup/usual-bets.tsx";

export const answerOf = (
  { playing, waiting, out }: EventProps["event"],
  member: string,
): "in" | "out" | null =>
  playing.includes(member) || waiting.includes(member) ? "in" : out.includes(member) ? "out" : null;

/** For an organiser: one player's part in one event. */
export function AnswerSheet({
  crew,
  event,
  member,
  onClose,
}: EventProps & Closing & { member: string }): ReactNode {
  const { make, busy } = useChange();
  const saved = useDraftBasis(`answer:${member}:saved`, () => {
    const { pots = [], playsFor = null, handicap = null } = event.attendance[member] ?? {};
    return { answer: answerOf(event, member), pots, playsFor, handicap };
  });
  const [form, setForm] = useDraft(`answer:${member}`, saved);
  const [typed, setTyped] = useDraft(`answer:${member}:handicap`, handicapText(saved.handicap));
  const [move, setMove] = useDraft(`answer:${member}:move`, "");
  const { role, playing = null } = memberOf(crew, member) ?? {};
  const handicap = readHandicap(typed);
  const param = atMember({ crew, event }, member);
  const groups =
    event.status === "planned" && event.groups?.some(({ members }) => members.includes(member))
      ? event.groups
      : [];
  const moves = groups.flatMap(({ members }, group): [string, string][] =>
    members.includes(member)
      ? []
      : [
          [`${group} `, t`To group ${group + 1}`],
          ...members.map((id): [string, string] => [`${group} ${id}`, t`Swap with ${nameIn(crew, id)}`]),
        ],
  );
  async function save(): Promise<Response> {
    const [group, swap] = move.split(" ");
    const moved = move
      ? await eventApi.moves[":member"].$post({ param, json: { group: Number(group), swap: swap || null } })
      : undefined;
    if (moved && !moved.ok) return moved;
    setMove("");
    return eventApi.answers[":member"].$patch({
      param,
      json: changesIn(saved, { ...form, handicap: handicap ?? null }),
    });
  }
  const footer = (
    <Button disabled={busy || handicap === undefined} onClick={() => make(save, onClose)}>
      {t("Save")}
    </Button>
  );
  return (
    <Sheet title={nameIn(crew, member)} footer={footer} onClose={onClose}>
      <Segmented
        label={t("Answer")}
        hideLabel
        choices={{ in: t("In", "attending"), out: t("Out", "not attending") }}
        value={form.answer ?? undefined}
        onChange={(answer) => setForm({ ...form, answer })}
      />
      {groups.length > 0 && (
        <Picker
          label={t("Move")}
          value={move}
          onChange={setMove}
          choices={[["", t("Stay in this group")], ...moves, [`${groups.length} `, t("To a new group")]]}
        />
      )}
      {event.bets
        .filter(({ optional }) => optional)
        .map((bet) => (
          <Switch
            key={bet.id}
            label={gameName(bet)}
            checked={form.pots.includes(bet.id)}
            onChange={() => setForm({ ...form, pots: toggled(form.pots, bet.id) })}
          />
        ))}
      {!event.week && (
        <TypedHandicap
          label={t("Handicap for this event alone")}
          placeholder={handicapText(playing)}
          value={typed}
          onChange={setTyped}
        />
      )}
      {role !== "regular" && (
        <Picker
          label={t("In place of")}
          hint={t("They play on that member's team.")}
          value={form.playsFor ?? ""}
          choices={[
            ["", t("Nobody")],
            ...present(crew)
              .filter((each) => each.role === "regular")
              .map(({ id, name }) => [id, name] as const),
          ]}
          onChange={(playsFor) => setForm({ ...form, playsFor: playsFor || null })}
        />
      )}
    </Sheet>
  );
}

export function GuestSheet({ crew, event, onClose }: EventProps & Closing): ReactNode {
  const { make, busy } = useChange();
  const [name, setName] = useDraft("guest:name", "");
  const [typed, setTyped] = useDraft("guest:handicap", "");
  const handicap = readHandicap(typed);
  const add = (): void =>
    make(
      () =>
        eventApi.guests.$post({
          param: { id: crew.id, event: event.id },
          json: { name, handicap: handicap ?? null },
        }),
      onClose,
    );
  const footer = (
    <Button disabled={busy || !name.trim() || handicap === undefined} onClick={add}>
      {t("Add the guest")}
    </Button>
  );
  return (
    <Sheet
      title={t("Bring a guest")}
      description={t("They take a place like anybody else, and are drawn with you.")}
      footer={footer}
      onClose={onClose}
    >
      <Field
        label={t("Name")}
        autoCapitalize="words"
        maxLength={LIMITS.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <TypedHandicap value={typed} onChange={setTyped} />
    </Sheet>
  );
}

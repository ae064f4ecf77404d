/** Asking the subs, and answering. */

import type { ReactNode } from "react";
import { isOrganiser } from "../../../../protocol/crews/views.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { useDraft } from "../../../kit/draft.ts";
import { Picker } from "../../../kit/picker.tsx";
import { share } from "../../../kit/share.ts";
import { Sheet } from "../../../kit/sheet.tsx";
import { useChange } from "../../../money/use-change.ts";
import { atMember, type Closing, type EventProps, linkTo, nameIn, present, whenOf } from "../../crew.ts";
import { isByMatches, sideOf, type WeekProps } from "../league.ts";
import { weekApi } from "../queries.ts";
import { matchOf } from "./week-results.tsx";

type Props = EventProps & WeekProps;

const subsApi = weekApi.subs[":member"];

/** A place is worth filling where a side would go short without it. */
const isMissed = (view: Props["view"], person: string): boolean =>
  isByMatches(view.rules)
    ? Boolean(sideOf(view, person) && matchOf(view, person)?.b)
    : view.rules.teamSize > 1 && Boolean(sideOf(view, person));

export function Subs({ crew, event, view }: Props): ReactNode {
  const { make, busy } = useChange();
  const [naming, setNaming] = useDraft<string>(`subs:${event.id}`);
  const { me } = crew;
  const isMine = (person: string): boolean => person === me || isOrganiser(crew);
  const unasked = event.out.filter(
    (person) => isMine(person) && isMissed(view, person) && !view.subs.some((call) => call.person === person),
  );
  if (view.subs.length + unasked.length === 0) return null;
  const couldSub = me && !sideOf(view, me) && !view.subs.some(({ sub }) => sub === me);
  const call = (person: string, sub: string | null): void =>
    make(() => subsApi.$put({ param: atMember({ crew, event }, person), json: { sub } }));
  const tell = (person: string): Promise<void> =>
    share(
      {
        text: t`${nameIn(crew, person)} needs a sub in ${crew.name}, ${whenOf(event)}. Take the place here: ${linkTo(crew)}`,
      },
      { title: t("Message copied") },
    );
  const button = (label: string, onClick: () => void, isMain?: boolean): ReactNode => (
    <Button variant={isMain ? "primary" : "outline"} size="small" disabled={busy} onClick={onClick}>
      {label}
    </Button>
  );
  function stateOf(person: string, sub: string | null): string {
    const name = nameIn(crew, person);
    if (!sub) return person === me ? t("You have asked the subs.") : t`${name} needs a sub.`;
    if (sub === me) return t`You play for ${name}.`;
    return person === me
      ? t`${nameIn(crew, sub)} plays for you.`
      : t`${nameIn(crew, sub)} plays for ${name}.`;
  }
  const row = "flex flex-wrap items-center gap-2 py-2 [&>button]:flex-auto [&>p]:w-full";
  return (
    <Card title={t("Subs")} className="gap-0 pb-2">
      <ul className="divide-y">
        {unasked.map((person) => (
          <li key={person} className={row}>
            <p>
              {person === me
                ? t("You are out, with no sub.")
                : t`${nameIn(crew, person)} is out, with no sub.`}
            </p>
            {button(t("Ask the subs"), () => call(person, null), true)}
            {button(t("Name a sub"), () => setNaming(person))}
          </li>
        ))}
        {view.subs.map(({ person, sub }) => (
          <li key={person} className={row}>
            <p>{stateOf(person, sub)}</p>
            {!sub && couldSub && button(t`Play for ${nameIn(crew, person)}`, () => call(person, me), true)}
            {!sub && isMine(person) && button(t("Message the subs"), () => tell(person))}
            {!sub && isMine(person) && button(t("Name a sub"), () => setNaming(person))}
            {isMine(person) &&
              !view.scores.some((score) => score.person === sub) &&
              button(
                person === me ? t("I can play after all") : t`${nameIn(crew, person)} can play after all`,
                () => make(() => subsApi.$delete({ param: atMember({ crew, event }, person) })),
              )}
          </li>
        ))}
      </ul>
      {naming && (
        <NameSub crew={crew} event={event} view={view} person={naming} onClose={() => setNaming(undefined)} />
      )}
    </Card>
  );
}

function NameSub({ crew, event, view, person, onClose }: Props & Closing & { person: string }): ReactNode {
  const { make, busy } = useChange();
  const free = present(crew).filter(
    ({ id }) => !sideOf(view, id) && !view.subs.some(({ sub }) => sub === id),
  );
  const [sub, setSub] = useDraft(`sub:${person}`, free[0]?.id);
  const footer = sub && (
    <Button
      disabled={busy}
      onClick={() =>
        make(() => subsApi.$put({ param: atMember({ crew, event }, person), json: { sub } }), onClose)
      }
    >
      {t("Put them in")}
    </Button>
  );
  return (
    <Sheet
      title={t`A sub for ${nameIn(crew, person)}`}
      description={
        sub
          ? t("They play off their own handicap.")
          : t("No sub is free. An organiser adds subs under Members.")
      }
      footer={footer}
      onClose={onClose}
    >
      {sub && (
        <Picker
          label={t("Sub")}
          value={sub}
          choices={free.map(({ id, name }) => [id, name])}
          onChange={setSub}
        />
      )}
    </Sheet>
  );
}

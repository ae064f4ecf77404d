import { type ReactNode, useState } from "react";
import { CREW_LIMITS } from "../../protocol/crews/crews.ts";
import { newLongId } from "../../protocol/ids.ts";
import type { Tab } from "../../protocol/tab/tab.ts";
import { sameName } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { api } from "../data/api/client.ts";
import { Button } from "../kit/button.tsx";
import { usualCurrency } from "../kit/money-input.tsx";
import { crewPath } from "../kit/paths.ts";
import { useNavigate } from "../kit/router.tsx";
import { useChange } from "./use-change.ts";

export interface Recruit {
  person: string;
  name: string;
  handicap: number | null;
}

/** The people on a tab as members for a crew, the latest first. A crew has one of each name. */
export function recruitsOn(onTab: Tab["people"], there: { name: string }[] = []): Recruit[] {
  const people = onTab
    .filter(({ user, keeper }) => user || keeper)
    .toSorted((a, b) => (b.seenAt ?? 0) - (a.seenAt ?? 0));
  return people
    .filter(({ name }, at) => ![...there, ...people.slice(0, at)].some((other) => sameName(other.name, name)))
    .map(({ id, name, handicap }) => ({ person: id, name, handicap }));
}

export function MakeCrew({ tab }: { tab: Tab }): ReactNode {
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const [id] = useState(newLongId);
  function create(): void {
    const members = recruitsOn(tab.people).slice(0, CREW_LIMITS.membersAtOnce);
    const json = { kind: "standing", name: t("My regulars"), currency: usualCurrency(), members } as const;
    make(
      () => api.crews[":id"].$put({ param: { id }, json }),
      () => navigate(crewPath(id)),
    );
  }
  return (
    <Button variant="outline" size="small" disabled={busy} onClick={create}>
      {t("Make these people a crew")}
    </Button>
  );
}

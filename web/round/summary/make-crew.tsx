import { Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { newLongId } from "../../../protocol/ids.ts";
import { t } from "../../../words/translate.ts";
import { api } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { usualCurrency } from "../../kit/money-input.tsx";
import { crewPath } from "../../kit/paths.ts";
import { recall, remember } from "../../kit/remembered.ts";
import { useNavigate } from "../../kit/router.tsx";
import { ownZone } from "../../kit/time.ts";
import { useChange } from "../../money/use-change.ts";

/** Makes a standing group of a round's players, course and bets. A round that is a crew's leads back to it. */
export function MakeCrew({ play: { id: round, cells, field: played } }: { play: Play }): ReactNode {
  const me = useMe();
  const navigate = useNavigate();
  const { make, busy } = useChange();
  // The same round makes the same crew, however often it is tapped.
  const [id] = useState(() => recall<string>(`crew-of:${round}`) ?? newLongId());
  if (cells.outing?.crew) {
    return (
      <ButtonLink variant="outline" size="small" to={crewPath(cells.outing.crew)}>
        <Users aria-hidden /> {t("Back to the crew")}
      </ButtonLink>
    );
  }
  if (!me || played.seats.length < 2) return null;
  function create(): void {
    const weekday = new Date(cells.startedAt ?? Date.now()).toLocaleDateString(undefined, {
      weekday: "long",
    });
    const json = {
      kind: "standing",
      name: cells.outing?.name ?? t`${weekday} golf`,
      currency: played.bets.find((bet) => bet.currency)?.currency ?? usualCurrency(),
      zone: ownZone(),
      round,
    } as const;
    remember(`crew-of:${round}`, id);
    make(
      () => api.crews[":id"].$put({ param: { id }, json }),
      () => navigate(crewPath(id)),
    );
  }
  return (
    <Button variant="outline" size="small" disabled={busy} onClick={create}>
      <Users aria-hidden /> {t("Make this a crew")}
    </Button>
  );
}

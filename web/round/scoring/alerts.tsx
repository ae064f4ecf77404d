import type { ReactNode } from "react";
import { readClaims } from "../../../protocol/round/read.ts";
import { t } from "../../../words/translate.ts";
import { updateNow } from "../../data/offline/updates.ts";
import { loginPath } from "../../data/session/require-login.tsx";
import type { Play } from "../../data/sync/play.ts";
import { Refusals } from "../../data/sync/refusals.tsx";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Extra } from "../../kit/extra.tsx";
import { lazyPart } from "../../kit/lazy-part.ts";
import { Note } from "../../kit/note.tsx";
import { useLocation } from "../../kit/router.tsx";
import { MissingHandicaps } from "../players/missing-handicaps.tsx";
import { AnyDisputes } from "./any-disputes.tsx";

const SeatClaims = lazyPart(() => import("../hosting/seat-claims.tsx"), "SeatClaims");

/** Whatever needs somebody's attention before the card can be trusted. A screen of scores puts the disputes under them. */
export function Alerts({ play, disputes = true }: { play: Play; disputes?: boolean }): ReactNode {
  const { pathname, search } = useLocation();
  const hasClaims = play.confirmed?.claiming || readClaims(play.cells).length > 0;
  return (
    <>
      {play.unsaved && (
        <Note tone="warning">
          <p role="alert">
            {t('This phone\'s storage is full or blocked. Keep this page open until it says "synced".')}
          </p>
        </Note>
      )}
      {play.link === "signed-out" && (
        <Note tone="warning">
          {t("You have been logged out. Scores stay on this phone until you log in again.")}
          <ButtonLink to={loginPath(pathname + search)} variant="outline" size="small">
            {t("Login")}
          </ButtonLink>
        </Note>
      )}
      {play.link === "outdated" && (
        <Note tone="warning">
          <p role="alert">
            {t(
              "This version of Dotcard is too old to sync. Your scores are kept on this phone, and are sent once you update.",
            )}
          </p>
          <Button size="small" onClick={updateNow}>
            {t("Update")}
          </Button>
        </Note>
      )}
      <Refusals play={play} />
      {disputes && <AnyDisputes play={play} />}
      <MissingHandicaps play={play} />
      <Extra>{hasClaims && <SeatClaims play={play} />}</Extra>
    </>
  );
}

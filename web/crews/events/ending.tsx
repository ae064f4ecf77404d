import type { ReactNode } from "react";
import { count, list, sentences, someOf } from "#language/grammar.ts";
import { EVENT_HOLES } from "../../../golf/crews/crew.ts";
import type { EventEnding } from "../../../protocol/crews/events.ts";
import type { Unsettled } from "../../../protocol/crews/views.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Note } from "../../kit/note.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { StepperRow } from "../../kit/stepper-row.tsx";
import { Switch } from "../../kit/switch.tsx";
import { toastError } from "../../kit/toast.ts";
import { useChange } from "../../money/use-change.ts";
import { type Closing, type EventProps, isNet, nameIn, titleOf } from "../crew.ts";
import { eventApi } from "../queries.ts";
import { gameName } from "../setup/usual-bets.tsx";

/** Says which bets the typed scores were not enough for. */
export async function tellingUnsettled(
  { crew, event }: EventProps,
  request: Promise<Response>,
): Promise<Response> {
  const response = await request;
  const { unsettled = [] }: { unsettled?: Unsettled[] } = response.ok ? await response.clone().json() : {};
  const games = event.bets
    .filter(({ terms }) => unsettled.some(({ game }) => game === terms.game))
    .map(gameName);
  const lacking = [...new Set(unsettled.flatMap((bet) => bet.lacking))].map((id) => nameIn(crew, id));
  if (games.length > 0) {
    toastError(
      t`Nothing was paid on ${list(games)}`,
      lacking.length > 0
        ? t`Type in the whole card of ${someOf(lacking)}.`
        : t("That takes an outing, with its groups, teams and handicaps."),
    );
  }
  return response;
}

export function useEnding({ crew, event }: EventProps): {
  end(json: EventEnding, onDone?: () => void): void;
  busy: boolean;
} {
  const { make, busy } = useChange();
  const param = { id: crew.id, event: event.id };
  return {
    busy,
    end: (json, onDone) =>
      make(() => tellingUnsettled({ crew, event }, eventApi.status.$put({ param, json })), onDone),
  };
}

export function FinishEvent({ crew, event, onClose }: EventProps & Closing): ReactNode {
  const { end, busy } = useEnding({ crew, event });
  const { results, playing, status } = event;
  const all = EVENT_HOLES[event.holes].length;
  const [isShort, setShort] = useDraft(`finish:${event.id}:short`, event.officialAfter !== null);
  const [holes, setHoles] = useDraft(
    `finish:${event.id}:holes`,
    event.officialAfter ?? Math.max(1, Math.min(all - 1, ...results.map((line) => line.holes))),
  );
  const out = playing.filter(
    (id) => !results.some((line) => line.member === id && (isShort ? line.holes >= holes : line.whole)),
  );
  const lacking = results
    .filter(({ handicap }) => isNet(event) && handicap === null)
    .map(({ member }) => nameIn(crew, member));
  const footer = (
    <Button
      disabled={busy}
      onClick={() => end({ status: "played", officialAfter: isShort ? holes : null }, onClose)}
    >
      {status === "planned" ? t("Finish and settle") : t("Save")}
    </Button>
  );
  return (
    <Sheet
      title={status === "planned" ? t("Finish the event") : t("Holes that count")}
      description={
        status === "planned"
          ? t("Its bets go into the crew's money, and its scores into the standings.")
          : t("This changes the standings. Bets stay as they were settled.")
      }
      footer={footer}
      onClose={onClose}
    >
      <Switch
        label={t("Cut short by weather or dark")}
        hint={t("Only each player's first holes count.")}
        checked={isShort}
        onChange={setShort}
      />
      {isShort && (
        <StepperRow
          label={t("Official after")}
          hint={count(holes, "hole")}
          min={1}
          max={all - 1}
          value={holes}
          onChange={setHoles}
        />
      )}
      {status === "planned" && lacking.length > 0 && (
        <Note tone="warning">{t`Without a handicap, ${someOf(lacking)} can't win a net bet. Tap the name on the tee sheet to give one.`}</Note>
      )}
      {status === "planned" && out.length > 0 && (
        <Note tone="warning">
          {sentences(
            t`There is no full card yet for ${someOf(out.map((id) => nameIn(crew, id)))}.`,
            Boolean(event.week) &&
              t("In the league, a player with no card is absent, and a blank hole is a pick-up."),
            t("Each bet follows its rule for an unfinished round."),
          )}
        </Note>
      )}
    </Sheet>
  );
}

export function CancelEvent({ crew, event, onClose }: EventProps & Closing): ReactNode {
  const { end, busy } = useEnding({ crew, event });
  const description =
    event.status === "played"
      ? t("Its scores leave the standings. Bets that were settled in an outing stand.")
      : event.results.length > 0
        ? t(
            "Bets that are still open are called off, and its scores count for nothing. To keep the holes that were played, finish it instead.",
          )
        : t("The crew's page and calendar will say that it is off. You can put it back on.");
  const footer = (
    <>
      <Button variant="outline" onClick={onClose}>
        {t("Keep it")}
      </Button>
      <Button variant="destructive" disabled={busy} onClick={() => end({ status: "cancelled" }, onClose)}>
        {t("Cancel it")}
      </Button>
    </>
  );
  return (
    <Sheet title={t`Cancel ${titleOf(event)}?`} description={description} footer={footer} onClose={onClose} />
  );
}

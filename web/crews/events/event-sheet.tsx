import type { ReactNode } from "react";
import type { CupSession } from "../../../golf/crews/cup.ts";
import type { Repeat } from "../../../protocol/crews/events.ts";
import type { CrewHome, EventView } from "../../../protocol/crews/views.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { t } from "../../../words/translate.ts";
import { CourseChoice } from "../../courses/course-choice.tsx";
import { Button } from "../../kit/button.tsx";
import { useDraft, useDraftBasis } from "../../kit/draft.ts";
import { Field } from "../../kit/field.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Hint } from "../../kit/note.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Switch } from "../../kit/switch.tsx";
import { ownZone } from "../../kit/time.ts";
import { useChange } from "../../money/use-change.ts";
import {
  type Closing,
  type CrewProps,
  changesIn,
  currentSeason,
  daysAfter,
  HOLES,
  titleOf,
  today,
} from "../crew.ts";
import { crewApi, eventApi, useSeason } from "../queries.ts";
import { SignUpFields, TeeFields } from "../setup/play-fields.tsx";
import { UsualBets } from "../setup/usual-bets.tsx";
import { SessionFields } from "./pairings.tsx";

const REPEATS = { once: t("Once"), week: t("Weekly"), fortnight: t("Fortnightly"), month: t("Monthly") };

interface Form extends Pick<EventView, "name" | "date" | "time" | "zone" | "course" | "holes" | "play"> {
  /** Null plays the crew's usual. */
  bets: EventView["bets"] | null;
  session: CupSession | null;
}

function formOf(crew: CrewHome, event: EventView | undefined): Form {
  if (event) {
    const { name, date, time, zone, course, holes, play, session } = event;
    const paired = session && { format: session.format, points: session.points, matches: session.matches };
    return {
      name,
      date,
      time,
      zone,
      course,
      holes,
      play,
      bets: event.ownBets ? event.bets : null,
      session: paired,
    };
  }
  const latest = crew.next ?? crew.last;
  const following = latest && daysAfter(latest.date, crew.kind === "trip" ? 1 : 7);
  const date = following && following > today() ? following : daysAfter(today(), 1);
  return {
    ...crew.usual,
    name: null,
    date,
    time: latest?.time ?? "08:00",
    zone: latest?.time ? latest.zone : ownZone(),
    bets: null,
    session: null,
  };
}

/** Plans an event, or changes one. A crew's first event sets its usual course and way of playing. */
export function EventSheet({ crew, event, onClose }: CrewProps & Closing & { event?: EventView }): ReactNode {
  const { make, busy } = useChange();
  const cup = useSeason(crew, event?.season ?? currentSeason(crew)).data?.cup;
  const draft = `event:${event?.id ?? "new"}`;
  const [id, saved] = useDraftBasis(
    `${draft}:saved`,
    () => [event?.id ?? newLongId(), formOf(crew, event)] as const,
  );
  const [form, setForm] = useDraft(draft, saved);
  const [every, setEvery] = useDraft<keyof typeof REPEATS>(
    `${draft}:every`,
    crew.kind === "trip" || crew.next ? "once" : "week",
  );
  const [until, setUntil] = useDraft(`${draft}:until`, "");
  const [later, setLater] = useDraft(`${draft}:later`, false);
  const change = (edit: Partial<Form>): void => setForm({ ...form, ...edit });
  const param = { id: crew.id, event: id };
  const lastDate = until || (form.date && daysAfter(form.date, 364));
  const isFirst = !event && !crew.next && !crew.last && crew.kind !== "trip";
  const isOpen = Boolean(event?.outing);

  async function save(): Promise<Response> {
    const session = form.session && {
      ...form.session,
      matches: form.session.matches.filter((match) => match.flat().length > 0),
    };
    const filled = { ...form, session, name: form.name?.trim() || null };
    if (event) {
      const { play: _, ...changes } = changesIn(saved, filled);
      return eventApi.$patch({ param, json: { ...changes, play: changesIn(saved.play, form.play), later } });
    }
    const { course, holes, play, bets } = form;
    const usual = isFirst
      ? await crewApi.$patch({ param, json: { course, holes, play, ...(bets && { bets }) } })
      : undefined;
    if (usual && !usual.ok) return usual;
    const repeat: Repeat | undefined = every === "once" ? undefined : { every, until: lastDate };
    return eventApi.$put({ param, json: { ...filled, repeat, bets: isFirst ? null : bets } });
  }
  const footer = (
    <Button disabled={busy || !form.date} onClick={() => make(save, onClose)}>
      {t("Save")}
    </Button>
  );
  return (
    <Sheet title={event ? titleOf(event) : t("Plan an event")} footer={footer} onClose={onClose}>
      <div className="tiles-9 gap-3">
        <Field
          label={t("Date")}
          type="date"
          value={form.date}
          onChange={({ target }) => change({ date: target.value })}
        />
        <Field
          label={t("First tee time")}
          type="time"
          value={form.time ?? ""}
          onChange={({ target }) => change({ time: target.value || null })}
        />
      </div>
      {!event && (
        <Segmented<typeof every> label={t("Repeat")} choices={REPEATS} value={every} onChange={setEvery} />
      )}
      {!event && every !== "once" && (
        <Field
          label={t("Until")}
          type="date"
          hint={every === "month" && t("It keeps its weekday, such as the second Saturday.")}
          min={form.date}
          value={lastDate}
          onChange={({ target }) => setUntil(target.value)}
        />
      )}
      {isOpen ? (
        <Hint>{t("Its outing is open, so the course and the bets are changed there.")}</Hint>
      ) : (
        <>
          <CourseChoice course={form.course} onChange={(course) => change({ course })} />
          <Segmented
            label={t("Holes")}
            choices={HOLES}
            value={form.holes}
            onChange={(holes) => change({ holes })}
          />
        </>
      )}
      {cup && (
        <SessionFields
          crew={crew}
          cup={cup}
          session={form.session}
          onChange={(session) => change({ session })}
        />
      )}
      <div className="divide-y border-y">
        {!isOpen && (
          <Fold title={t("Bets")} startOpen={isFirst}>
            <UsualBets
              crew={crew}
              course={form.course}
              bets={form.bets ?? crew.usual.bets}
              onChange={(bets) => change({ bets })}
            />
          </Fold>
        )}
        <Fold title={t("Sign-up")}>
          <SignUpFields play={form.play} onChange={(play) => change({ play })} />
        </Fold>
        <Fold title={t("Tee sheet")}>
          <TeeFields play={form.play} course={form.course} onChange={(play) => change({ play })} />
        </Fold>
        <Fold title={t("Name and time zone")}>
          <Field
            label={t("Name")}
            placeholder={t("Captain's Day")}
            maxLength={60}
            value={form.name ?? ""}
            onChange={({ target }) => change({ name: target.value })}
          />
          <Picker
            label={t("Time zone")}
            value={form.zone}
            choices={[...new Set([form.zone, ...Intl.supportedValuesOf("timeZone")])].map((zone) => [
              zone,
              zone.replaceAll("_", " "),
            ])}
            onChange={(zone) => change({ zone })}
          />
        </Fold>
      </div>
      {event?.repeats && (
        <Switch
          label={t("Change the repeats after it too")}
          hint={t("They keep their own dates.")}
          checked={later}
          onChange={setLater}
        />
      )}
    </Sheet>
  );
}

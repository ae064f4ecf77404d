import type { ReactNode } from "react";
import { someOf } from "#language/grammar.ts";
import { lines } from "../../../golf/message.ts";
import type { EventView, RoundOffer } from "../../../protocol/crews/views.ts";
import { sameName } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Hint } from "../../kit/note.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Empty, Loaded } from "../../kit/states.tsx";
import { formatDay, ownZone } from "../../kit/time.ts";
import { useChange } from "../../money/use-change.ts";
import { type Closing, type CrewProps, currentSeason, present, titleOf } from "../crew.ts";
import { crewApi, useCrewQuery, useEvents } from "../queries.ts";

type Props = CrewProps & Closing & { event?: EventView };

const [OUTSIDER, GUEST] = ["outsider", "guest"];

export function AddRound(props: Props): ReactNode {
  const { id } = props.crew;
  const query = useCrewQuery<{ rounds: RoundOffer[] }>([id, "offers"], () =>
    crewApi.rounds.$get({ param: { id } }),
  );
  const [chosen, setChosen] = useDraft<RoundOffer>("played-round");
  if (chosen) return <WhoIsWho {...props} round={chosen} />;
  return (
    <Sheet title={t("Add a played round")} onClose={props.onClose}>
      <Loaded query={query} failure={t("Your rounds did not load")}>
        {({ rounds }) =>
          rounds.length === 0 ? (
            <Empty
              title={t("No rounds to add")}
              text={t("These are the recent rounds that you host, and that are in no crew yet.")}
            />
          ) : (
            <ul className="divide-y rounded-2xl border bg-card">
              {rounds.map((round) => (
                <li key={round.id}>
                  <button
                    type="button"
                    className="block w-full rounded-2xl px-3 py-2 text-left *:block hover:bg-muted"
                    onClick={() => setChosen(round)}
                  >
                    <b>{lines(round.title || t("A round"), round.course).join(" · ")}</b>{" "}
                    <span className="text-sm text-muted-foreground">
                      {round.status === "active" ? t("In play") : formatDay(round.playedAt)} ·{" "}
                      {someOf(round.seats.map(({ name }) => name))}
                    </span>
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Sheet>
  );
}

/** Names are matched once, here, where the user can see it. */
function WhoIsWho({ crew, event, round, onClose }: Props & { round: RoundOffer }): ReactNode {
  const { make, busy } = useChange();
  const events = useEvents(crew, currentSeason(crew)).data?.events ?? [];
  const free = present(crew).filter(({ id }) => !round.seats.some(({ member }) => member === id));
  const unknown = round.seats.filter(({ member }) => !member);
  const [said, setSaid] = useDraft("played-round:seats", () =>
    Object.fromEntries(
      unknown.map(({ seat, name }) => [
        seat,
        free.find((member) => sameName(member.name, name))?.id ?? OUTSIDER,
      ]),
    ),
  );
  const [into, setInto] = useDraft("played-round:event", event?.id ?? "");
  function add(): void {
    const seats = Object.entries(said).flatMap(([seat, who]) =>
      who === OUTSIDER ? [] : [[seat, who === GUEST ? null : who]],
    );
    const json = { event: into || null, zone: ownZone(), seats: Object.fromEntries(seats) };
    make(() => crewApi.rounds[":round"].$put({ param: { id: crew.id, round: round.id }, json }), onClose);
  }
  const footer = (
    <Button disabled={busy} onClick={add}>
      {t("Add the round")}
    </Button>
  );
  return (
    <Sheet
      title={round.title || t("Add the round")}
      description={t("What is unpaid between members moves from their tabs into the crew's money.")}
      footer={footer}
      onClose={onClose}
    >
      {!event && events.length > 0 && (
        <Picker
          label={t("Part of")}
          value={into}
          choices={[
            ["", t("An event of its own")],
            ...events.map((each) => [each.id, titleOf(each)] as const),
          ]}
          onChange={setInto}
        />
      )}
      {unknown.length > 0 && <Hint>{t("Say who these players are.")}</Hint>}
      {unknown.map(({ seat, name }) => (
        <Picker
          key={seat}
          label={name}
          value={said[seat] ?? OUTSIDER}
          choices={[
            [OUTSIDER, t("Not in the crew")],
            [GUEST, t("Add as a guest")],
            ...free.map((member) => [member.id, member.name] as const),
          ]}
          onChange={(who) => setSaid({ ...said, [seat]: who })}
        />
      ))}
    </Sheet>
  );
}

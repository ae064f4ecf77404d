import { type ReactNode, useState } from "react";
import { isOrganiser } from "../../../protocol/crews/views.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Hint } from "../../kit/note.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Loaded } from "../../kit/states.tsx";
import { type CrewProps, currentSeason, isLeague, titleOf } from "../crew.ts";
import { LeagueStandings } from "../league/season/league-standings.tsx";
import { SeasonPicker } from "../parts.tsx";
import { useSeason } from "../queries.ts";
import { CupBoard } from "./cup-board.tsx";
import { CupSheet } from "./cup-sheet.tsx";
import { SeasonFile } from "./exports.tsx";
import { Matches } from "./matches.tsx";
import { rankingsFor, ShareStandings, StandingsTable } from "./standings-table.tsx";

export function StandingsView({ crew }: CrewProps): ReactNode {
  const [id, setId] = useState(currentSeason(crew));
  return (
    <>
      <SeasonPicker crew={crew} value={id} onChange={setId} />
      {isLeague(crew, id) ? <LeagueStandings crew={crew} season={id} /> : <Standings crew={crew} id={id} />}
    </>
  );
}

function Standings({ crew, id }: CrewProps & { id: string }): ReactNode {
  const [by, setBy] = useState<string>();
  const [flight, setFlight] = useState("");
  const [settingCup, setSettingCup] = useDraft("cup:open", false);
  const ranked = useSeason(crew, id, by);
  const flights = [...new Set(crew.members.flatMap((member) => member.flight ?? []))].sort();

  return (
    <Loaded query={useSeason(crew, id)} failure={t("The standings did not load")}>
      {(season) => {
        const { cup } = season;
        const sessions = cup?.sessions.map((session) => (
          <Matches
            key={session.id}
            crew={crew}
            title={titleOf(session)}
            teams={cup.teams}
            session={session}
          />
        ));
        const maySetCup = isOrganiser(crew) && id === currentSeason(crew) && (cup || crew.kind === "trip");
        return (
          <>
            {cup && <CupBoard teams={cup.teams} board={cup.board} />}
            {maySetCup && (
              <Button variant="outline" size="small" onClick={() => setSettingCup(true)}>
                {cup ? t("Change the cup") : t("Play for a cup")}
              </Button>
            )}
            <Columns lead={sessions}>
              <Card
                title={t("Standings")}
                className="gap-2"
                action={
                  !!ranked.data?.standings.length && (
                    <ShareStandings crew={crew} season={ranked.data} flight={flight} />
                  )
                }
              >
                <div className="tiles-9 gap-2">
                  <Picker
                    label={t("Ranked by")}
                    value={by ?? season.ranking.by}
                    choices={rankingsFor(crew)}
                    onChange={setBy}
                  />
                  {flights.length > 1 && (
                    <Picker
                      label={t("Flight")}
                      value={flight}
                      choices={[["", t("All")], ...flights.map((each) => [each, each] as const)]}
                      onChange={setFlight}
                    />
                  )}
                </div>
                <Loaded query={ranked} failure={t("The table did not load")}>
                  {(shown) =>
                    shown.standings.length > 0 ? (
                      <StandingsTable crew={crew} season={shown} flight={flight} />
                    ) : (
                      <Hint>{t("Nobody has a result that counts for this yet.")}</Hint>
                    )
                  }
                </Loaded>
                {crew.me && season.standings.length > 0 && (
                  <div className="tiles-8 gap-2">
                    <SeasonFile
                      crew={crew}
                      season={id}
                      name={`standings.csv${by ? `?by=${by}` : ""}`}
                      label={t("Standings CSV")}
                    />
                    <SeasonFile crew={crew} season={id} name="results.csv" label={t("Results CSV")} />
                  </div>
                )}
              </Card>
            </Columns>
            {settingCup && <CupSheet crew={crew} season={season} onClose={() => setSettingCup(false)} />}
          </>
        );
      }}
    </Loaded>
  );
}

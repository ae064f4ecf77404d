import type { ReactNode } from "react";
import type { Ranking } from "../../../golf/crews/standings.ts";
import { range } from "../../../golf/math.ts";
import type { SeasonChange } from "../../../protocol/crews/crews.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { tidy } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useDraft, useDraftBasis } from "../../kit/draft.ts";
import { Field } from "../../kit/field.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Loaded } from "../../kit/states.tsx";
import { useChange } from "../../money/use-change.ts";
import { type Closing, type CrewProps, currentSeason } from "../crew.ts";
import { STEPS, type Step, setUpPath } from "../league/league.ts";
import { seasonApi, useSeason } from "../queries.ts";
import { CupSheet } from "./cup-sheet.tsx";
import { rankingsFor } from "./standings-table.tsx";

export function SeasonSetup({ crew }: CrewProps): ReactNode {
  const { make } = useChange();
  const [open, setOpen] = useDraft<"cup" | "next">("season:open");
  const close = (): void => setOpen(undefined);
  const param = { id: crew.id, season: currentSeason(crew) };
  const save = (json: SeasonChange): void => make(() => seasonApi.$patch({ param, json }));
  return (
    <Card title={t("The season")}>
      <Loaded query={useSeason(crew, param.season)} failure={t("The season did not load")}>
        {(season) => {
          const { name, ranking } = season;
          const rank = (edit: Partial<Ranking>): void => save({ ranking: { ...ranking, ...edit } });
          return (
            <>
              <Field
                key={season.id}
                label={t("Season's name")}
                maxLength={40}
                defaultValue={name}
                onBlur={({ target }) =>
                  tidy(target.value) && target.value !== name && save({ name: target.value })
                }
              />
              {crew.kind === "league" ? (
                <div className="tiles-8 gap-2">
                  {(Object.keys(STEPS) as Step[]).map((step) => (
                    <ButtonLink key={step} variant="soft" size="small" to={setUpPath(crew, step)}>
                      {STEPS[step]}
                    </ButtonLink>
                  ))}
                </div>
              ) : (
                <>
                  <div className="tiles-9 gap-3">
                    <Picker
                      label={t("Standings by")}
                      value={ranking.by}
                      choices={rankingsFor(crew)}
                      onChange={(by) => rank({ by })}
                    />
                    <Picker
                      label={t("Rounds that count")}
                      value={String(ranking.best ?? "")}
                      choices={[
                        ["", t("All")],
                        ...range(1, 40).map((best) => [String(best), t`Best ${best}`] as const),
                      ]}
                      onChange={(best) => rank({ best: Number(best) || null })}
                    />
                  </div>
                  <Segmented
                    label={t("Counted as a")}
                    choices={{ total: t("Total"), average: t("Average") }}
                    value={ranking.count}
                    onChange={(count) => rank({ count })}
                  />
                </>
              )}
              <div className="tiles-9 gap-2">
                {(crew.kind !== "league" || season.cup) && (
                  <Button variant="outline" size="small" onClick={() => setOpen("cup")}>
                    {season.cup ? t("Change the cup") : t("Play for a cup")}
                  </Button>
                )}
                <Button variant="outline" size="small" onClick={() => setOpen("next")}>
                  {t("Start the next season")}
                </Button>
              </div>
              {open === "cup" && <CupSheet crew={crew} season={season} onClose={close} />}
              {open === "next" && <NextSeason crew={crew} last={name} onClose={close} />}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

function NextSeason({ crew, last, onClose }: CrewProps & Closing & { last: string }): ReactNode {
  const { make, busy } = useChange();
  const season = useDraftBasis("season:id", newLongId);
  const [name, setName] = useDraft(
    "season:name",
    /\d/.test(last) ? last.replace(/\d+/g, (number) => String(Number(number) + 1)) : "",
  );
  const footer = (
    <Button
      disabled={busy || !name.trim()}
      onClick={() => make(() => seasonApi.$put({ param: { id: crew.id, season }, json: { name } }), onClose)}
    >
      {t("Start it")}
    </Button>
  );
  return (
    <Sheet
      title={t("Start the next season")}
      description={t`${last} keeps its table. The members, the rules, the handicaps, the money and the events still to come carry on, and the standings start again.`}
      footer={footer}
      onClose={onClose}
    >
      <Field label={t("Name")} maxLength={40} value={name} onChange={({ target }) => setName(target.value)} />
    </Sheet>
  );
}

/** A season's table, for the group chat and for a spreadsheet. */
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { crewPath } from "../../kit/paths.ts";
import type { Poster } from "../../kit/poster/poster.ts";
import { formatDay } from "../../kit/time.ts";
import type { CrewProps } from "../crew.ts";
import { SharePoster } from "../share-poster.tsx";

export function ShareTable({ crew, ...table }: CrewProps & Pick<Poster, "subtitle" | "panels">): ReactNode {
  return (
    <SharePoster
      crew={crew}
      title={t("Share the table")}
      path={crewPath(crew.id, "standings")}
      poster={() => ({ kicker: t("Standings"), title: crew.name, footer: formatDay(Date.now()), ...table })}
    />
  );
}

export function SeasonFile({
  crew,
  season,
  name,
  label,
}: CrewProps & { season: string; name: string; label: string }): ReactNode {
  return (
    <ButtonLink
      variant="outline"
      size="small"
      download
      to={`/api/crews/${crew.id}/seasons/${season}/${name}`}
    >
      <Download aria-hidden /> {label}
    </ButtonLink>
  );
}

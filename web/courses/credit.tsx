import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { rich } from "../kit/rich.ts";

const link = (href: string, text: string): ReactNode => (
  <a href={href} target="_blank" rel="noreferrer" className="underline">
    {text}
  </a>
);

/** The notice that the Open Database License asks for, wherever the data is shown. */
export function Credit(): ReactNode {
  const api = link("https://opengolfapi.org", "opengolfapi.org");
  const courses = link("https://github.com/drichard989/stakemarker-courses", "StakeMarker Courses");
  const map = link("https://www.openstreetmap.org/copyright", t("OpenStreetMap contributors"));
  const licence = link("https://opendatacommons.org/licenses/odbl/1-0/", "Open Database License");
  return (
    <p className="text-xs text-muted-foreground">
      {rich`Contains data from OpenGolfAPI (${api}), ${courses} and ${map}, under the ${licence}.`}
    </p>
  );
}

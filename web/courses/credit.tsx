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
  return (
    <p className="text-xs text-muted-foreground">{rich`Contains data from OpenGolfAPI (${link("https://opengolfapi.org", "opengolfapi.org")}), ${link("https://github.com/drichard989/stakemarker-courses", t("StakeMarker Courses"))} and ${link("https://www.openstreetmap.org/copyright", t("OpenStreetMap contributors"))}, under the ${link("https://opendatacommons.org/licenses/odbl/1-0/", t("Open Database License"))}.`}</p>
  );
}

import { createContext, type ReactNode, use } from "react";
import { t } from "../../words/translate.ts";
import { Picker } from "../kit/picker.tsx";
import type { CrewProps } from "./crew.ts";

export function SeasonPicker({
  crew,
  value,
  onChange,
}: CrewProps & { value: string; onChange(season: string): void }): ReactNode {
  if (crew.seasons.length < 2) return null;
  return (
    <Picker
      label={t("Season")}
      value={value}
      choices={crew.seasons.map(({ id, name }) => [id, name])}
      onChange={onChange}
    />
  );
}

const Headings = createContext<string[]>([]);

/** Where large text leaves no room for them, all figures but the last go under the name. */
const ASIDE = "not-last:@max-[15rem]:hidden";

/** A table of figures, in which the second column is the name. */
export function Figures({
  label,
  who = t("Player"),
  headings,
  children,
}: {
  label: string;
  who?: string;
  headings: string[];
  children: ReactNode;
}): ReactNode {
  return (
    <div className="@container -mx-2">
      <table
        aria-label={label}
        className="w-full text-right [&_:is(td,th)]:px-1 @[19rem]:[&_:is(td,th)]:px-1.5 @xl:[&_:is(td,th)]:px-4"
      >
        <thead className="text-xs whitespace-nowrap text-muted-foreground">
          <tr>
            <th>
              <span className="sr-only">{t("Place")}</span>
            </th>
            <th className="w-full text-left">{who}</th>
            {headings.map((heading) => (
              <th key={heading} className={ASIDE}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y whitespace-nowrap">
          <Headings value={headings}>{children}</Headings>
        </tbody>
      </table>
    </div>
  );
}

interface RowProps {
  place: ReactNode;
  name: ReactNode;
  note?: ReactNode;
  mine: boolean;
  /** The last is the one that the table is about. */
  figures: (string | number)[];
}

export function FigureRow({ place, name, note, mine, figures }: RowProps): ReactNode {
  const headings = use(Headings);
  return (
    <tr className={mine ? "bg-accent text-accent-foreground" : undefined}>
      <td>{place}</td>
      <th
        scope="row"
        className="max-w-0 overflow-hidden py-2 text-left leading-tight font-semibold wrap-normal text-ellipsis whitespace-normal"
      >
        <bdi>{name}</bdi> {note && <span className="block text-xs font-normal">{note}</span>}
        <span className="hidden flex-wrap gap-x-3 text-xs font-normal @max-[15rem]:flex">
          {figures.slice(0, -1).map((figure, at) => (
            <span
              key={at}
              data-aside={`${headings[at]} ${figure}`}
              className="whitespace-nowrap before:content-[attr(data-aside)]"
            />
          ))}
        </span>
      </th>
      {figures.map((figure, at) => (
        <td key={at} className={`last:font-bold ${ASIDE}`}>
          {figure}
        </td>
      ))}
    </tr>
  );
}

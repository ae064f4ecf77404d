import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Input, Select } from "../kit/field.tsx";
import { type Filter, KINDS } from "./finding.ts";

interface Props {
  filter: Filter;
  years: string[];
  onChange(filter: Filter): void;
}

export function RoundFilter({ filter, years, onChange }: Props): ReactNode {
  const field = (name: keyof Filter) => ({
    value: filter[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...filter, [name]: target.value }),
  });
  return (
    <search className="flex flex-wrap gap-2 *:min-w-0 *:flex-[1_1_8rem] *:first:flex-[3_1_18rem]">
      <Input
        type="search"
        aria-label={t("Search my rounds")}
        placeholder={t("Course, player, game or month")}
        {...field("q")}
      />
      <Select aria-label={t("Year")} {...field("year")}>
        <option value="">{t("Any year")}</option>
        {years.map((year) => (
          <option key={year}>{year}</option>
        ))}
      </Select>
      <Select aria-label={t("Kind of round")} {...field("kind")}>
        <option value="">{t("All rounds")}</option>
        {Object.entries(KINDS).map(([kind, { label }]) => (
          <option key={kind} value={kind}>
            {label}
          </option>
        ))}
      </Select>
    </search>
  );
}

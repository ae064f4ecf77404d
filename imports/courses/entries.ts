/** Sheets and JSON as one kind of entry. */

import { t } from "../../words/translate.ts";
import { ReadError } from "../table/errors.ts";
import { findHeader } from "../table/header.ts";
import type { Content } from "../table/open.ts";
import { placeOf, type Worksheet } from "../table/sheet.ts";
import { tidy } from "../table/words.ts";
import { type Field, fieldOf, type RawCourse } from "./fields.ts";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function sheetEntries(sheet: Worksheet): RawCourse[] {
  const header = findHeader<Field>(sheet.rows, fieldOf);
  if (!header) return [];
  const columns = Object.entries(header.columns) as [Field, number][];
  return header.body.map((row) => ({
    where: placeOf(sheet, row),
    values: Object.fromEntries(columns.map(([field, column]) => [field, row.cells[column] ?? ""])),
  }));
}

const scalar = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? tidy(String(value)) : "";

/** A list keeps its empty places, or later holes would move up into them. */
const textOf = (value: unknown): string =>
  Array.isArray(value) ? value.map((item) => scalar(item) || "-").join(" ") : scalar(value);

/** OpenGolfAPI's GeoJSON keeps the place and the holes apart from the other fields. */
function flatten(record: Record<string, unknown>): Record<string, unknown> {
  if (!isObject(record.properties)) return record;
  const { properties, geometry } = record;
  const [lon, lat] = isObject(geometry) && Array.isArray(geometry.coordinates) ? geometry.coordinates : [];
  const holes = Array.isArray(properties.scorecard) ? properties.scorecard.filter(isObject) : [];
  const columns = holes.flatMap(({ hole, par, handicap_index }) => [
    [`hole ${scalar(hole)} par`, par],
    [`hole ${scalar(hole)} hcp`, handicap_index],
  ]);
  return { id: record.id, lat, lon, ...properties, ...Object.fromEntries(columns) };
}

function jsonEntries(json: unknown): RawCourse[] {
  const wrapped =
    isObject(json) && Object.values(json).find((list) => Array.isArray(list) && isObject(list[0]));
  const records: unknown[] = [wrapped || json].flat();
  const fields = new Map<string, Field | undefined>();
  return records.map((record, at) => {
    const values: RawCourse["values"] = {};
    for (const [key, value] of Object.entries(isObject(record) ? flatten(record) : {})) {
      if (!fields.has(key)) fields.set(key, fieldOf(key));
      const field = fields.get(key);
      if (field) values[field] ||= textOf(value);
    }
    return { where: t`Record ${at + 1}`, values };
  });
}

export function entriesOf(content: Content): RawCourse[] {
  const entries = content.kind === "json" ? jsonEntries(content.value) : content.sheets.flatMap(sheetEntries);
  const has = (prefix: Field): boolean =>
    entries.some(({ values }) => Object.keys(values).some((field) => field.startsWith(prefix)));
  if (has("name") && has("pars")) return entries;
  const lack =
    entries.length === 0
      ? t("rows below a header")
      : has("name")
        ? t("courses with pars")
        : t("courses with a name");
  throw new ReadError(
    t`${content.name} has no ${lack}. It needs "name", and either "pars" and "stroke_index", or "hole_1_par" and "hole_1_hcp" for each hole.`,
  );
}

import type { Coordinates, SavedCourse } from "../../protocol/courses/courses.ts";
import { BAND_DEGREES, bandOf } from "./rows.ts";
import { readCourses } from "./store.ts";

const KM_A_DEGREE = 111.2;
const BANDS = [-2, -1, 0, 1, 2];
/** As far as those bands are sure to reach: 44 km. */
const RADIUS_KM = 2 * BAND_DEGREES * KM_A_DEGREE;
const READ_EACH_WAY = 30;
const SHOWN = 10;

export interface Nearby {
  course: SavedCourse;
  km: number;
}

/** The nearest courses, from a capped walk east and west along each of five bands of latitude. */
export async function nearbyCourses(DB: D1Database, here: Coordinates): Promise<Nearby[]> {
  // Over so short a distance the earth is flat enough.
  const kmEast = KM_A_DEGREE * Math.cos((here.lat * Math.PI) / 180);
  const reach = RADIUS_KM / Math.max(kmEast, 1);
  const walk = (band: number, from: number, to: number, order: "ASC" | "DESC"): D1PreparedStatement =>
    DB.prepare(
      `SELECT id, lat, lon FROM courses WHERE band = ? AND lon >= ? AND lon < ?
        ORDER BY lon ${order} LIMIT ${READ_EACH_WAY}`,
    ).bind(bandOf(here.lat) + band, from, to);

  const walks = await DB.batch<Coordinates & { id: string }>(
    BANDS.flatMap((band) => [
      walk(band, here.lon, here.lon + reach, "ASC"),
      walk(band, here.lon - reach, here.lon, "DESC"),
    ]),
  );
  const kmTo = ({ lat, lon }: Coordinates): number =>
    Math.hypot((lat - here.lat) * KM_A_DEGREE, (lon - here.lon) * kmEast);
  const nearest = walks
    .flatMap(({ results }) => results)
    .filter((place) => kmTo(place) <= RADIUS_KM)
    .sort((a, b) => kmTo(a) - kmTo(b))
    .slice(0, SHOWN)
    .map(({ id }) => id);
  return (await readCourses(DB, nearest)).map((course) => ({ course, km: kmTo(course.place ?? here) }));
}

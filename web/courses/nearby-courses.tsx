import { useQuery } from "@tanstack/react-query";
import { LocateFixed } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import { api, ask } from "../data/api/client.ts";
import { Button } from "../kit/button.tsx";
import { Note } from "../kit/note.tsx";
import { Loading } from "../kit/states.tsx";
import { messageOf } from "../kit/toast.ts";
import { CourseList } from "./course-list.tsx";

const KM_A_MILE = 1.609;
const FRESH = 5 * 60_000;

const locate = (): Promise<GeolocationPosition> =>
  new Promise((resolve, reject) => {
    const refuse = ({ code, PERMISSION_DENIED }: GeolocationPositionError): void => {
      const problem =
        code === PERMISSION_DENIED
          ? t("Location is off for Dotcard. Search by name instead.")
          : t("Your phone can't tell where it is. Search by name instead.");
      reject(new Error(problem));
    };
    navigator.geolocation.getCurrentPosition(resolve, refuse, { maximumAge: FRESH, timeout: 10_000 });
  });

async function findNearby(): Promise<{ course: SavedCourse; km: number }[]> {
  const { latitude, longitude } = (await locate()).coords;
  // To about a kilometre: enough to find a course, and no more than the server needs to know.
  const query = { lat: latitude.toFixed(2), lon: longitude.toFixed(2) };
  return (await ask(api.courses.nearby.$get({ query }))).nearby;
}

function distance(km: number): string {
  const rounded = (length: number): string => (length < 1 ? "<1" : String(Math.round(length)));
  return /-(US|GB)$/.test(navigator.language) ? t`${rounded(km / KM_A_MILE)} mi` : t`${rounded(km)} km`;
}

/** Asks where the phone is only at a tap, or once the golfer has already allowed it. */
export function NearbyCourses({ onPick }: { onPick(course: SavedCourse): void }): ReactNode {
  const [allowed, setAllowed] = useState(false);
  useEffect(() => {
    navigator.permissions?.query({ name: "geolocation" }).then(
      ({ state }) => state === "granted" && setAllowed(true),
      () => {},
    );
  }, []);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["courses", "nearby"],
    queryFn: findNearby,
    enabled: allowed,
    staleTime: FRESH,
    retry: false,
  });

  if (data?.length === 0)
    return <Note>{t("No listed course is near you. Search by name, or type in the card.")}</Note>;
  if (data) {
    const aside = (_: SavedCourse, place: number): string => distance(data[place]?.km ?? 0);
    return (
      <CourseList
        title={t("Nearby")}
        courses={data.map(({ course }) => course)}
        aside={aside}
        onPick={onPick}
      />
    );
  }
  if (isFetching) return <Loading>{t("Looking around...")}</Loading>;
  return (
    <>
      {error && <Note>{messageOf(error)}</Note>}
      <Button variant="outline" onClick={() => refetch()}>
        <LocateFixed /> {t("Courses near me")}
      </Button>
    </>
  );
}

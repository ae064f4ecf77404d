/** The calendar date, as YYYY-MM-DD, of a moment in milliseconds. */
export type Calendar = (time: number) => string;

/** Throws a RangeError for a zone that is not one, such as "Mars". */
export function calendarIn(timeZone: string): Calendar {
  const format = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  return (time) => {
    const parts = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  };
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(calendarIn(name));
  } catch {
    return false;
  }
}

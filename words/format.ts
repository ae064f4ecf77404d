/** Numbers and money, as the reader's device writes them. */
import { memo } from "../golf/math.ts";
import { CURRENCIES, type Currency, type Unit } from "../golf/money/units.ts";

const numbers = memo(
  (style: Currency | "plain") =>
    new Intl.NumberFormat(undefined, {
      numberingSystem: "latn",
      ...(style === "plain"
        ? { useGrouping: "min2" }
        : {
            style: "currency",
            currency: style,
            trailingZeroDisplay: "stripIfInteger",
            // No other currency is written "R", so it needs no country to tell it apart.
            currencyDisplay: style === "ZAR" ? "narrowSymbol" : "symbol",
          }),
    }),
);

const written = (n: number, style: Currency | "plain"): string =>
  numbers(style)
    .format(n || 0)
    .replace("-", "−");

/** Every locale writes these alike, and a page's first `Intl.NumberFormat` is slow enough to be felt. */
const isSmallCount = (n: number): boolean => Number.isInteger(n) && n >= 0 && n < 1000;

/** A number with a true minus sign. */
export const numeral = (n: number): string => (isSmallCount(n) ? String(n) : written(n, "plain"));

const fractions = memo(
  (places: number) =>
    new Intl.NumberFormat(undefined, {
      numberingSystem: "latn",
      useGrouping: false,
      minimumFractionDigits: places,
      maximumFractionDigits: places,
    }),
);

/** "71.2", or "71,2" where that is the custom. Every field that takes a fraction reads both. */
export const decimals = (n: number, places: number): string =>
  fractions(places)
    .format(n || 0)
    .replace("-", "−");

/** "12.4", "8", or "+2" for better than scratch. */
export const formatHandicap = (tenths: number): string =>
  `${tenths < 0 ? "+" : ""}${decimals(Math.abs(tenths) / 10, tenths % 10 === 0 ? 0 : 1)}`;

/** "+3", "−2", "0". */
export const signed = (n: number): string => `${n > 0 ? "+" : ""}${numeral(n)}`;

/** "5" for dots, "$5" or "$1,250.50" for money. */
export const figure = (amount: number, unit: Unit): string =>
  unit === "dots" ? numeral(amount) : written(amount / 10 ** CURRENCIES[unit].decimals, unit);

/** "+5", "−$2.50". */
export const withSign = (amount: number, unit: Unit): string =>
  `${amount > 0 ? "+" : ""}${figure(amount, unit)}`;

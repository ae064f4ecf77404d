/** Where somebody likes to be paid, and links that open that app with the amount filled in. */
import * as z from "zod/mini";
import { decimal, type Sum } from "../../golf/money/units.ts";
import { t } from "../../words/translate.ts";
import { tidy } from "../text.ts";

/** `links` matches only a person's own page, and none of the service's. */
export const SERVICES = {
  venmo: {
    name: "Venmo",
    links:
      /^(?:www\.|account\.)?venmo\.com\/(?:u\/|(?!(?:u|code|pay|payment-link|account|signup|login|settings|business|about|story|qrcode|add)\/?$))@?([^/]+)\/?$/i,
    shape: /^[\w-]{2,30}$/,
    rule: t("A Venmo username has up to 30 letters, digits, hyphens and underscores"),
  },
  paypal: {
    name: "PayPal",
    links: /^(?:www\.)?paypal\.(?:me|com\/paypalme)\/(?!my(?:\/|$))@?([^/]+)(?:\/[\d.,]+[a-z]{0,3})?\/?$/i,
    shape: /^[a-z0-9]{1,20}$/i,
    rule: t("A PayPal.Me name has up to 20 letters and digits. It is not an email address"),
  },
  cashapp: {
    name: "Cash App",
    links: /^(?:www\.)?cash\.(?:app|me)\/(?:qr\/)?(?:[$£]|%24|%C2%A3)([^/]+)(?:\/[\d.,]+)?\/?$/i,
    shape: /^(?=.*[a-z])[\w-]{1,20}$/i,
    rule: t("A $cashtag has up to 20 characters, with at least one letter"),
  },
} as const;

export type Service = keyof typeof SERVICES;

/** Takes a handle bare, with its @ or $, or as a pasted link. Empty means none. */
function handleAt(service: Service): z.ZodMiniOptional<z.ZodMiniString<string>> {
  const { name, links, shape, rule } = SERVICES[service];
  const bare = (text: string): string => {
    const typed = tidy(text);
    const page = typed.replace(/^https?:\/\//i, "").split(/[?#]/)[0] ?? "";
    return links.exec(page)?.[1] ?? typed.replace(/^(?:[@$£]|%24)/, "");
  };
  return z.optional(
    z.string(rule).check(
      z.overwrite(bare),
      z.refine(
        (handle) => !handle.includes("/"),
        t`That link does not name you. Type your ${name} name instead`,
      ),
      z.refine((handle) => handle === "" || shape.test(handle), rule),
    ),
  );
}

export const handles = z.object({
  venmo: handleAt("venmo"),
  paypal: handleAt("paypal"),
  cashapp: handleAt("cashapp"),
});

export type Handles = z.infer<typeof handles>;

/** The currencies here that PayPal does not take. */
const NOT_ON_PAYPAL = ["ZAR", "KRW"];

/** Venmo's and Cash App's links cannot name a currency, so they are offered only for US dollars. */
export function payLinks(
  { venmo, paypal, cashapp }: Handles,
  { unit, amount }: Sum,
): { name: string; url: string }[] {
  if (unit === "dots") return [];
  const sum = decimal(amount, unit);
  const urls = {
    venmo: unit === "USD" && venmo && `https://venmo.com/${venmo}?txn=pay&amount=${sum}&note=Golf`,
    paypal: !NOT_ON_PAYPAL.includes(unit) && paypal && `https://paypal.me/${paypal}/${sum}${unit}`,
    cashapp: unit === "USD" && cashapp && `https://cash.app/$${cashapp}/${sum}`,
  };
  return Object.entries(urls).flatMap(([service, url]) =>
    url ? { name: SERVICES[service as Service].name, url } : [],
  );
}

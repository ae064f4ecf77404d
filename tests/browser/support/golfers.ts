import { type Browser, expect, type Locator, type Page, test } from "@playwright/test";
import { newLongId, newShortId } from "../../../protocol/ids.ts";

export const PASSWORD = "a long enough password";

const randomByte = () => Math.floor(Math.random() * 256);

const owners = new WeakMap<object, string>();

/** Playwright keeps a browser for many tests, and closes only the contexts that it made itself. */
async function putAwayEarlierPhones(browser: Browser) {
  const earlier = browser
    .contexts()
    .filter((context) => owners.has(context) && owners.get(context) !== test.info().testId);
  await Promise.all(earlier.map((context) => context.close()));
}

/** Home asks for a hundred files at low priority, in case the signal goes. That costs as much as drawing it. */
function declineLowPriority() {
  const send = window.fetch;
  window.fetch = (url, options) =>
    options?.priority === "low" ? Promise.reject(new TypeError("Declined")) : send(url, options);
}

/**
 * Another phone. It has an address of its own, so that tests do not share a rate limit. Its browser fetches nothing ahead
 * for Home, unless the test asks for `fetchAhead` or allows the service worker.
 */
export async function newPhone(browser: Browser, { fetchAhead = false, ...options } = {}) {
  await putAwayEarlierPhones(browser);
  const address = `10.${randomByte()}.${randomByte()}.${randomByte()}`;
  const context = await browser.newContext({ extraHTTPHeaders: { "cf-connecting-ip": address }, ...options });
  owners.set(context, test.info().testId);
  if (!fetchAhead && options.serviceWorkers !== "allow") await context.addInitScript(declineLowPriority);
  return context.newPage();
}

/**
 * workerd closes a connection that has been idle for five seconds, whatever its headers asked, and a request sent at
 * that instant is reset unread. A browser sends it again, and so must any request that Playwright makes.
 */
export const RESEND_IF_RESET = { maxRetries: 2 };

/** Makes a request with this phone's cookies. A busy `wrangler dev` sometimes asks for a request again. */
export async function fetchAs(phone: Pick<Page, "request">, url: string, options = {}) {
  const send = () => phone.request.fetch(url, { ...options, ...RESEND_IF_RESET });
  let response = await send();
  while (response.headers()["retry-after"] === "0") response = await send();
  await expect(response).toBeOK();
  return response;
}

export const call = async (page: Page, method: string, path: string, data?: object) =>
  (await fetchAs(page, path, { method, data })).json();

/** Signs up through the API, for tests that are not about signing up. `handicap` is in tenths. */
export async function signUp(page: Page, name: string, handicap: number | null = null) {
  const username = `${name}_${newShortId().slice(0, 4)}`;
  const email = `${newLongId()}@example.com`;
  const data = { name: username, username, email, password: PASSWORD };
  await call(page, "POST", "/api/auth/sign-up/email", data);
  const { me } = await call(page, "PATCH", "/api/me", { displayName: name, handicap });
  return { page, id: me.id, name, username, email };
}

export async function newGolfer(
  browser: Browser,
  name: string,
  handicap: number | null = null,
  options = {},
) {
  return signUp(await newPhone(browser, options), name, handicap);
}

export const toastOn = (page: Page, text: string) => page.locator("[data-sonner-toast]", { hasText: text });

/** The controls under a toast, once it has come to rest. */
export const coveredBy = (toast: Locator) =>
  toast.evaluate(async (element) => {
    await Promise.allSettled(element.getAnimations().map(({ finished }) => finished));
    const over = element.getBoundingClientRect();
    return [...document.querySelectorAll(":is(header, main) :is(a, button, input)")]
      .filter((control) => {
        const { top, right, bottom, left } = control.getBoundingClientRect();
        return top < over.bottom && bottom > over.top && left < over.right && right > over.left;
      })
      .map((control) => control.outerHTML);
  });

import { t } from "./translate.ts";

/** An error, with the id under which the site's owner can find it in the log. */
export const withReference = (message: string, requestId: string): string =>
  t`${message} (Reference: ${requestId})`;

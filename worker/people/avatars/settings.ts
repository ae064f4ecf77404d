import { t } from "../../../words/translate.ts";
import { fail } from "../../http/errors.ts";

export interface AvatarSettings {
  AVATARS: R2Bucket;
  AI?: Ai;
  /** `workers-ai`, `openai` or `illustrator`. */
  AVATAR_PROVIDER?: string;
  AVATAR_USER_QUOTA?: string | number;
  AVATAR_SITE_QUOTA?: string | number;
  AVATAR_TIMEOUT_MS?: string | number;
  IMAGE_API_URL?: string;
  IMAGE_API_KEY?: string;
  IMAGE_API_MODEL?: string;
}

const DEFAULTS = { AVATAR_USER_QUOTA: 10, AVATAR_SITE_QUOTA: 150, AVATAR_TIMEOUT_MS: 60_000 };

export const misconfigured = (reason: string): never =>
  fail(503, "misconfigured", t`The character builder is not set up: ${reason}`);

export function numberOf(env: AvatarSettings, name: keyof typeof DEFAULTS): number {
  const text = String(env[name] ?? "").trim();
  if (!text) return DEFAULTS[name];
  return /^\d{1,9}$/.test(text) ? Number(text) : misconfigured(`${name} must be a whole number`);
}

/** Judges a picture by its bytes, whatever its sender calls it. */
import { imageMeta } from "image-meta";
import { AVATAR, NOT_AN_IMAGE, TOO_LARGE } from "../../../protocol/accounts/avatars.ts";
import { t } from "../../../words/translate.ts";
import { fail } from "../../http/errors.ts";
import { type PictureType, withoutMetadata } from "./metadata.ts";

export interface Picture {
  bytes: Uint8Array;
  type: string;
}

/** Only what every browser shows, and nothing that can carry a script. */
const SIGNATURES: Record<PictureType, RegExp> = {
  "image/jpeg": /^ffd8ff/,
  "image/png": /^89504e470d0a1a0a/,
  "image/gif": /^474946383[79]61/,
  "image/webp": /^52494646.{8}57454250/,
};

export const PICTURE_TYPES = Object.keys(SIGNATURES) as PictureType[];

const DATA_URL = /^\s*data:image\/[^,]{0,100};base64,/i;

/** The older form of avatar is a data URL inside an SVG one. */
const WRAPPINGS = 2;

/** The largest picture, wrapped as often as it may be, with room for line breaks. */
export const LARGEST_BODY = Math.ceil(AVATAR.bytes * (4 / 3) ** WRAPPINGS * 1.05);

const notAnImage = (): never => fail(415, "not-an-image", t`${NOT_AN_IMAGE}: JPEG, PNG, WebP or GIF`);

const damaged = (): never => fail(415, "not-an-image", t("That image is damaged. Please try another"));

export const tooLarge = (): never => fail(413, "too-large", TOO_LARGE);

export function typeOf(bytes: Uint8Array): PictureType | undefined {
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return PICTURE_TYPES.find((type) => SIGNATURES[type].test(start));
}

/** Undefined if the text is not base64. */
export function fromBase64(text: string): Uint8Array | undefined {
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  } catch {
    return undefined;
  }
}

function unwrap(bytes: Uint8Array, wrappings: number): Uint8Array {
  const decoder = new TextDecoder();
  if (wrappings === 0 || !DATA_URL.test(decoder.decode(bytes.subarray(0, 256)))) return bytes;
  const inner = fromBase64(decoder.decode(bytes).replace(DATA_URL, ""));
  return unwrap(inner ?? fail(400, "invalid", t("The data URL is not valid base64")), wrappings - 1);
}

function longestSide(bytes: Uint8Array): number | undefined {
  try {
    const { width, height } = imageMeta(bytes);
    return width > 0 && height > 0 ? Math.max(width, height) : undefined;
  } catch {
    return undefined;
  }
}

/** Takes the picture itself, or a data URL of it. */
export function readPicture(body: Uint8Array): Picture {
  const bytes = unwrap(body, WRAPPINGS);
  if (bytes.length > AVATAR.bytes) tooLarge();
  const type = typeOf(bytes) ?? notAnImage();
  const clean = withoutMetadata(bytes, type) ?? damaged();
  if ((longestSide(bytes) ?? damaged()) > AVATAR.longestSide)
    fail(413, "too-large", t`Please upload an image at most ${AVATAR.longestSide} pixels a side`);
  return { bytes: clean, type };
}

import { AVATAR, NOT_AN_IMAGE, TOO_LARGE } from "../../../protocol/accounts/avatars.ts";
import { t } from "../../../words/translate.ts";
import { readImage } from "./canvas.ts";

export interface Photo {
  image: HTMLCanvasElement;
  preview: string;
  /** Tells two choices of one file apart. */
  id: string;
}

const UNREADABLE = t("It may be damaged, or in a format that this browser lacks. Try a JPEG or PNG.");

/** Opens a chosen file and shrinks it, or says why not. A picture that has lost its extension opens too. */
export async function openPhoto(file: File): Promise<Photo | string> {
  const namedAsImage = file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);
  const url = URL.createObjectURL(file);
  try {
    const image = await readImage(url);
    return { id: url, image, preview: image.toDataURL("image/jpeg", 0.8) };
  } catch {
    if (namedAsImage && file.size > AVATAR.bytes) return t`File too large. ${TOO_LARGE}`;
    const why = namedAsImage ? `${NOT_AN_IMAGE}. ${UNREADABLE}` : NOT_AN_IMAGE;
    return t`Invalid file type. ${why}`;
  } finally {
    URL.revokeObjectURL(url);
  }
}

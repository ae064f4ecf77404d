/** Pictures are redrawn before they leave the phone. A canvas keeps only pixels, so a photo's location stays behind. */

import { AVATAR } from "../../../protocol/accounts/avatars.ts";
import { t } from "../../../words/translate.ts";

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Enough to zoom in on one face of a foursome, and small enough for an old phone's memory. */
const WORKING_SIDE = 2048;

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error(t("This browser cannot edit pictures."));
  // JPEG has no transparency, and would turn it black.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  return pen;
}

/** An image element turns a sideways photo upright, as its orientation tag asks. */
export async function readImage(url: string): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(1, WORKING_SIDE / Math.max(width, height));
  const pen = blankCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}

function middleOf({ width, height }: HTMLCanvasElement): Area {
  const side = Math.min(width, height);
  return { x: (width - side) / 2, y: (height - side) / 2, width: side, height: side };
}

/** A JPEG, because Safari's canvas cannot write WebP. */
export function cutSquare(image: HTMLCanvasElement, area: Area = middleOf(image)): Promise<Blob> {
  const pen = blankCanvas(AVATAR.side, AVATAR.side);
  pen.drawImage(image, area.x, area.y, area.width, area.height, 0, 0, AVATAR.side, AVATAR.side);
  return new Promise((resolve, reject) => {
    const done = (blob: Blob | null): void =>
      blob ? resolve(blob) : reject(new Error(t("The picture could not be prepared.")));
    pen.canvas.toBlob(done, "image/jpeg", 0.9);
  });
}

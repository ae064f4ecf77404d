import "react-easy-crop/react-easy-crop.css";
import { ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import EasyCrop from "react-easy-crop";
import { t } from "../../../words/translate.ts";
import type { Area } from "./canvas.ts";

const MAX_ZOOM = 5;

interface Props {
  url: string;
  /** Where the crop was left, if this photo has been shown before. */
  start: Area | undefined;
  onCrop(area: Area): void;
}

export function Cropper({ url, start, onCrop }: Props): ReactNode {
  const [initial] = useState(start);
  const [position, setPosition] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  return (
    <div className="flex flex-col gap-1">
      <div className="relative mx-auto aspect-square w-full max-w-[42dvh] overflow-hidden rounded-2xl bg-ink">
        <EasyCrop
          image={url}
          aspect={1}
          cropShape="round"
          objectFit="cover"
          showGrid={false}
          initialCroppedAreaPixels={initial}
          crop={position}
          zoom={zoom}
          maxZoom={MAX_ZOOM}
          keyboardStep={8}
          onCropChange={setPosition}
          onZoomChange={setZoom}
          onCropAreaChange={(_, pixels) => onCrop(pixels)}
          cropperProps={{ role: "group", "aria-label": t("Crop. The arrow keys move the photo.") }}
          disableAutomaticStylesInjection
        />
      </div>
      <div className="flex items-center gap-3 px-2 text-muted-foreground">
        <ZoomOut aria-hidden className="size-5" />
        <input
          type="range"
          aria-label={t("Zoom")}
          min={1}
          max={MAX_ZOOM}
          step={0.05}
          value={zoom}
          onChange={(event) => setZoom(event.target.valueAsNumber)}
          className="h-11 min-w-0 flex-1 accent-primary"
        />
        <ZoomIn aria-hidden className="size-5" />
      </div>
      <p className="text-center text-sm text-muted-foreground">{t("Drag and pinch to fit the circle.")}</p>
    </div>
  );
}

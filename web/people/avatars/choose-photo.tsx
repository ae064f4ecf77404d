import { ImageUp } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Fault } from "../../kit/field.tsx";
import { openPhoto, type Photo } from "./photo.ts";

export function ChoosePhoto({
  again,
  onChosen,
}: {
  again: boolean;
  onChosen(photo: Photo): void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  async function open({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    // Or choosing the same file a second time would do nothing.
    target.value = "";
    const photo = file && (await openPhoto(file));
    setProblem(typeof photo === "string" ? photo : undefined);
    if (typeof photo === "object") onChosen(photo);
  }
  return (
    <>
      <input ref={input} type="file" accept="image/*" hidden onChange={open} />
      <Button variant={again ? "outline" : "primary"} onClick={() => input.current?.click()}>
        <ImageUp /> {t("Choose Photo")}
      </Button>
      {problem && <Fault>{problem}</Fault>}
    </>
  );
}

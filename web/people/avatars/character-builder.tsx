import { LoaderCircle, RefreshCw, Sparkles, UserRound } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { count } from "#language/grammar.ts";
import { AVATAR, type Builder } from "../../../protocol/accounts/avatars.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Labelled, Textarea } from "../../kit/field.tsx";
import { Hint } from "../../kit/note.tsx";
import { Presets } from "./presets.tsx";
import type { Character } from "./use-character.ts";

const TIPS = [
  t("Give an age, hair and skin tone."),
  t("Pick a cap, visor, bucket hat, flat cap, straw hat or beanie."),
  t("Put a colour before each thing: “red cap, navy striped polo”."),
  t("Add glasses, a beard, freckles or a wink."),
];

function sourceOf({ drawn, credits }: Builder): string {
  if (drawn) return t("Drawn by Dotcard's illustrator, not AI.");
  return t`Made by AI. ${count(credits ?? 0, "credit")} left today.`;
}

function Preview({ character }: { character: Character }): ReactNode {
  const { builder, generating, imageUrl, regenerate } = character;
  return (
    <div className="flex flex-wrap items-center justify-center gap-4">
      <div className="relative grid size-32 shrink-0 place-items-center overflow-hidden rounded-full bg-accent text-accent-foreground">
        {imageUrl ? (
          <img src={imageUrl} alt={t("Your character")} className="size-full object-cover" />
        ) : (
          <UserRound aria-hidden className="size-14" />
        )}
        {generating && (
          <div className="absolute inset-0 grid place-items-center bg-accent/85">
            <LoaderCircle aria-hidden className="size-10 motion-safe:animate-spin" />
          </div>
        )}
      </div>
      <div className="flex min-w-0 flex-[1_1_8rem] flex-col items-start gap-2">
        <p role="status" className="font-semibold leading-tight">
          {generating
            ? t("Generating your character...")
            : imageUrl
              ? t("Here's your golfer")
              : t("Choose a preset or describe your character")}
        </p>
        <Hint>{generating ? t("This may take 10-20 seconds") : builder && sourceOf(builder)}</Hint>
        {imageUrl && (
          <Button variant="outline" size="small" disabled={generating} onClick={regenerate}>
            <RefreshCw /> {t("Regenerate")}
          </Button>
        )}
      </div>
    </div>
  );
}

export function CharacterBuilder({ character }: { character: Character }): ReactNode {
  const { builder, description, describe, generating } = character;
  const preview = useRef<HTMLDivElement>(null);
  function generate(prompt: string): void {
    describe(prompt);
    character.generate(prompt);
    preview.current?.scrollIntoView({ block: "nearest" });
  }
  return (
    <>
      <div ref={preview} className="scroll-mt-20">
        <Preview character={character} />
      </div>
      <Presets description={description} disabled={generating} onPick={generate} />
      <Labelled label={t("Or describe your character")} error={character.fault}>
        {(control) => (
          <Textarea
            {...control}
            name="description"
            rows={3}
            maxLength={AVATAR.description}
            placeholder={t("A woman in her 30s with a blonde ponytail, a white visor and a teal polo")}
            value={description}
            onChange={(event) => describe(event.target.value)}
          />
        )}
      </Labelled>
      <Button
        variant="soft"
        disabled={generating || !description.trim()}
        onClick={() => generate(description)}
      >
        <Sparkles /> {t("Generate Character")}
      </Button>
      <section className="text-sm">
        <h3 className="font-semibold">{t("Tips")}</h3>
        <ul className="list-disc pl-5 text-muted-foreground">
          {TIPS.map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      </section>
      {builder?.drawn && (
        <p className="text-xs text-muted-foreground">{t("Faces and hair: Avataaars, by Pablo Stanley.")}</p>
      )}
    </>
  );
}

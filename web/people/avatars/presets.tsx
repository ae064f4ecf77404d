import type { ReactNode } from "react";
import { PRESETS } from "../../../protocol/accounts/avatars.ts";
import { t } from "../../../words/translate.ts";
import { Avatar } from "../../kit/avatar.tsx";

const SHOWN = 60;

interface Props {
  description: string;
  disabled: boolean;
  onPick(prompt: string): void;
}

export function Presets({ description, disabled, onPick }: Props): ReactNode {
  return (
    <fieldset disabled={disabled} className="min-w-0">
      <legend className="pb-1 text-sm font-semibold">{t("Quick Start Presets")}</legend>
      <div className="tiles-8.5 gap-2">
        {PRESETS.map(({ id, name, prompt }) => (
          <button
            key={id}
            type="button"
            aria-pressed={prompt === description}
            onClick={() => onPick(prompt)}
            className="flex flex-col items-center gap-0.5 rounded-xl border border-input bg-card p-2.5 disabled:opacity-45 aria-pressed:border-primary aria-pressed:ring-1 aria-pressed:ring-primary"
          >
            <Avatar name={name} url={`/api/characters/presets/${id}`} className="size-20" />
            <span className="text-sm font-semibold">{name}</span>
            <span className="text-xs text-muted-foreground">{prompt.slice(0, SHOWN)}...</span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { LIMITS } from "../../protocol/limits.ts";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { Field } from "../kit/field.tsx";
import { Hint } from "../kit/note.tsx";
import { blankTee, type TeeDraft } from "./draft.ts";

const FIELDS = [
  { field: "name", label: t("Name"), inputMode: "text", maxLength: LIMITS.name, width: "flex-[9_1_4rem]" },
  { field: "rating", label: t("Rating"), inputMode: "decimal", maxLength: 5, width: "flex-[1_1_3.5rem]" },
  { field: "slope", label: t("Slope"), inputMode: "numeric", maxLength: 3, width: "flex-[1_1_3.25rem]" },
  { field: "par", label: t("Par"), inputMode: "numeric", maxLength: 2, width: "flex-[1_1_2.5rem]" },
] as const;

export function TeeRow(props: {
  tee: TeeDraft;
  title: string;
  onChange(tee: TeeDraft): void;
  children?: ReactNode;
}): ReactNode {
  const { tee, title, onChange, children } = props;
  return (
    <div className="flex flex-wrap items-end gap-1">
      {FIELDS.map(({ field, label, width, ...input }) => (
        <Field
          key={field}
          label={label}
          aria-label={t`${label} of ${title}`}
          autoComplete="off"
          value={tee[field]}
          onChange={({ target }) => onChange({ ...tee, [field]: target.value })}
          className={`${width} [&_input]:px-2`}
          {...input}
        />
      ))}
      {children}
    </div>
  );
}

function ownParsLabel(tee: TeeDraft): string {
  const name = tee.name.trim();
  if (tee.card) return name ? t`See ${name}'s own pars` : t("See this tee's own pars");
  return name ? t`Give ${name} its own pars` : t("Give this tee its own pars");
}

interface Props {
  tees: TeeDraft[];
  onChange(tees: TeeDraft[]): void;
  onOwnCard(tee: TeeDraft): void;
}

export function TeeFields({ tees, onChange, onOwnCard }: Props): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      {tees.map((tee, at) => (
        <div key={tee.id}>
          <TeeRow tee={tee} title={t`tee ${at + 1}`} onChange={(changed) => onChange(tees.with(at, changed))}>
            <Button
              variant="ghost"
              size="icon"
              aria-label={t`Remove tee ${at + 1}`}
              onClick={() => onChange(tees.toSpliced(at, 1))}
            >
              <X />
            </Button>
          </TeeRow>
          <Button variant="link" size="small" className="px-0" onClick={() => onOwnCard(tee)}>
            {ownParsLabel(tee)}
          </Button>
        </div>
      ))}
      {tees.length < LIMITS.tees && (
        <Button variant="outline" onClick={() => onChange([...tees, blankTee()])}>
          <Plus /> {t("Add a tee")}
        </Button>
      )}
      <Hint>
        {t(
          "The card prints a rating and slope beside each tee, such as 71.2 / 128. A nine's rating works too. A tee can have its own pars and hole handicaps, as women's often do.",
        )}
      </Hint>
    </div>
  );
}

import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Input } from "./field.tsx";

export const isFound = (name: string, sought: string): boolean =>
  name.toLowerCase().includes(sought.trim().toLowerCase());

interface Props {
  label: string;
  sought: string;
  /** Whether any name was. */
  found: boolean;
  onChange(sought: string): void;
}

/** Goes above a list in which a name is quicker found than scrolled to. */
export function NameSearch({ label, sought, found, onChange }: Props): ReactNode {
  return (
    <>
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        value={sought}
        onChange={({ target }) => onChange(target.value)}
      />
      {!found && <p className="p-1">{t("Nobody has that name.")}</p>}
    </>
  );
}

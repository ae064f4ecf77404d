import { type ReactNode, useState } from "react";
import type { Tab, TabPerson } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { api } from "../data/api/client.ts";
import { Button } from "../kit/button.tsx";
import { Labelled, Select } from "../kit/field.tsx";
import { Fold } from "../kit/fold.tsx";
import { rich } from "../kit/rich.ts";
import { whichOne } from "./namesakes.ts";
import { useChange } from "./use-change.ts";

/** Brings somebody else on the tab into this row, or parts them again. */
export function Spellings({ tab, person }: { tab: Tab; person: TabPerson }): ReactNode {
  const { make, busy } = useChange();
  const [name, setName] = useState("");
  // An account heads its row, so that its own name and ways of being paid are the ones shown.
  const others = tab.people.filter(({ id, user }) => id !== person.id && (person.user || !user));
  if (others.length + person.spellings.length === 0) return null;
  const merge = (): void =>
    make(
      () => api.tab.spellings.$put({ json: { name, into: person.id } }),
      () => setName(""),
    );
  return (
    <Fold
      title={t("Other spellings")}
      startOpen={person.spellings.length > 0 || !person.keeper}
      className="-my-2"
    >
      {person.spellings.map(({ id, name, claimed }) => (
        <p key={id} className="flex items-center justify-between gap-2">
          {claimed ? (
            <span className="min-w-0 text-muted-foreground">
              {rich`${<bdi className="text-foreground">{name}</bdi>}, claimed with your link`}
            </span>
          ) : (
            <bdi className="min-w-0">{name}</bdi>
          )}
          <Button
            variant="outline"
            size="small"
            className="shrink-0"
            aria-label={claimed ? t`Take back ${name}` : t`Separate ${name}`}
            disabled={busy}
            onClick={() =>
              make(() => api.tab[claimed ? "claims" : "spellings"].$delete({ query: { name: id } }))
            }
          >
            {claimed ? t("Take back") : t("Separate")}
          </Button>
        </p>
      ))}
      {others.length > 0 && (
        <>
          <Labelled
            label={t("The same person as")}
            hint={t("Their rounds and payments, past and future, come under this name.")}
          >
            {(control) => (
              <Select {...control} value={name} onChange={({ target }) => setName(target.value)}>
                <option value="">{t("Choose a name")}</option>
                {others
                  .toSorted((a, b) => a.name.localeCompare(b.name))
                  .map((other) => (
                    <option key={other.id} value={other.id}>
                      {[other.name, whichOne(tab, other)].filter(Boolean).join(": ")}
                    </option>
                  ))}
              </Select>
            )}
          </Labelled>
          <Button variant="soft" disabled={busy || !name} onClick={merge}>
            {t("Merge")}
          </Button>
        </>
      )}
    </Fold>
  );
}

/** Where people are paid. */

import { type ReactNode, useState } from "react";
import { list } from "#language/grammar.ts";
import { parse } from "../../protocol/parse.ts";
import {
  type Handles,
  handles as handlesSchema,
  SERVICES,
  type Service,
} from "../../protocol/tab/handles.ts";
import { t } from "../../words/translate.ts";
import { api } from "../data/api/client.ts";
import { Button } from "../kit/button.tsx";
import { Card } from "../kit/card.tsx";
import { useDraft } from "../kit/draft.ts";
import { Field } from "../kit/field.tsx";
import { Fold } from "../kit/fold.tsx";
import { toast } from "../kit/toast.ts";
import { useChange } from "./use-change.ts";

const LABELS: Record<Service, string> = {
  venmo: t("Venmo username"),
  paypal: t("PayPal.Me name"),
  cashapp: t("Cash App $cashtag"),
};
const ALL = Object.keys(LABELS) as Service[];

export function HandleFields({
  handles,
  onChange,
}: {
  handles: Handles;
  onChange(handles: Handles): void;
}): ReactNode {
  const [editing, setEditing] = useState<Service>();
  return ALL.map((service) => (
    <Field
      key={service}
      label={LABELS[service]}
      autoCapitalize="none"
      autoCorrect="off"
      autoComplete="off"
      maxLength={120}
      value={handles[service] ?? ""}
      error={editing === service ? undefined : parse(handlesSchema, { [service]: handles[service] }).problem}
      onFocus={() => setEditing(service)}
      onBlur={() => setEditing(undefined)}
      onChange={({ target }) => onChange({ ...handles, [service]: target.value })}
    />
  ));
}

export function MyHandles({ saved }: { saved: Handles }): ReactNode {
  const { make, busy } = useChange();
  const [typed, setTyped] = useDraft<Handles>("handles");
  const names = ALL.filter((service) => saved[service]).map((service) => SERVICES[service].name);
  const done = (): void => {
    setTyped(undefined);
    toast({ title: t("Saved") });
  };
  return (
    <Card className="py-1.5">
      <Fold
        startOpen={typed !== undefined}
        title={names.length > 0 ? t`Paid by ${list(names)}` : t("How you get paid")}
      >
        <p className="text-sm text-muted-foreground">
          {t("Those who owe you get a button that opens the app with the amount filled in.")}
        </p>
        <HandleFields handles={typed ?? saved} onChange={setTyped} />
        <Button
          disabled={busy || !typed}
          onClick={() => make(() => api.tab.handles.$put({ json: typed ?? saved }), done)}
        >
          {t("Save")}
        </Button>
      </Fold>
    </Card>
  );
}

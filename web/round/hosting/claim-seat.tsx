import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { isCode } from "../../../protocol/round/code.ts";
import { sameName } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { Button } from "../../kit/button.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { Input } from "../../kit/field.tsx";
import { Fold } from "../../kit/fold.tsx";
import { pathOf } from "../../kit/paths.ts";
import { useNavigate } from "../../kit/router.tsx";
import { messageOf, toastError } from "../../kit/toast.ts";

/** More names than this are searched, so that the way to join is never pushed far down the page. */
const NAMES_SHOWN = 12;

const wordsOf = (name: string): string[] =>
  name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** The names that have a word beginning as one of these does. */
const resembling = <Place extends { name: string }>(places: Place[], text: string): Place[] =>
  places.filter(({ name }) =>
    wordsOf(name).some((word) => wordsOf(text).some((start) => word.startsWith(start))),
  );

/** "Ed" and "Eddie Wu" are alike, whichever is on the card. */
const areAlike = (one: string, other: string): boolean =>
  resembling([{ name: one }], other).length + resembling([{ name: other }], one).length > 0;

interface Props {
  code: string;
  myName: string;
  /** Set when joining has been refused, which a seat in my name would explain. */
  turnedAway: boolean;
}

/** Lets somebody who is on the card by name, or was a guest in another browser, take that seat. */
export function ClaimSeat({ code, myName, turnedAway }: Props): ReactNode {
  const me = useMe();
  const navigate = useNavigate();
  const [sought, setSought] = useState("");
  const [asking, setAsking] = useState<{ seat: string; name: string }>();
  // A failure shows nothing: Join Game is the one that explains a wrong code.
  const { data } = useQuery({
    queryKey: ["names", code, me?.id],
    queryFn: () => ask(api.join.names.$post({ json: { code } })),
    enabled: me !== null && isCode(code),
    staleTime: 10_000,
    gcTime: 0,
  });
  const claim = useMutation({
    mutationFn: (seat: string) => ask(api.join.claim.$post({ json: { code, seat } })),
    onSuccess: ({ id, status }) =>
      navigate(pathOf({ id, status, shared: true, hosting: false }), { replace: true }),
    onError: (error) => toastError(t("That seat can't be taken"), messageOf(error)),
  });

  const names = data?.names ?? [];
  const namesake = names.find(({ name }) => turnedAway && sameName(name, myName));
  useEffect(() => setAsking(namesake), [namesake]);
  // Most guests are in their seats already, so their names stay out of a newcomer's way.
  const likely = names.filter(({ name, guest }) => !guest || sameName(name, myName));
  const guests = names.filter((name) => !likely.includes(name));
  const isLong = likely.length > NAMES_SHOWN;
  // A slip of the thumb would take somebody else's bets, so only the one name that is like mine goes unasked.
  const alike = names.filter(({ name }) => areAlike(name, myName));
  const isPlainlyMine = (seat: string): boolean => alike.length === 1 && alike[0]?.seat === seat;
  const buttons = (places: typeof names): ReactNode => (
    <div className="pairs gap-2">
      {places.map(({ seat, name }) => (
        <Button
          key={seat}
          variant="outline"
          className="min-w-0 px-2"
          disabled={claim.isPending}
          onClick={() => (isPlainlyMine(seat) ? claim.mutate(seat) : setAsking({ seat, name }))}
        >
          <span className="min-w-0">{name}</span>
        </Button>
      ))}
    </div>
  );

  return (
    <>
      {likely.length > 0 && (
        <fieldset className="min-w-0">
          <legend className="text-sm font-semibold">{t("Already on the card?")}</legend>
          <p className="pb-2 text-sm text-muted-foreground">
            {t("Tap your name to keep its scores and bets. If it is not here, join below.")}
          </p>
          {isLong && (
            <Input
              type="search"
              aria-label={t("Find your name")}
              placeholder={t("Find your name")}
              className="mb-2"
              value={sought}
              onChange={({ target }) => setSought(target.value)}
            />
          )}
          {buttons(
            isLong
              ? (sought ? resembling(likely, sought) : likely.filter((name) => alike.includes(name))).slice(
                  0,
                  NAMES_SHOWN,
                )
              : likely,
          )}
        </fieldset>
      )}
      {guests.length > 0 && <Fold title={t("Joined before, in another browser?")}>{buttons(guests)}</Fold>}
      {asking && (
        <Confirm
          title={t`Are you ${asking.name}?`}
          description={t("You take over this name, with its scores and bets.")}
          action={t("That's me")}
          onConfirm={() => claim.mutate(asking.seat)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}

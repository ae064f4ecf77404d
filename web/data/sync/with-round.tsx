import { type ReactNode, useEffect } from "react";
import { count } from "#language/grammar.ts";
import { longId } from "../../../protocol/ids.ts";
import { invitationPath } from "../../../protocol/round/code.ts";
import { t } from "../../../words/translate.ts";
import { afterPaint } from "../../kit/after-paint.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Page } from "../../kit/page.tsx";
import { useLocation, useNavigate, useSearchParams } from "../../kit/router.tsx";
import { Empty, Loading } from "../../kit/states.tsx";
import { releaseToast } from "../../kit/toast.ts";
import { updateNow } from "../offline/updates.ts";
import { useSession } from "../session/me.ts";
import { loginPath } from "../session/require-login.tsx";
import { type Play, usePlay } from "./play.ts";
import { UnsentScores } from "./refusals.tsx";
import { forgetRound, storeOf } from "./rounds.ts";
import type { RoundStore } from "./store.ts";

const NOT_LET_IN = t(
  "You were not let in under that name. Whoever typed it on the card can send you a link to it from their tab.",
);

interface Props {
  /** The page's title while there is no round to show. */
  title: string;
  children: (play: Play) => ReactNode;
}

/** Shows the round that `?round=` names, or says why it cannot and offers the way on. */
export function WithRound(props: Props): ReactNode {
  const id = useSearchParams()[0].get("round") ?? "";
  const { loading } = useSession();
  if (!longId.safeParse(id).success)
    return <NoRound title={props.title} text={t("This link doesn't name a round.")} />;
  return loading ? <Loading /> : <NamedRound key={id} store={storeOf(id)} {...props} />;
}

function NamedRound({ store, title, children }: Props & { store: RoundStore }): ReactNode {
  const play = usePlay(store);
  const isHere = play.confirmed !== undefined;
  useEffect(() => (isHere ? afterPaint(releaseToast) : undefined), [isHere]);
  if (play.link === "gone" && play.pending > 0) return <Stranded title={title} play={play} />;
  if (play.link !== "gone" && play.status === "discarded" && play.isHost)
    return <CalledOff title={title} play={play} />;
  if (play.link === "gone" && play.confirmed?.claiming) return <NoRound title={title} text={NOT_LET_IN} />;
  if (play.link === "gone" || play.status === "discarded") {
    return <NoRound title={title} text={t("This round was called off, or you are not in it.")} />;
  }
  return play.confirmed ? children(play) : <NotYetHere title={title} play={play} />;
}

function NotYetHere({ title, play }: { title: string; play: Play }): ReactNode {
  const { me } = useSession();
  const { pathname, search } = useLocation();
  return (
    <Page title={title}>
      {!me || play.link === "signed-out" ? (
        <Empty
          title={t("Log in to see this round")}
          text={t("Any scores that you entered are safe on this phone.")}
        >
          <ButtonLink to={loginPath(pathname + search)}>{t("Login")}</ButtonLink>
        </Empty>
      ) : play.link === "outdated" ? (
        <Empty
          title={t("Update to see this round")}
          text={t("This version of Dotcard is too old to fetch it.")}
        >
          <Button onClick={updateNow}>{t("Update")}</Button>
        </Empty>
      ) : (
        <Loading>
          {play.link === "offline" ? t("Waiting for signal to fetch this round...") : t("Loading...")}
        </Loading>
      )}
    </Page>
  );
}

/** Taken off the card, or not let in, with changes that the room never had. */
function Stranded({ title, play }: { title: string; play: Play }): ReactNode {
  const navigate = useNavigate();
  const discard = (): void => {
    navigate("/", { replace: true });
    forgetRound(play.id);
  };
  const lost = t`${count(play.pending, "change")} from this phone did not reach the card. The host can enter any scores for you. If you get on the card, open the round again to send what is waiting.`;
  const text = play.confirmed?.claiming ? `${NOT_LET_IN} ${lost}` : lost;
  return (
    <Page title={title}>
      <Empty title={t("You are not in this round")} text={text}>
        <ButtonLink to={invitationPath(play.confirmed?.code ?? "")}>{t("Join again")}</ButtonLink>
        <Button variant="destructive" onClick={discard}>
          {t("Delete from this phone")}
        </Button>
      </Empty>
      <UnsentScores play={play} />
    </Page>
  );
}

function CalledOff({ title, play }: { title: string; play: Play }): ReactNode {
  return (
    <Page title={title}>
      <Empty title={t("This round is off")} text={t("Nothing is owed on it.")}>
        <Button onClick={() => play.send({ type: "round.restore" })}>{t("Put it back on")}</Button>
      </Empty>
    </Page>
  );
}

function NoRound({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Page title={title}>
      <Empty title={t("Game Not Found")} text={text}>
        <ButtonLink to="/games">{t("Back to Games")}</ButtonLink>
      </Empty>
    </Page>
  );
}

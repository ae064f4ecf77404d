import { useRef, useState } from "react";
import type { TypedScore } from "../../../protocol/crews/events.ts";
import { t } from "../../../words/translate.ts";
import { ask } from "../../data/api/client.ts";
import { queryClient } from "../../data/api/queries.ts";
import { useDraft } from "../../kit/draft.ts";
import { messageOf, toastError } from "../../kit/toast.ts";
import { BOOKS } from "../../money/use-change.ts";
import { atMember, type EventProps, nameIn } from "../crew.ts";
import { eventApi } from "../queries.ts";
import { tellingUnsettled } from "./ending.tsx";
import { type Kind, readScore, writeScore } from "./typed-score.ts";

type ByMember = Partial<Record<string, string>>;

interface TypedScores {
  /** What is typed and not saved yet. */
  typed: ByMember;
  problems: ByMember;
  type(member: string, text: string): void;
  /** False if their box cannot be read, or did not reach the server. */
  save(member: string): Promise<boolean>;
}

async function send(props: EventProps, member: string, json: TypedScore | null): Promise<boolean> {
  const [route, param] = [eventApi.scores[":member"], atMember(props, member)];
  try {
    await ask(tellingUnsettled(props, json ? route.$put({ param, json }) : route.$delete({ param })));
    await queryClient.invalidateQueries({ queryKey: [BOOKS] });
    return true;
  } catch (error) {
    toastError(t`${nameIn(props.crew, member)}'s score was not saved`, messageOf(error));
    return false;
  }
}

export function useTypedScores(props: EventProps, kind: Kind): TypedScores {
  const { event } = props;
  const [typed, setTyped] = useDraft<ByMember>(`scores:${event.id}`, {});
  const [problems, setProblems] = useState<ByMember>({});
  const sending = useRef(new Map<string, { text: string; isSaved: Promise<boolean> }>()).current;

  async function save(member: string): Promise<boolean> {
    const [text, before] = [typed[member], sending.get(member)];
    if (text === undefined) return true;
    if (text === before?.text) return before.isSaved;
    const json = readScore(event, member, kind, text);
    setProblems((all) => ({ ...all, [member]: typeof json === "string" ? json : undefined }));
    if (typeof json === "string") return false;

    // A correction waits for what it corrects, so that it arrives last.
    const isSame = !before && text === writeScore(event, member, kind);
    const isSaved = Promise.resolve(before?.isSaved).then(() => isSame || send(props, member, json));
    sending.set(member, { text, isSaved });
    if (await isSaved) setTyped((all) => (all[member] === text ? { ...all, [member]: undefined } : all));
    if (sending.get(member)?.isSaved === isSaved) sending.delete(member);
    return isSaved;
  }

  return { typed, problems, save, type: (member, text) => setTyped((all) => ({ ...all, [member]: text })) };
}

import { useMutation } from "@tanstack/react-query";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { currentMe, setMe } from "../../data/session/me.ts";
import { messageOf, toast, toastError } from "../../kit/toast.ts";

interface Change {
  /** Left out to remove the avatar. */
  picture?: () => Promise<Blob>;
  notice: string;
}

async function send({ picture }: Change): Promise<{ me: Me }> {
  if (!picture) return ask(api.me.avatar.$delete());
  return ask(api.me.avatar.$put({}, { init: { body: await picture() } }));
}

export function useSaveAvatar(onSaved: () => void): { save(change: Change): void; saving: boolean } {
  const { mutate, isPending } = useMutation({
    mutationFn: send,
    onSuccess({ me: { id, avatarUrl } }, { notice }) {
      // On a slow line the profile may have been edited, or left, since this began.
      const me = currentMe();
      if (me?.id === id) setMe({ ...me, avatarUrl });
      toast({ title: notice });
      onSaved();
    },
    onError: (error) => toastError(t("Avatar not saved"), messageOf(error)),
  });
  return { save: mutate, saving: isPending };
}

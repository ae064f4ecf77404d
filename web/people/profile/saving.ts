import { useEffect, useState } from "react";
import type { ProfileEdit } from "../../../protocol/accounts/profile-edit.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { refreshMe, setMe } from "../../data/session/me.ts";

export async function saveProfile(edit: ProfileEdit): Promise<void> {
  setMe((await ask(api.me.$patch({ json: edit }))).me);
}

/** Fetches my profile as a screen opens, since the phone's copy may be old. Returns why it could not. */
export function useProfileRefresh(): Error | null {
  const [failure, setFailure] = useState<Error | null>(null);
  useEffect(() => {
    refreshMe().catch((error) => error instanceof ApiError && setFailure(error));
  }, []);
  return failure;
}

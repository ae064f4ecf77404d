import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import {
  HISTORY_LIMITS,
  HISTORY_VERSION,
  type HistoryExport,
  type ImportRequest,
  type PortableRound,
} from "../../protocol/history/history.ts";
import type { ImportOutcome, Overview, PastImport, PastRound } from "../../protocol/history/views.ts";
import { api, ask } from "../data/api/client.ts";
import { queryClient } from "../data/api/queries.ts";
import { type KeptQuery, useKeptQuery } from "../data/offline/kept-answers.ts";
import { useMe } from "../data/session/me.ts";
import { ownZone } from "../kit/time.ts";

const zone = ownZone();

export const useOverview = (): KeptQuery<Overview> =>
  useKeptQuery(["history", "overview"], () => ask(api.history.overview.$get({ query: { zone } })));

async function fetchRounds(before?: string): Promise<PastRound[]> {
  const query = { zone, before, limit: String(HISTORY_LIMITS.longPage) };
  const { rounds, next } = await ask(api.history.rounds.$get({ query }));
  return next ? [...rounds, ...(await fetchRounds(next))] : rounds;
}

/** All of them, newest first, so that they can be searched without signal. */
export const usePastRounds = (): KeptQuery<PastRound[]> => useKeptQuery(["history", "rounds"], fetchRounds);

export const usePastImports = (): UseQueryResult<PastImport[]> =>
  useQuery({
    queryKey: ["history", "imports", useMe()?.id],
    queryFn: async () => (await ask(api.history.imports.$get())).imports,
  });

export const fetchExport = (): Promise<HistoryExport> => ask(api.history.export.$get({ query: { zone } }));

async function refreshed<Answer>(change: Promise<Answer>): Promise<Answer> {
  const answer = await change;
  await queryClient.invalidateQueries({ queryKey: ["history"] });
  return answer;
}

export const importRounds = (request: Omit<ImportRequest, "version">): Promise<ImportOutcome> =>
  refreshed(
    ask(api.history.imports.$post({ query: { zone }, json: { version: HISTORY_VERSION, ...request } })),
  );

export const editRounds = (rounds: PortableRound[]): Promise<unknown> =>
  refreshed(ask(api.history.rounds.$put({ json: { version: HISTORY_VERSION, rounds } })));

export const removeImported = (ids: string[]): Promise<unknown> =>
  refreshed(ask(api.history.imports.$delete({ json: { ids } })));

export const removeImport = (id: string): Promise<unknown> =>
  refreshed(ask(api.history.imports[":id"].$delete({ param: { id } })));

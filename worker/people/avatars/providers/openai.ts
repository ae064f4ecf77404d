/** OpenAI's `POST /images/generations`, which other services offer too. */

import * as z from "zod/mini";
import { parseJson } from "../../../../protocol/parse.ts";
import { t } from "../../../../words/translate.ts";
import { broken, busy, outOfCredits, refused, timedOut } from "./failures.ts";
import { briefFor, dataUrlOf, type Provider } from "./provider.ts";

export interface ImageApi {
  url: string;
  key: string;
  model: string;
}

const reply = z.object({
  data: z.nullish(z.array(z.object({ b64_json: z.nullish(z.string()) }))),
  error: z.nullish(z.object({ code: z.optional(z.unknown()) })),
});

const UNPAID = ["insufficient_quota", "billing_hard_limit_reached"];
const REFUSED = ["moderation_blocked", "content_policy_violation"];

/** The GPT models always answer in base64, and refuse a request that asks them to. */
const formatFor = (model: string): object =>
  /gpt-image/.test(model) ? { output_format: "jpeg", quality: "low" } : { response_format: "b64_json" };

export const openAi = ({ url, key, model }: ImageApi): Provider => ({
  drawn: false,
  async portray(description, signal) {
    const { status, text } = await fetch(`${url.replace(/\/+$/, "")}/images/generations`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
      body: JSON.stringify({
        model,
        prompt: briefFor(description),
        n: 1,
        size: "1024x1024",
        ...formatFor(model),
      }),
      redirect: "manual",
      signal,
    })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch((error) => (signal.aborted ? timedOut() : broken(error)));

    const parsed = parseJson(reply, text);
    const body = parsed.problem === undefined ? parsed.value : undefined;
    const code = String(body?.error?.code);
    if (status === 402 || UNPAID.includes(code)) outOfCredits(t("when this site's owner tops them up"));
    if (status === 429) busy();
    if (REFUSED.includes(code)) refused();
    if (status !== 200 || !body || body.error) return broken(`${status} ${text.slice(0, 300)}`);
    return dataUrlOf(body.data?.[0]?.b64_json);
  },
});

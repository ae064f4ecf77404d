import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { type Builder, GENERATION_FAILED, NO_DESCRIPTION } from "../../../protocol/accounts/avatars.ts";
import { t } from "../../../words/translate.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { useDraft } from "../../kit/draft.ts";
import { toast, toastError } from "../../kit/toast.ts";
import { useFault } from "../../kit/use-fault.ts";

export interface Character {
  builder: Builder | undefined;
  description: string;
  describe(description: string): void;
  /** What stands beside the description, until it changes. */
  fault: string | undefined;
  blame(message: string): void;
  generating: boolean;
  /** The last one made. A failure leaves it in place. */
  imageUrl: string | undefined;
  generate(prompt: string): void;
  regenerate(): void;
}

const DRAWN_INSTEAD = t("The AI turned that down, so the illustrator drew it. It cost no credit.");

const reasonFor = (error: Error): string =>
  error instanceof ApiError && error.code !== "server" ? error.message : GENERATION_FAILED;

export function useCharacter(): Character {
  const [description, setDescription] = useDraft("character", "");
  const [imageUrl, setImageUrl] = useState<string>();
  const { errors, blame, clear } = useFault<"description">();
  const builder = useQuery({ queryKey: ["builder"], queryFn: () => ask(api.characters.$get()), gcTime: 0 });
  const generation = useMutation({
    mutationFn: (prompt: string) => ask(api.characters.$post({ json: { prompt } })),
    onSuccess(made) {
      setImageUrl(made.imageUrl);
      const instead = made.drawn && builder.data?.drawn === false;
      toast({
        title: t("Character generated!"),
        ...(instead ? { description: DRAWN_INSTEAD } : { brief: true }),
      });
    },
    onError: (error) => toastError(t("Generation failed"), reasonFor(error)),
    onSettled() {
      if (!builder.data?.drawn) void builder.refetch();
    },
  });
  const generate = (prompt: string): void =>
    prompt.trim()
      ? generation.mutate(prompt)
      : blame("description", t`Description required. ${NO_DESCRIPTION}.`);
  return {
    builder: generation.data?.drawn ? { drawn: true, credits: null } : builder.data,
    description,
    describe(text) {
      clear();
      setDescription(text);
    },
    fault: errors.description,
    blame: (message) => blame("description", message),
    generating: generation.isPending,
    imageUrl,
    generate,
    regenerate: () => generate(generation.variables ?? description),
  };
}

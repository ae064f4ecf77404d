import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { SharedCourse } from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import { api, ask } from "../data/api/client.ts";
import { queryClient } from "../data/api/queries.ts";
import { useMe } from "../data/session/me.ts";
import { Button } from "../kit/button.tsx";
import { Fold } from "../kit/fold.tsx";
import { messageOf, toast, toastError } from "../kit/toast.ts";

/** The cards that I have let others find, and the way to take one back. */
export function SharedCards(): ReactNode {
  const me = useMe();
  const { data } = useQuery({
    queryKey: ["courses", "shared", me?.id],
    queryFn: () => ask(api.courses.shared.$get()),
    enabled: me !== null,
    staleTime: 0,
  });
  const withdraw = useMutation({
    async mutationFn({ id }: SharedCourse) {
      await ask(api.courses[":id"].$delete({ param: { id } }));
      await queryClient.invalidateQueries({ queryKey: ["courses"] });
    },
    onSuccess: (_, { name }) => toast({ title: t`${name} is withdrawn` }),
    onError: (error) => toastError(t("That card is still listed"), messageOf(error)),
  });
  if (!data?.shared.length) return null;
  return (
    <Fold title={t`Cards you shared (${data.shared.length})`} className="text-sm">
      <p className="text-muted-foreground">
        {t("Nobody finds a card once it is withdrawn. Rounds and recent courses keep their copies.")}
      </p>
      <ul className="divide-y">
        {data.shared.map((course) => (
          <li key={course.id} className="flex flex-wrap items-center gap-2 py-1.5">
            <span className="min-w-0 flex-[1_1_8rem]">
              <b className="block">{course.name}</b> {course.city}
            </span>
            <Button
              variant="destructive"
              size="small"
              aria-label={t`Withdraw ${course.name}`}
              disabled={withdraw.isPending}
              onClick={() => withdraw.mutate(course)}
            >
              {t("Withdraw")}
            </Button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

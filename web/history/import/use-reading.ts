import { useEffect, useState } from "react";
import type { ReadOptions } from "../../../imports/scores/read.ts";
import { t } from "../../../words/translate.ts";
import type { Answer, Job } from "./jobs.ts";

const NO_READER = t("The reader did not load. Check your connection and choose the file again.");

/** Reads the files again whenever the options change. The last answer stays in view meanwhile. */
export function useReading<Reading>(
  start: () => Worker,
  files: File[],
  options: ReadOptions,
): Answer<Reading> & { busy: boolean } {
  const [last, setLast] = useState<Answer<Reading> & { options?: ReadOptions }>({});
  useEffect(() => {
    const worker = start();
    worker.onmessage = ({ data }: MessageEvent<Answer<Reading>>) => setLast({ ...data, options });
    worker.onerror = () => setLast({ problem: NO_READER, options });
    worker.postMessage({ files, options } satisfies Job<ReadOptions>);
    return () => worker.terminate();
  }, [start, files, options]);
  return { reading: last.reading, problem: last.problem, busy: last.options !== options };
}

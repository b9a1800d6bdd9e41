// A worker: it gets the library's code first, and then answers each request in turn.
import { GridglowError } from "../../job.js";
import type { Pointer } from "../../library.js";
import { EditorLibrary, withoutPlace } from "../calls.js";
import { Tasks } from "./tasks.js";

export interface Start {
  code: WebAssembly.Module;
  chance: number;
}

export interface Request {
  task: keyof Tasks;
  values: unknown[];
}

export type Reply =
  | { result: unknown }
  | { stage: string; fraction: number }
  /** After a fault that is not the figure's, the worker's memory cannot be trusted. */
  | { error: string; isFatal: boolean };

const PROGRESS_MILLISECONDS = 100;

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

/** The pixels in a result, which can be handed over without a copy. */
function buffersIn(result: unknown): Transferable[] {
  if (result instanceof ImageData) return [result.data.buffer];
  const { pixels, picture } = Object(result) as Record<string, unknown>;
  return pixels || picture ? buffersIn(pixels ?? picture) : [];
}

onmessage = ({ data: { code, chance } }: MessageEvent<Start>): void => {
  const library = new EditorLibrary(code);
  let reportedAt = 0;
  const progress = library.c.addFunction((_: Pointer, stage: Pointer, fraction: number) => {
    if (performance.now() - reportedAt > PROGRESS_MILLISECONDS) {
      reportedAt = performance.now();
      reply({ stage: library.string(stage), fraction });
    }
    return 1;
  }, "iiid");
  const tasks = new Tasks({ library, progress, chance });

  onmessage = ({ data: { task, values } }: MessageEvent<Request>): void => {
    reportedAt = performance.now();
    try {
      const result: unknown = Reflect.apply(tasks[task], tasks, values);
      reply({ result }, buffersIn(result));
    } catch (error) {
      const text = error instanceof Error ? error.message : String(error);
      reply({ error: withoutPlace(text), isFatal: !(error instanceof GridglowError) });
    }
    library.freeCopies();
  };
};

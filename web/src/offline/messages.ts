/** What a page can ask of a service worker. */
export type Question = "describe" | "repair" | "take-over";

export interface Description {
  /** The address of its page's main script, which tells versions apart. */
  script: string;
  /** Whether all files of its page are stored. */
  whole: boolean;
}

const PATIENCE_MS = 20_000;

/** Null if the worker gives no answer. */
export function ask(worker: ServiceWorker, question: Question): Promise<Description | null> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    // A repair takes as long as the line needs.
    if (question !== "repair") setTimeout(() => resolve(null), PATIENCE_MS);
    worker.postMessage(question, [port2]);
  });
}

// What the page and its worker exchange beside the scheduler's messages, which cross as JSON text.

export interface Boot {
  files: Record<string, ArrayBuffer>;
  maxTouchPoints: number;
}

export type WorkerNews =
  { kind: "ready" } | { kind: "alive" } | { kind: "fault"; cause: "blocked" | "crashed" };

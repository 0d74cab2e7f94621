/** What passes between a page and a worker of the coach. */

export type Task = {
  module: WebAssembly.Module;
  request: { question: string; lang: string; body: unknown };
  /** How long it may think. */
  milliseconds: number;
};

/** Asking again may help after a failure, but not after a refusal. */
export type Outcome = { answer: unknown } | { refused: string } | { failed: string };

export type Report = {
  outcome: Outcome;
  /** Whether it had to do without a file; absent if it fetched nothing. */
  isOffline?: boolean;
};

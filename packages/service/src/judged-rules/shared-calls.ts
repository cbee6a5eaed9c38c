interface Call {
  readonly result: Promise<unknown>;
  readonly controller: AbortController;
  waiters: number;
}

export type Share = <Result>(
  key: string,
  start: (signal: AbortSignal) => Promise<Result>,
  signal: AbortSignal,
) => Promise<Result>;

/** Lets identical calls in flight be one. It is cancelled only when everyone who waits for it has left. */
export function createSharedCalls(): Share {
  const calls = new Map<string, Call>();

  function begin(key: string, start: (signal: AbortSignal) => Promise<unknown>): Call {
    const controller = new AbortController();
    const call = { result: start(controller.signal), controller, waiters: 0 };
    calls.set(key, call);
    return call;
  }

  return async <Result>(
    key: string,
    start: (signal: AbortSignal) => Promise<Result>,
    signal: AbortSignal,
  ) => {
    signal.throwIfAborted();
    const call = calls.get(key) ?? begin(key, start);
    call.waiters++;
    let leave = (): void => {};
    try {
      return await new Promise<Result>((resolve, reject) => {
        leave = () => reject(signal.reason);
        signal.addEventListener("abort", leave);
        (call.result as Promise<Result>).then(resolve, reject);
      });
    } finally {
      signal.removeEventListener("abort", leave);
      if (--call.waiters === 0) {
        calls.delete(key);
        call.controller.abort();
      }
    }
  };
}

import { setTimeout as pause } from "node:timers/promises";

/** Only a failing test waits this long. */
export const PATIENCE_MS = 40_000;

/** Repeats the check until it passes, and fails with its last error. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(25);
  }
}

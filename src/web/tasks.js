// Runs one task at a time, so that a slow answer never overwrites a newer one.

/** @typedef {(signal: AbortSignal) => void | Promise<void>} Task */

/**
 * Makes a function that aborts the task before, and starts the one that it is given.
 * @param {HTMLElement} problem shows why the newest task failed
 * @param {HTMLElement} output is marked busy while a task runs
 * @returns {(task: Task) => Promise<void>}
 */
export function newestTaskRunner(problem, output) {
  let newest = new AbortController();
  return async (task) => {
    newest.abort();
    newest = new AbortController();
    const { signal } = newest;
    problem.textContent = "";
    output.ariaBusy = "true";
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) problem.textContent = messageOf(error);
    }
    if (!signal.aborted) output.ariaBusy = "false";
  };
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

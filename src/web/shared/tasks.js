// Runs one task at a time, so that slow answers never arrive out of turn.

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

/**
 * Makes a function that starts the task that it is given once those before have ended.
 * @param {HTMLElement} problem shows why a task failed
 * @param {HTMLElement} output is marked busy while any task is left
 * @returns {(task: () => Promise<void>) => Promise<void>}
 */
export function inOrderTaskRunner(problem, output) {
  let last = Promise.resolve();
  return async (task) => {
    problem.textContent = "";
    output.ariaBusy = "true";
    const own = last.then(task).catch((error) => {
      problem.textContent = messageOf(error);
    });
    last = own;
    await own;
    if (last === own) output.ariaBusy = "false";
  };
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

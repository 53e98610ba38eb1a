// The puzzle of a fixed day, for the tests of Play.

/** In Auckland it is then 2 March, while it is still 1 March in UTC. */
export const NOW = "2027-03-01T20:00:00Z";

/** The days from the calendar's first to 2 March 2027. */
export const OFFSET = 62;

export async function puzzleOf(server, rules = {}) {
  const calendar = { seed: "daily", first_date: "2026-12-30", letters: 4 };
  const query = new URLSearchParams({ ...calendar, offset: OFFSET, days: 1, ...rules });
  return (await server.get(`schedule?${query}`)).days[0];
}

export async function openPuzzle(site, t, { prepare, ...options } = {}) {
  const page = await site.visit(t, "#play", {
    timezoneId: "Pacific/Auckland",
    ...options,
    async prepare(opened) {
      await opened.clock.setFixedTime(NOW);
      await prepare?.(opened);
    },
  });
  return { page, ...(await puzzleOf(site.server)) };
}

// The puzzle of a fixed day, for the tests of Play.

/** In Auckland it is then 2 March, while it is still 1 March in UTC. */
export const NOW = "2027-03-01T20:00:00Z";

export async function puzzleOf(server, rules = "level=medium") {
  return (await server.get(`puzzles?seed=2027-03-02&${rules}`)).puzzles[0];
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

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each job's own timing. They take turns, so that a busy moment on the machine hits them alike. */
export async function medians(rounds, jobs) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) times[name].push(await job(round));
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, quantile(all, 0.5)]));
}

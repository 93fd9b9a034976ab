import { spawnSync } from "node:child_process";
import { inProject, python } from "./setup.mjs";

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export class WrongAnswer extends Error {}

/** `before` and `after` are not timed. */
export function runOnce({ label, command, cwd, env, before, verify, after }) {
  before?.();
  const { output, error } = spawnSync(python(), ["-S", inProject("bench/timed.py"), ...command], {
    cwd,
    // A CI job's own variables would change what is checked.
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (error) throw error;
  const [, stdout, stderr, measured] = output;
  try {
    const figures = JSON.parse(measured);
    verify({ stdout, code: figures.code });
    return figures;
  } catch (cause) {
    throw new WrongAnswer(`Wrong answer from ${label}: ${cause.message.slice(0, 2000)}\n${stderr.slice(-2000)}`);
  } finally {
    after?.();
  }
}

/**
 * Runs the contenders in turn, so that a busy spell slows them all. Gives each one's median times and highest peak. One
 * that has `mostSeconds` is not run again once it has had that long.
 */
export function race(contenders, runs) {
  const results = contenders.map(() => []);
  for (let round = 0; round < runs; round++) {
    for (const [at, contender] of contenders.entries()) {
      const spent = results[at].reduce((sum, { seconds }) => sum + seconds, 0);
      if (spent < (contender.mostSeconds ?? Infinity)) results[at].push(runOnce(contender));
    }
  }
  return results.map((each) => {
    const all = (figure) => each.map((run) => run[figure]);
    return { seconds: median(all("seconds")), cpu: median(all("cpu")), megabytes: Math.max(...all("megabytes")) };
  });
}

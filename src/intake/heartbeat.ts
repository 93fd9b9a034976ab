import { setTimeout as sleep } from "node:timers/promises";
import { hasEnded } from "../support/process-mark.js";
import type { Place } from "./place.js";

const BEAT_MS = 1000;
const POLL_MS = 250;
/** A run that is silent for this long counts as killed. If it was only slow, no file is harmed: an alert may repeat. */
const SILENCE_MS = 10_000;

/** Shows other runs that this one lives, by numbered files, as a store cannot overwrite one. */
export class Heartbeat {
  private next = 0;
  private beating: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isStopped = false;
  /** At least two stay, so that a listing taken during a beat shows one. */
  private readonly standing: string[] = [];

  constructor(
    private readonly work: Place,
    private readonly run: string,
  ) {}

  start(): Promise<void> {
    this.beating ??= this.beat().then(() => this.schedule());
    return this.beating;
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    await this.beating?.catch(() => {});
    await this.work.delete(this.standing.splice(0));
  }

  /** Which of the runs are over. It waits until each of the `awaited` either beats or has been silent too long. */
  async findEnded(runs: Set<string>, awaited: Set<string>): Promise<Set<string>> {
    const ended = new Set<string>();
    const unsure = new Set(runs);
    const started = Date.now();
    let first: Map<string, Beat> | undefined;
    while (unsure.size > 0) {
      if (first) await sleep(POLL_MS);
      const beats = await this.latestBeats();
      first ??= beats;
      // The store's clock, not this machine's.
      const now = beats.get(this.run)?.time ?? 0;
      for (const run of unsure) {
        const beat = beats.get(run);
        const hasBeaten = beat && beat.number !== first.get(run)?.number;
        const silence = Math.max(now - (beat?.time ?? now), Date.now() - started);
        if (!beat || hasEnded(run) || (!hasBeaten && silence > SILENCE_MS)) ended.add(run);
        if (ended.has(run) || hasBeaten || !awaited.has(run)) unsure.delete(run);
      }
    }
    return ended;
  }

  private async latestBeats(): Promise<Map<string, Beat>> {
    const latest = new Map<string, Beat>();
    for (const { location, modified } of await this.work.files("beat.")) {
      const [kind, run = "", number] = (this.work.pathOf(location) ?? "").split(".");
      if (kind !== "beat" || Number(number) < (latest.get(run)?.number ?? 0)) continue;
      latest.set(run, { number: Number(number), time: modified ?? (await this.work.store.stat(location))?.modified });
    }
    return latest;
  }

  private async beat(): Promise<void> {
    const name = `beat.${this.run}.${this.next++}`;
    await this.work.createJson(name, { version: 1 });
    this.standing.push(name);
    await this.work.delete(this.standing.splice(0, this.standing.length - 2));
  }

  private schedule(): void {
    if (this.isStopped) return;
    this.timer = setTimeout(() => {
      // A missed beat is no fault of any file's.
      this.beating = this.beat()
        .catch(() => {})
        .then(() => this.schedule());
    }, BEAT_MS).unref();
  }
}

interface Beat {
  number: number;
  time?: number;
}

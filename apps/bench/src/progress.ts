import { SingleBar } from "cli-progress";

const SECONDS_BETWEEN_PLAIN_LINES = 10;

export function duration(seconds: number): string {
  const whole = Math.max(1, Math.round(seconds));
  if (whole >= 3600) return `${Math.floor(whole / 3600)} h ${Math.floor(whole / 60) % 60} min`;
  return whole >= 100 ? `${Math.floor(whole / 60)} min ${whole % 60} s` : `${whole} s`;
}

/** On standard error: a bar in a terminal, and otherwise a plain line every few seconds. */
export class ProgressLine {
  readonly #started = performance.now();
  readonly #bar = process.stderr.isTTY
    ? new SingleBar({
        format: (options, { progress }) => this.#draw(progress, options.barsize ?? 30),
        barsize: 30,
        clearOnComplete: true,
        linewrap: true,
        gracefulExit: false,
      })
    : undefined;
  #share = 0;
  #text = "starting";
  #finish: number | undefined;
  #printed = 0;

  constructor() {
    this.#bar?.start(1, 0);
  }

  update(share: number, text: string): void {
    const now = this.#seconds();
    // The estimate is renewed when work finishes, and counts down in between.
    if (share > this.#share) this.#finish = now / share;
    this.#share = share;
    this.#text = text;
    if (this.#bar) this.#bar.update(share);
    else if (this.#printed === 0 ? now > 1 : now - this.#printed >= SECONDS_BETWEEN_PLAIN_LINES) {
      this.#printed = now;
      console.error(this.#status().trim());
    }
  }

  stop(): void {
    this.#bar?.stop();
  }

  #seconds(): number {
    return (performance.now() - this.#started) / 1000;
  }

  #status(): string {
    const left = this.#finish === undefined ? "" : `, about ${duration(this.#finish - this.#seconds())} left`;
    return `${String(Math.floor(100 * this.#share)).padStart(3)}%  ${this.#text}${left}`;
  }

  #draw(share: number, width: number): string {
    return `${"█".repeat(Math.round(share * width)).padEnd(width, "░")} ${this.#status()}`;
  }
}

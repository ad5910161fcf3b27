const TICK = 50;

let [lastTick, gap, suspended] = [performance.now(), 0, 0];

/** Seconds, less any for which this process was suspended: Ctrl-Z frees the machine in the midst of a long timing. */
export function now(): number {
  return (performance.now() - suspended) / 1000;
}

setInterval(() => {
  const tick = performance.now();
  // After a suspension, the timer fires before the signal's handler does.
  gap = tick - lastTick;
  lastTick = tick;
}, TICK).unref();

process.on("SIGCONT", () => {
  suspended += Math.max(gap, performance.now() - lastTick);
  [gap, lastTick] = [0, performance.now()];
});

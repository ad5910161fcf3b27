import { median, unitSpans } from "@pdmbench/core";

/** An alarm is on while at least k of an engine's last n rows are flagged. */
export interface AlarmRule {
  readonly k: number;
  readonly n: number;
}

/** Whole histories, one engine after another. A survivor's RUL is NaN. */
export interface Histories {
  readonly unit: ArrayLike<number>;
  readonly rul: ArrayLike<number>;
  readonly predicted: ArrayLike<number>;
}

export interface AlarmScores {
  readonly failures: number;
  /** The failures whose alarm came in time. */
  readonly warned: number;
  /** The median, over those, of the cycles from the alarm to the failure. */
  readonly leadTime: number;
  readonly falseAlarms: number;
  readonly healthyCycles: number;
}

/** 1 where the alarm is on. */
export function alarmsOf({ unit, predicted }: Pick<Histories, "unit" | "predicted">, { k, n }: AlarmRule): Int32Array {
  const alarms = new Int32Array(unit.length);
  for (const [from, to] of unitSpans(unit)) {
    for (let row = from, flagged = 0; row < to; row++) {
      flagged += predicted[row] - (row - n >= from ? predicted[row - n] : 0);
      alarms[row] = +(flagged >= k);
    }
  }
  return alarms;
}

/**
 * Counts alarms as a planner would: one for each time that it comes on. An alarm is true if it comes on at most two
 * horizons before the failure, and is on at some cycle within the horizon. Any other is false. A failure is warned in
 * time if a true alarm comes on `lead` cycles before it, or more.
 */
export function alarmScores(histories: Histories, rule: AlarmRule, horizon: number, lead: number): AlarmScores {
  const { unit, rul } = histories;
  const alarms = alarmsOf(histories, rule);
  const leads: number[] = [];
  let [failures, falseAlarms, healthyCycles] = [0, 0, 0];
  for (const [from, to] of unitSpans(unit)) {
    let earliest = -1;
    for (let row = from, onset = from; row < to; row++) {
      healthyCycles += +!(rul[row] <= horizon);
      if (!alarms[row]) onset = row + 1;
      else if (row + 1 === to || !alarms[row + 1]) {
        const isTrue = rul[onset] <= 2 * horizon && (rul[row] <= horizon || row + 1 === to);
        if (isTrue) earliest = Math.max(earliest, rul[onset]);
        else falseAlarms++;
      }
    }
    // A history that stops earlier leaves it open whether the alarm would have come in time.
    if (!(rul[to - 1] <= lead)) continue;
    failures++;
    if (earliest >= lead) leads.push(earliest);
  }
  return { failures, warned: leads.length, leadTime: median(leads), falseAlarms, healthyCycles };
}

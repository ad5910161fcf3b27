import { InputError, Random } from "@pdmbench/core";
import type { Dataset, Fleet } from "./fleet.js";
import { inputNames } from "./nasa-format.js";

export interface SimulationOptions {
  /** Training engines, which run to failure. */
  readonly engines?: number;
  /** Test engines, whose histories stop before failure. */
  readonly testEngines?: number;
  /** Operating regimes. Each cycle is flown in one of them, at random. */
  readonly regimes?: number;
  readonly seed?: number;
}

const SETTINGS = 3;
// As in the real engines, some sensors follow the regime alone and say nothing of wear.
const STEADY_SENSORS = new Set(["s1", "s5", "s6", "s10", "s16", "s18", "s19"]);

interface Channel {
  /** Its healthy reading in each regime. */
  readonly levels: readonly number[];
  readonly noise: number;
  /** How far wear has moved it at failure. */
  readonly drift: number;
  /** How much the engines differ when new. */
  readonly spread: number;
}

/**
 * A made-up fleet with NASA's columns, for trying things out: its scores say nothing about real engines. Wear grows
 * exponentially with age, at a pace of each engine's own, and moves the sensors under their noise.
 */
export function simulateDataset({
  engines = 100,
  testEngines = engines,
  regimes = 3,
  seed = 0,
}: SimulationOptions = {}): Dataset & { test: Fleet } {
  if (![engines, testEngines, regimes].every((count) => Number.isInteger(count) && count > 0)) {
    throw new InputError("A simulated fleet needs a whole number, 1 or more, of engines and of regimes.");
  }
  const random = new Random("simulated fleet", seed);
  const channels = inputNames.map((name, column): Channel => {
    const stream = random.derive(name);
    const level = 10 ** (1 + 2.5 * stream.uniform());
    const step = level / 1000;
    const wears = column >= SETTINGS && !STEADY_SENSORS.has(name);
    return {
      noise: wears ? step : column < SETTINGS ? step / 20 : 0,
      drift: wears ? step * (2 + 3 * stream.uniform()) * (stream.uniform() < 0.7 ? 1 : -1) : 0,
      spread: wears ? step * 0.4 : 0,
      levels: Array.from({ length: regimes }, () => level + 2 * step * stream.normal()),
    };
  });
  return {
    name: "simulated",
    origin: "simulated",
    train: simulateFleet(channels, engines, false, random.derive("train")),
    test: simulateFleet(channels, testEngines, true, random.derive("test")),
  };
}

function simulateFleet(channels: readonly Channel[], engines: number, stopsEarly: boolean, random: Random): Fleet {
  const [values, units, cycles, rul]: number[][] = [[], [], [], []];
  for (let unit = 1; unit <= engines; unit++) {
    const stream = random.derive(unit);
    const life = Math.round(120 + 80 * Math.exp(0.45 * stream.normal()));
    const pace = 40 + 30 * stream.uniform();
    const severity = 1 + 0.1 * stream.normal();
    const offsets = channels.map(({ spread }) => spread * stream.normal());
    const last = stopsEarly ? life - 5 - stream.below(Math.min(140, life - 35)) : life;
    for (let cycle = 1; cycle <= last; cycle++) {
      const wear = severity * Math.exp((cycle - life) / pace);
      const regime = stream.below(channels[0].levels.length);
      channels.forEach(({ levels, noise, drift }, column) => {
        values.push(
          Math.round((levels[regime] + offsets[column] + drift * wear + noise * stream.normal()) * 1e4) / 1e4,
        );
      });
      units.push(unit);
      cycles.push(cycle);
      rul.push(life - cycle);
    }
  }
  return {
    rows: units.length,
    columns: channels.length,
    values: new Float64Array(values),
    names: inputNames,
    unit: new Int32Array(units),
    cycle: new Int32Array(cycles),
    rul: new Int32Array(rul),
  };
}

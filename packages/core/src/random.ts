import { createHash } from "node:crypto";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

type Name = string | number;

/**
 * A stream of random numbers that is fixed by its names alone, so no result depends on the order of work.
 *
 * @example new Random(42, "fold-1", "smote").uniform()
 */
export class Random {
  readonly #names: readonly Name[];
  readonly #generator: RandomGenerator;

  constructor(...names: readonly Name[]) {
    const digest = createHash("sha256").update(JSON.stringify(names)).digest();
    this.#names = names;
    this.#generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  }

  /** Another stream, named under this one. What has been drawn from this one makes no difference to it. */
  derive(...names: readonly Name[]): Random {
    return new Random(...this.#names, ...names);
  }

  /** In [0, 1), in steps of 2⁻³². */
  uniform(): number {
    return (this.#generator.next() >>> 0) / 4294967296;
  }

  /** One of 0, 1, …, count - 1. */
  below(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  /** Standard normal, by Box and Muller's transform. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }

  /** Fisher and Yates's shuffle, in place. With `count`, only so many leading places are drawn. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items, count = items.length): Items {
    for (let place = 0; place < count; place++) {
      const other = place + this.below(items.length - place);
      const item = items[other];
      items[other] = items[place];
      items[place] = item;
    }
    return items;
  }
}

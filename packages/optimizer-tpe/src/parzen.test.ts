import { along, coordinatesOf, mean, Random } from "@pdmbench/core";
import { expect, it } from "vitest";
import { parzen } from "./parzen.js";

it("draws each stretch as often as its density says, and that density has a mean of 1", () => {
  const { axes } = coordinatesOf({ x: { low: 2, high: 6 }, choice: ["a", "b", "c"] });
  const { draw, density } = parzen(
    axes,
    [
      [2.1, 0],
      [4, 2],
    ],
    10,
  );
  const random = new Random(1);
  const isInside = ([x, choice]) => x < 2.5 && choice < 0.5;
  const grid = Array.from({ length: 3000 }, (_, at) => [along(axes[0], (at + 0.5) / 3000), at % 3]);
  expect(mean(grid.map(density))).toBeCloseTo(1, 2);
  expect(mean(Array.from({ length: 40000 }, () => Number(isInside(draw(random)))))).toBeCloseTo(
    mean(grid.map((position) => density(position) * isInside(position))),
    2,
  );
});

import { optimizerChecks } from "@pdmbench/testkit";
import { expect, it } from "vitest";
import { minimize, pso } from "./index.js";

it.each(Object.entries(optimizerChecks(pso)))("%s", (_, check) => check());

it("finds the bottom of a bowl", async () => {
  const space = { x: { low: -5, high: 5 }, y: { low: -5, high: 5 } };
  const { value } = await minimize(({ x, y }) => (x - 1) ** 2 + (y + 2) ** 2, space, { budget: 200 });
  expect(value).toBeLessThan(0.05);
});

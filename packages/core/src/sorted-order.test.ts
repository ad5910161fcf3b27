import fc from "fast-check";
import { expect, it } from "vitest";
import { sortedOrder } from "./sorted-order.js";

it("orders as a stable sort by comparisons does, with ties, zeros of both signs and values that f32 cannot tell apart", () => {
  const value = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.constantFrom(0, -0, 1, -1),
    fc.integer({ min: -9, max: 9 }).map((step) => 1000 + step * 1e-9),
  );
  fc.assert(
    fc.property(fc.array(value, { maxLength: 300, size: "max" }), (values) => {
      expect([...sortedOrder(values)]).toEqual([...values.keys()].sort((a, b) => values[a] - values[b]));
    }),
  );
});

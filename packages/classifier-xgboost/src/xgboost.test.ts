import { afterEach, describe, expect, it, vi } from "vitest";
import { casesOf, expectClose, scoresFor } from "../../../test/reference.js";
import { loadXgboost } from "./index.js";

function library() {
  try {
    return loadXgboost();
  } catch (error) {
    if (process.env.CI) throw error;
    return undefined;
  }
}

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(!library())("where the library loads", () => {
  it.each(casesOf({ name: "xgboost" }))("gives the Python package's probabilities with $name", async (stored) => {
    expectClose(await scoresFor(loadXgboost(), stored), stored.expected, 1e-6);
  });
});

it("says how to get the library where it cannot load", () => {
  vi.stubEnv("XGBOOST_LIBRARY", "no-such-library.so");
  expect(loadXgboost).toThrow(/cannot load .*libgomp1.*XGBOOST_LIBRARY/);
});

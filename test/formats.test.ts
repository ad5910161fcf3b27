import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "@pdmbench/run-folder";
import { describe, expect, it } from "vitest";
import { predictFile } from "../apps/bench/dist/index.js";
import { expectSuccess, pdmbench, root } from "./command.js";
import { scratch } from "./environment.js";
import { readRows } from "./files.js";
import { expectClose } from "./reference.js";

const newPath = scratch();
const stored = join(root, "test/fixtures/stored");

// Each folder was written by `make.js` beside it, in that format, and is never written again.
describe.each(readdirSync(stored).filter((name) => name.startsWith("format-")))("what was stored in %s", (name) => {
  const run = join(stored, name, "run");

  it("opens whole as a run", async () => {
    const copy = newPath();
    cpSync(run, copy, { recursive: true });
    expectSuccess(await pdmbench(["report", copy]));
    expect((await readManifest(copy)).datasets[0].origin).toBe("simulated");
    const exported = readdirSync(join(copy, "report"));
    expect(exported).toEqual(
      expect.arrayContaining(
        ["alarms.md", "rul.md", "roc.svg", "shap-blend.svg", "trace-1.svg"].map((file) => `simulated-${file}`),
      ),
    );
    expect(expectSuccess(await pdmbench(["leaderboard", copy, "--out", newPath()])).stderr).toContain("Left off");
  });

  it.each(readdirSync(join(run, "models/simulated")).filter((file) => file.endsWith(".pdm")))(
    "gives the stored scores from %s",
    async (file) => {
      const { rows } = await predictFile(
        join(run, "models/simulated", file),
        join(stored, name, "simulated-test.csv"),
        { allCycles: true, explain: true },
      );
      const own = readRows(run, "predictions/simulated", file.replace(".pdm", ".csv")).filter(
        ({ part }) => part === "test",
      );
      // The ONNX runtime rounds differently on another CPU.
      expectClose(
        rows.map(({ score }) => score),
        own.map(({ score }) => score),
        1e-4,
      );
      if (own[0].rul_high)
        expectClose(
          rows.map(({ rul_high }) => rul_high),
          own.map(({ rul_high }) => rul_high),
          1e-2,
        );
    },
  );
});

import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { fetchNasa, loadNasa, readScores, readTextFile } from "@pdmbench/data";
import { importOnnx } from "@pdmbench/onnx";
import { applyScaling } from "@pdmbench/preprocessing";
import { program } from "commander";
import { bench, machine, runPeer } from "./processes.js";

const { python, out } = program
  .name("pnpm speed:onnx")
  .description("Scores PyTorch's networks here, and ours in Python's ONNX runtime, on FD001's test rows and one core.")
  .requiredOption("--python <program>", "the Python of an environment made from benchmarks/peers/environment.yml")
  .option("--out <folder>", "where the networks go", "runs/speed/onnx")
  .parse()
  .opts();

process.env.CMAPSS_DIR ||= await fetchNasa();
await mkdir(out, { recursive: true });
const { test } = await loadNasa("FD001");
const peer = async (...values: string[]): Promise<string> =>
  (await runPeer(python, ["torch_export.py", ...values])).output;

/** The largest gap between their scores and ours, and our best time of five. */
async function compare(path: string, theirs: Float64Array): Promise<{ gap: string; seconds: number }> {
  const { model, scaling } = await importOnnx(path);
  let [gap, seconds] = [0, Number.POSITIVE_INFINITY];
  for (let repeat = 0; repeat < 5; repeat++) {
    const start = performance.now();
    const ours = await model.score(applyScaling(scaling, test));
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
    gap = ours.reduce((largest, score, row) => Math.max(largest, Math.abs(score - theirs[row])), 0);
  }
  if (!(gap <= 1e-5)) process.exitCode = 1;
  return { gap: gap.toExponential(1), seconds };
}

console.log(`Networks on FD001's ${test.rows} test rows: ${machine()}`);
for (const [name, time] of (await peer("export", out))
  .trim()
  .split("\n")
  .map((line) => line.split(","))) {
  const { score } = readScores(await readTextFile(join(out, `${name}.csv`)), test);
  const { gap, seconds } = await compare(join(out, `${name}.onnx`), score);
  console.log(
    `PyTorch's ${name}: largest gap ${gap}; PyTorch ${Number(time).toFixed(3)} s, pdmbench ${seconds.toFixed(3)} s, ${(Number(time) / seconds).toFixed(2)}x`,
  );
}
await bench({ suite: "all13", models: "lstm", quick: true, "no-explain": true, out: join(out, "run") });
const exported = join(out, "run/models/FD001/lstm.plain.42.onnx");
const { score } = readScores({ name: "Python's scores", bytes: Buffer.from(await peer("score", exported)) }, test);
console.log(`Our lstm in Python's onnxruntime: largest gap ${(await compare(exported, score)).gap}`);

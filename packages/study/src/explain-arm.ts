import { indicesWhere, Random } from "@pdmbench/core";
import { physicalName, unitLabel } from "@pdmbench/data";
import { type ExplanationRow, isFromNasa } from "@pdmbench/run-folder";
import type { Job, Plan } from "./plan.js";
import type { Submit } from "./scheduler.js";
import type { Sharing } from "./shared-rows.js";
import { truthOf } from "./split.js";

const ROWS = { full: 200, quick: 10 };
const ROWS_A_TASK = 25;

/** Half of them are failures, where there are so many. Every model gets the same ones. */
function chooseRows(label: ArrayLike<number>, count: number, random: Random): Int32Array {
  const [healthy, failures] = [0, 1].map((side) =>
    random.shuffle(indicesWhere(label.length, (row) => label[row] === side)),
  );
  const some = failures.subarray(0, Math.max(count / 2, count - healthy.length));
  return Int32Array.of(...some, ...healthy.subarray(0, count - some.length)).sort();
}

export function explainCost({ arm: { classifier }, split }: Job, { quick }: Plan): number {
  const perRow = classifier.sequential ? 0.04 : 2e-7 * split.train.rows;
  return perRow * ROWS[quick ? "quick" : "full"];
}

/** The SHAP values of an arm's model on some of its test rows or, with none, of its training rows.
 * There are none if the model cannot be explained. */
export async function explainArm(
  plan: Plan,
  job: Job,
  modelFile: Uint8Array,
  { nameOf }: Sharing,
  submit: Submit,
): Promise<ExplanationRow[]> {
  const { arm, split } = job;
  const { fleet, truth } = split.officialTest ??
    split.test ?? { fleet: split.train, truth: truthOf(split.train, plan.suite.horizon) };
  const rows = chooseRows(truth.label, ROWS[plan.quick ? "quick" : "full"], new Random(split.seed, "explained rows"));
  const chunks = Array.from({ length: Math.ceil(rows.length / ROWS_A_TASK) }, (_, at) =>
    rows.slice(at * ROWS_A_TASK, (at + 1) * ROWS_A_TASK),
  );
  const isNasa = plan.datasets.some((dataset) => dataset.name === split.dataset && isFromNasa(dataset));
  const ownScale = arm.objective === "rul" ? "rul" : arm.classifier.scale;
  const explained = await Promise.all(
    chunks.map(async (chunk) => {
      const task = { kind: "explain", input: { data: nameOf(fleet), rows: chunk, modelFile } } as const;
      const { output } = await submit(task, explainCost(job, plan) / chunks.length, 0);
      if (!output) return [];
      const { method, isLogOdds, base, outputs, values, names } = output;
      return Array.from(chunk).flatMap((row, at) =>
        names.map(
          (input, column): ExplanationRow => ({
            unit: unitLabel(fleet, fleet.unit[row]),
            cycle: fleet.cycle[row],
            label: truth.label[row],
            input,
            physical: (isNasa && physicalName(input)) || "",
            value: column < fleet.columns ? fleet.values[row * fleet.columns + column] : fleet.cycle[row],
            shap: values.values[at * values.columns + column],
            base,
            output: outputs[at],
            method,
            scale: isLogOdds ? "log-odds" : ownScale,
          }),
        ),
      );
    }),
  );
  return explained.flat();
}

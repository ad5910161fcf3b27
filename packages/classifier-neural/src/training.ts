import { type Examples, InputError, indicesWhere, logLoss, type Random, sum } from "@pdmbench/core";
import { sizeOf } from "@pdmbench/onnx";
import { sampleUnits } from "@pdmbench/preprocessing";
import { adam } from "./adam.js";
import { type Network, viewsOf } from "./network.js";
import { compileStep, type Step } from "./step.js";

export interface Schedule {
  readonly rate: number;
  readonly batch: number;
  readonly epochs: number;
  readonly decay?: "cosine" | "none";
  readonly dropout?: number;
  /** Stop after so many epochs without a better validation loss, and keep the best weights. */
  readonly patience?: number | null;
  /** With `patience`, the share of the training engines that is set aside to measure that loss. */
  readonly validation?: number;
}

export function initialWeights(network: Network, random: Random): Float32Array {
  const weights = new Float32Array(sum(network.parameters.map(sizeOf)));
  viewsOf(network, weights).forEach((view, index) => {
    view.set(view.map(() => (2 * random.uniform() - 1) * network.parameters[index].bound));
  });
  return weights;
}

/** Minimises the log loss, or for RUL the squared error, with Adam over shuffled batches, and returns each parameter's weights. */
export async function train(
  network: Network,
  training: Examples,
  schedule: Schedule,
  random: Random,
): Promise<Float32Array[]> {
  const { rate, epochs, decay, dropout = 0, patience, validation = 0 } = schedule;
  // Whole engines, since neighbouring windows of one engine are nearly the same.
  const setAside = patience ? sampleUnits(training.unit, validation, random.derive("validation")) : new Set<number>();
  const order = indicesWhere(training.rows, (row) => !setAside.has(training.unit[row]));
  const watched = indicesWhere(training.rows, (row) => setAside.has(training.unit[row]));
  if (order.length === 0) throw new InputError("Early stopping leaves no engine to train on. Leave patience out.");
  const batch = Math.min(schedule.batch, order.length);

  const weights = initialWeights(network, random.derive("weights"));
  const penalties = new Float32Array(weights.length);
  viewsOf(network, penalties).forEach((view, index) => {
    view.fill(network.parameters[index].penalty ?? 0);
  });
  const update = adam(weights, penalties);
  const stream = random.derive("batches");
  const allSteps = epochs * Math.ceil(order.length / batch);
  let best = { weights, loss: Number.POSITIVE_INFINITY, epoch: 0 };

  const step = await compileStep(network, training, batch, dropout);
  try {
    for (let epoch = 0, steps = 0; epoch < epochs; epoch++) {
      for (const rows of batches(stream.shuffle(order), batch)) {
        const { gradient } = await step.run(weights, rows, stream);
        update(
          gradient,
          rows.length,
          decay === "cosine" ? (rate * (1 + Math.cos((Math.PI * steps++) / allSteps))) / 2 : rate,
        );
      }
      if (!patience) continue;
      const loss = await totalLoss(step, weights, training, batches(watched, batch));
      if (loss < best.loss) best = { weights: weights.slice(), loss, epoch };
      else if (epoch - best.epoch >= patience) break;
    }
  } finally {
    await step.release();
  }
  if (!best.weights.every(Number.isFinite)) throw new Error("Training diverged. Scale the inputs, or lower the rate.");
  return viewsOf(network, best.weights);
}

function* batches(rows: Int32Array, size: number): Generator<Int32Array> {
  for (let start = 0; start < rows.length; start += size) yield rows.subarray(start, start + size);
}

async function totalLoss(
  step: Step,
  weights: Float32Array,
  { target, objective }: Examples,
  parts: Iterable<Int32Array>,
): Promise<number> {
  let loss = 0;
  for (const rows of parts) {
    const { logits } = await step.run(weights, rows);
    rows.forEach((row, slot) => {
      loss += objective === "rul" ? (logits[slot] - target[row]) ** 2 : logLoss(logits[slot], target[row]);
    });
  }
  return loss;
}

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { toBinary } from "@bufbuild/protobuf";
import { InputError, type Model, messageOf, type Objective, type Scaling } from "@pdmbench/core";
import { ModelProtoSchema } from "onnx-buf";
import { type Description, layouts, METADATA_KEY, parseDescription, undescribed } from "./description.js";
import { readModel, type WholeModel } from "./model-proto.js";
import { networkKind, runBatch, type TrainedNetwork } from "./network.js";
import { openSession } from "./runtime.js";
import { type Signature, shapeText, signatureOf } from "./signature.js";

const TRIAL_BATCH = 3;

export interface ImportedNetwork {
  /** The columns that it reads, in order. */
  readonly inputs: readonly string[];
  readonly scaling: Scaling;
  readonly objective: Objective;
  /** What exported it, such as "pytorch 2.10.0". */
  readonly producer: string;
  /** It takes scaled rows, and gives a probability or a RUL. */
  readonly model: Model;
}

/** Opens a network trained elsewhere, as `<path>.json` or else its metadata describes it, and tries it on one batch. */
export async function importOnnx(path: string): Promise<ImportedNetwork> {
  const proto = await readModel(path);
  const signature = signatureOf(proto.graph, path);
  const description = await descriptionOf(path, proto, signature);
  const network = wire(path, toBinary(ModelProtoSchema, proto), signature, description);
  const outputName = await tryOut(path, network, description);
  return {
    inputs: description.inputs,
    scaling: { offset: new Float64Array(description.offset), scale: new Float64Array(description.scale) },
    objective: description.output === "rul" ? "rul" : "failure",
    producer: `${proto.producerName} ${proto.producerVersion}`.trim(),
    model: networkKind.create({ ...network, wiring: { ...network.wiring, outputName } }),
  };
}

/** The size of one of the input's axes, if the graph fixes it. */
function fixedSize({ input: { shape } }: Signature, axes: string | undefined, axis: string): number | undefined {
  const size = shape[axes?.indexOf(axis) ?? -1];
  return size > 0 ? size : undefined;
}

async function descriptionOf(path: string, proto: WholeModel, signature: Signature): Promise<Description> {
  if (existsSync(`${path}.json`))
    return parseDescription(new TextDecoder().decode(await readFile(`${path}.json`)), `${path}.json`);
  const stored = proto.metadataProps.find(({ key }) => key === METADATA_KEY);
  if (stored) return parseDescription(stored.value, `The metadata of ${path}`);
  const { axes } = signature;
  const unknown = [axes ? "" : "layout", axes === "bc" || fixedSize(signature, axes, "t") ? "" : "window"];
  throw undescribed(path, fixedSize(signature, axes ?? "btc", "c"), unknown);
}

function wire(
  path: string,
  onnx: Uint8Array,
  signature: Signature,
  description: Description,
): Required<TrainedNetwork> {
  const { input, states } = signature;
  const refuse = (cause: string): never => {
    throw new InputError(`${path}: its input "${input.name}" is ${shapeText(input.shape)}, ${cause}`);
  };
  const given = input.shape.length === 3 && description.layout ? layouts[description.layout] : undefined;
  const axes =
    given ??
    signature.axes ??
    refuse(
      `and the graph does not tell which axis is time. Add "layout" to its description: ${Object.keys(layouts).join(", ")}.`,
    );
  const columns = description.inputs.length;
  const width = fixedSize(signature, axes, "c") ?? columns;
  if (width !== columns) refuse(`which is ${width} columns, but its description names ${columns} inputs.`);
  const window =
    (axes.includes("t") ? fixedSize(signature, axes, "t") : 1) ??
    description.window ??
    refuse('which leaves the window free. Add "window" to its description: the cycles that it was trained on.');
  if (window !== (description.window ?? window))
    refuse(`which is a window of ${window}, but its description says ${description.window}.`);
  const batch =
    fixedSize(signature, axes, "b") ?? states.find(({ shape }) => shape.length === 3 && !shape.includes(-1))?.shape[1];
  const wiring = { input: input.name, axes, batch, states, outputName: "", output: description.output };
  return { columns, window, onnx, wiring };
}

/**
 * Runs a batch twice, with its first window changed. Returns the name of the output that has one or two values a row,
 * having checked that the other rows' values stay as they were: with the axes mixed up, they would not.
 */
async function tryOut(path: string, network: Required<TrainedNetwork>, description: Description): Promise<string> {
  const { window, columns, wiring } = network;
  const batch = wiring.batch ?? TRIAL_BATCH;
  const windows = new Float32Array(window * batch * columns).map((_, at) => (1 + Math.sin(at)) / 2);
  const slotLength = wiring.axes === "tbc" ? columns : window * columns;
  const changed = windows.map((value, at) => (Math.floor(at / slotLength) % batch === 0 ? 1 - value : value));
  let runs: Record<string, Float32Array>[];
  try {
    const session = await openSession(network.onnx);
    runs = [await runBatch(session, network, windows), await runBatch(session, network, changed)];
    await session.release();
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, " ").trim();
    throw new InputError(`${path} cannot run on windows of ${window} cycles and ${columns} columns: ${cause}`);
  }

  const outputs = Object.entries(runs[0]).filter(([name]) => name === (description.outputName ?? name));
  const widths = description.output === "rul" ? [1] : [1, 2];
  const usable = outputs.filter(
    ([, values]) => values instanceof Float32Array && widths.includes(values.length / batch),
  );
  const sizes = Object.entries(runs[0]).map(([name, values]) => `"${name}" has ${values.length}`);
  if (usable.length !== 1) {
    const advice = usable.length > 1 ? 'Add "outputName" to its description.' : "Export only the last cycle's output.";
    throw new InputError(
      `${path} needs one float32 output with ${widths.join(" or ")} values a row. For a batch of ${batch}, ${sizes.join(", ")}. ${advice}`,
    );
  }
  const [[name, values]] = usable;
  const width = values.length / batch;
  if (values.some((value, at) => at >= width && Math.abs(value - runs[1][name][at]) > 1e-4 * (1 + Math.abs(value)))) {
    throw new InputError(
      `${path}: one row's output depends on the others in its batch. Check "layout" in its description, and that it was exported in evaluation mode.`,
    );
  }
  return name;
}

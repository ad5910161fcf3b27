import { groupBy, InputError } from "@pdmbench/core";
import { type GraphProto, type NodeProto, TensorProto_DataType, type ValueInfoProto } from "onnx-buf";
import { layouts } from "./description.js";

/** A graph's input or output. A size of -1 is free. */
export interface Port {
  readonly name: string;
  readonly shape: readonly number[];
}

export interface Signature {
  readonly input: Port;
  /** The initial states of its recurrent layers. */
  readonly states: readonly Port[];
  /**
   * What each axis of the input is, such as "btc" for batch, time and columns. It is undefined if the graph does not
   * tell.
   */
  readonly axes?: string;
}

const RECURRENT = new Set(["LSTM", "GRU", "RNN"]);
// The places of initial_h and initial_c among a recurrent operator's inputs.
const STATE_PLACES = [5, 6];
const REARRANGING = /^(Identity|Cast|Slice|Split|Gather|Squeeze|Unsqueeze|Reshape|Transpose|Expand|Concat|Tile)$/;
const KEEPING_AXES = /^(Identity|Cast|Add|Sub|Mul|Div|Clip|Relu|Tanh|Sigmoid|Dropout|LayerNormalization)$/;

/** Reads from the graph how it is to be fed. Errors start with `name`. */
export function signatureOf(graph: GraphProto, name: string): Signature {
  const weights = new Set(graph.initializer.map((tensor) => tensor.name));
  const ports = graph.input.filter((input) => !weights.has(input.name)).map((input) => portOf(input, name));
  const uses = groupBy(
    graph.node.flatMap((node) => node.input.map((value, place) => ({ value, node, place }))),
    ({ value }) => value,
  );
  /** The first answer that `visit` gives for a use of the value. It may follow the value on through a node. */
  const follow = <Carried, Found>(
    value: string,
    carried: Carried,
    visit: (node: NodeProto, place: number, carried: Carried) => { found?: Found; next?: Carried },
  ): Found | undefined => {
    const reached = new Map([[value, carried]]);
    for (const [from, held] of reached) {
      for (const { node, place } of uses.get(from) ?? []) {
        const { found, next } = visit(node, place, held);
        if (found !== undefined) return found;
        if (next !== undefined) for (const output of node.output) reached.set(output, next);
      }
    }
    return undefined;
  };

  const isState = (port: Port): boolean | undefined =>
    follow(port.name, true, ({ opType }, place) => ({
      found: (RECURRENT.has(opType) && STATE_PLACES.includes(place)) || undefined,
      next: REARRANGING.test(opType) || undefined,
    }));
  const inputs = ports.filter((port) => !isState(port));
  if (inputs.length !== 1 || ![2, 3].includes(inputs[0].shape.length)) {
    const found = inputs.map((port) => `${port.name} ${shapeText(port.shape)}`).join(", ") || "none";
    throw new InputError(
      `${name} must have one input of 2 or 3 axes, besides the initial states of its recurrent layers. It has ${found}.`,
    );
  }
  const [input] = inputs;
  const states = ports.filter(isState);
  if (input.shape.length === 2) return { input, states, axes: "bc" };

  // `order` holds, for each axis of the value reached, the input's axis that it is.
  const axes = follow(input.name, [0, 1, 2], (node, place, order) => {
    const attribute = (key: string): NodeProto["attribute"][number] | undefined =>
      node.attribute.find((entry) => entry.name === key);
    const recurrent = RECURRENT.has(node.opType) && (attribute("layout")?.i === 1n ? "btc" : "tbc");
    const roles = place === 0 && (recurrent || (node.opType === "Conv" && "bct"));
    const told = roles && [0, 1, 2].map((axis) => roles[order.indexOf(axis)]).join("");
    if (told) return { found: Object.values(layouts).find((known) => known === told) };
    if (node.opType !== "Transpose") return { next: KEEPING_AXES.test(node.opType) ? order : undefined };
    return { next: attribute("perm")?.ints.map((axis) => order[Number(axis)]) ?? order.toReversed() };
  });
  return { input, states, axes: axes ?? axesBySizes(input.shape) };
}

/** An axis that is free or 1, beside a longer fixed one, is the batch. A trial run then confirms it. */
function axesBySizes([first, second]: readonly number[]): string | undefined {
  if (first <= 1 && second > 1) return "btc";
  return second <= 1 && first > 1 ? "tbc" : undefined;
}

function portOf({ name, type }: ValueInfoProto, model: string): Port {
  const tensor = type?.value.case === "tensorType" ? type.value.value : undefined;
  if (tensor?.elemType !== TensorProto_DataType.FLOAT)
    throw new InputError(`${model}: its input "${name}" is not float32. Export it with float32 inputs only.`);
  const sizes = tensor.shape?.dim.map(({ value }) => (value.case === "dimValue" ? Number(value.value) : -1)) ?? [];
  return { name, shape: sizes.map((size) => (size > 0 ? size : -1)) };
}

export function shapeText(shape: readonly number[]): string {
  return `[${shape.map((size) => (size < 0 ? "any" : size)).join(", ")}]`;
}

import type { Tape, Value } from "@pdmbench/onnx";

/** The weights of gates that are computed together. As in PyTorch, the input and the state each have a bias. */
interface Gates {
  readonly input: Value;
  readonly state: Value;
  readonly inputBias: Value;
  readonly stateBias: Value;
}

/** A recurrent layer, with PyTorch's equations and its gates in ONNX's order. */
export interface Cell {
  readonly operator: "GRU" | "LSTM";
  readonly attributes: Readonly<Record<string, number>>;
  /** How many gates each of its `Gates` holds. */
  readonly groups: readonly number[];
  /** The state after each cycle, starting from `zero`. */
  unroll(tape: Tape, cycles: readonly Value[], gates: readonly Gates[], zero: Value): Value[];
}

/** Returns what gives each gate's x W + h U + both biases. */
function joint(tape: Tape, { input, state, inputBias, stateBias }: Gates): (x: Value, h: Value) => Value[] {
  const sums = tape.dense([input, state], tape.add(inputBias, stateBias));
  const [hidden, width] = state.shape;
  return (x, h) => tape.split(sums(x, h), 1, new Array(width / hidden).fill(hidden));
}

export const lstmCell: Cell = {
  operator: "LSTM",
  attributes: {},
  groups: [4],
  unroll(tape, cycles, [gates], zero) {
    const sums = joint(tape, gates);
    let [h, c] = [zero, zero];
    return cycles.map((x) => {
      const [input, output, forget, candidate] = sums(x, h);
      c = tape.add(tape.gate(forget, c), tape.gate(input, tape.tanh(candidate)));
      h = tape.gate(output, tape.tanh(c));
      return h;
    });
  },
};

export const gruCell: Cell = {
  operator: "GRU",
  attributes: { linear_before_reset: 1 },
  groups: [2, 1],
  unroll(tape, cycles, [gates, { input, state, inputBias, stateBias }], zero) {
    const sums = joint(tape, gates);
    const [fromInput, fromState] = [tape.dense([input], inputBias), tape.dense([state], stateBias)];
    let h = zero;
    return cycles.map((x) => {
      const [update, reset] = sums(x, h);
      const candidate = tape.tanh(tape.add(fromInput(x), tape.gate(reset, fromState(h))));
      h = tape.add(candidate, tape.gate(update, tape.subtract(h, candidate)));
      return h;
    });
  },
};

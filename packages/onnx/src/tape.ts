import type { Graph, Value } from "./graph.js";

/**
 * Reverse-mode differentiation. Each operation adds its node to the graph and notes how to pass a gradient back;
 * `gradients` then adds the backward pass to the same graph, so that one run gives a whole training step.
 * Element-wise operations take operands of one shape.
 */
export class Tape {
  readonly graph: Graph;
  readonly #watched = new Set<Value>();
  readonly #gradients = new Map<Value, Value>();
  readonly #backward: (() => void)[] = [];

  constructor(graph: Graph) {
    this.graph = graph;
  }

  /** Marks a value whose gradient will be asked for. */
  watch(value: Value): Value {
    this.#watched.add(value);
    return value;
  }

  /** The gradient of Σ seed × output with respect to each of `wanted`. Call it once, after the forward pass. */
  gradients(output: Value, seed: Value, wanted: readonly Value[]): Value[] {
    this.#gradients.set(output, seed);
    for (const step of this.#backward.toReversed()) step();
    return wanted.map((value) => this.#gradientOf(value));
  }

  /** x w + plus, for matrices. `plus` has the result's shape, or is one row that is added to every row. */
  affine(x: Value, w: Value, plus?: Value): Value {
    const gemm = (inputs: (Value | undefined)[], shape: readonly number[], attributes = {}): Value =>
      this.graph.apply(
        "Gemm",
        inputs.filter((input) => input !== undefined),
        shape,
        attributes,
      );
    return this.#record(gemm([x, w, plus], [x.shape[0], w.shape[1]]), plus ? [x, w, plus] : [x, w], (gradient) => {
      // Gemm adds the gradient so far for free.
      this.#update(x, (soFar) => gemm([gradient, w, soFar], x.shape, { transB: 1 }));
      this.#update(w, (soFar) => gemm([x, gradient, soFar], w.shape, { transA: 1 }));
      if (plus?.shape[0] === x.shape[0]) this.#pass(plus, () => gradient);
      else if (plus) {
        const ones = this.graph.constant(new Float32Array(x.shape[0]).fill(1), [1, x.shape[0]]);
        this.#update(plus, (soFar) => gemm([ones, gradient, soFar], plus.shape));
      }
    });
  }

  add(a: Value, b: Value): Value {
    return this.#record(this.#each("Add", a, b), [a, b], (gradient) => {
      this.#pass(a, () => gradient);
      this.#pass(b, () => gradient);
    });
  }

  subtract(a: Value, b: Value): Value {
    return this.#record(this.#each("Sub", a, b), [a, b], (gradient) => {
      this.#pass(a, () => gradient);
      this.#update(b, (soFar) => (soFar ? this.#each("Sub", soFar, gradient) : this.#each("Neg", gradient)));
    });
  }

  multiply(a: Value, b: Value): Value {
    return this.#record(this.#each("Mul", a, b), [a, b], (gradient) => {
      this.#pass(a, () => this.#each("Mul", gradient, b));
      this.#pass(b, () => this.#each("Mul", gradient, a));
    });
  }

  sigmoid(x: Value): Value {
    const y = this.#each("Sigmoid", x);
    return this.#record(y, [x], (gradient) => {
      const scaled = this.#each("Mul", gradient, y);
      this.#pass(x, () => this.#each("Sub", scaled, this.#each("Mul", scaled, y)));
    });
  }

  tanh(x: Value): Value {
    const y = this.#each("Tanh", x);
    return this.#record(y, [x], (gradient) => {
      this.#pass(x, () => this.#each("Sub", gradient, this.#each("Mul", this.#each("Mul", gradient, y), y)));
    });
  }

  relu(x: Value): Value {
    const y = this.#each("Relu", x);
    return this.#record(y, [x], (gradient) => this.#pass(x, () => this.#each("Mul", gradient, this.#each("Sign", y))));
  }

  reshape(x: Value, shape: readonly number[]): Value {
    return this.#record(this.graph.reshape(x, shape), [x], (gradient) =>
      this.#pass(x, () => this.graph.reshape(gradient, x.shape)),
    );
  }

  split(x: Value, axis: number, sizes: readonly number[]): Value[] {
    const shapes = sizes.map((size) => x.shape.with(axis, size));
    const parts = this.graph.applyMany("Split", [x, this.graph.integers(sizes)], shapes, { axis });
    if (!this.#watched.has(x)) return parts;
    this.#backward.push(() =>
      this.#pass(x, () =>
        this.graph.apply(
          "Concat",
          parts.map((part) => this.#gradientOf(part)),
          x.shape,
          { axis },
        ),
      ),
    );
    return parts.map((part) => this.watch(part));
  }

  #each(opType: string, ...operands: Value[]): Value {
    return this.graph.apply(opType, operands, operands[0].shape);
  }

  #record(output: Value, inputs: readonly Value[], passBack: (gradient: Value) => void): Value {
    if (!inputs.some((input) => this.#watched.has(input))) return output;
    this.#backward.push(() => {
      const gradient = this.#gradients.get(output);
      if (gradient) passBack(gradient);
    });
    return this.watch(output);
  }

  #update(value: Value, next: (soFar: Value | undefined) => Value): void {
    if (this.#watched.has(value)) this.#gradients.set(value, next(this.#gradients.get(value)));
  }

  #pass(value: Value, share: () => Value): void {
    this.#update(value, (soFar) => (soFar ? this.#each("Add", soFar, share()) : share()));
  }

  #gradientOf(value: Value): Value {
    const size = value.shape.reduce((product, length) => product * length, 1);
    return this.#gradients.get(value) ?? this.graph.constant(new Float32Array(size), value.shape);
  }
}

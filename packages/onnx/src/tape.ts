import { sum } from "@pdmbench/core";
import { type Graph, sizeOf, type Value } from "./graph.js";

/**
 * Reverse-mode differentiation. Each operation adds its node to the graph and notes how to pass a gradient back;
 * `gradients` then adds the backward pass to the same graph, so that one run gives a whole training step.
 * Element-wise operations take operands of one shape.
 */
export class Tape {
  readonly graph: Graph;
  readonly #watched = new Set<Value>();
  readonly #gradients = new Map<Value, Value>();
  readonly #known = new Map<string, Value>();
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

  /**
   * Returns what gives x₁ w₁ + x₂ w₂ + … + bias, for matrices and a bias of one row. The inputs stand side by side with a
   * column of ones, so that one product gives the sum, and one more the gradient of all the weights.
   */
  dense(weights: readonly Value[], bias: Value): (...inputs: Value[]) => Value {
    const parts = [...weights, bias];
    const stacked = this.#record(this.#join(parts, 0), parts, (gradient) =>
      this.#cut(
        gradient,
        0,
        parts.map(({ shape }) => shape[0]),
      ).forEach((share, at) => {
        this.#pass(parts[at], () => share);
      }),
    );
    // Gemm adds a third operand for free.
    const gemm = (a: Value, b: Value, plus: Value | undefined, shape: readonly number[], attributes = {}): Value =>
      this.graph.apply("Gemm", plus ? [a, b, plus] : [a, b], shape, attributes);
    let ones: Value | undefined;
    return (...inputs) => {
      const [rows] = inputs[0].shape;
      ones ??= this.graph.constant(new Float32Array(rows).fill(1), [rows, 1]);
      const joined = this.#join([...inputs, ones], 1);
      return this.#record(gemm(joined, stacked, undefined, [rows, bias.shape[1]]), [...inputs, stacked], (gradient) => {
        // The runtime works first towards a node's newest operand. Renaming the sum so far makes it take each product
        // while its gradient is in the cache, and not keep them all to the end.
        this.#update(stacked, (soFar) =>
          gemm(joined, gradient, soFar && this.#each("Identity", soFar), stacked.shape, { transA: 1 }),
        );
        inputs.forEach((x, at) => {
          this.#update(x, (soFar) => gemm(gradient, weights[at], soFar, x.shape, { transB: 1 }));
        });
      });
    };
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

  /** sigmoid(opening) × x. Its gradients do without the product, so that the runtime need not keep it. */
  gate(opening: Value, x: Value): Value {
    const share = this.#each("Sigmoid", opening);
    return this.#record(this.#each("Mul", share, x), [opening, x], (gradient) => {
      const passed = this.#each("Mul", gradient, share);
      const scaled = this.#each("Mul", passed, x);
      this.#pass(x, () => passed);
      this.#pass(opening, () => this.#each("Sub", scaled, this.#each("Mul", scaled, share)));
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
    // This steep, it is 1 for any normal number above 0, and takes a fifth of the time of Sign.
    const slope = (): Value =>
      this.graph.apply("HardSigmoid", [y], y.shape, { alpha: { float: 2 ** 127 }, beta: { float: 0 } });
    return this.#record(y, [x], (gradient) => this.#pass(x, () => this.#each("Mul", gradient, slope())));
  }

  reshape(x: Value, shape: readonly number[]): Value {
    return this.#record(this.graph.reshape(x, shape), [x], (gradient) =>
      this.#pass(x, () => this.graph.reshape(gradient, x.shape)),
    );
  }

  split(x: Value, axis: number, sizes: readonly number[]): Value[] {
    const parts = this.#cut(x, axis, sizes);
    if (!this.#watched.has(x)) return parts;
    this.#backward.push(() =>
      this.#pass(x, () =>
        this.#join(
          parts.map((part) => this.#gradientOf(part)),
          axis,
        ),
      ),
    );
    return parts.map((part) => this.watch(part));
  }

  #cut(x: Value, axis: number, sizes: readonly number[]): Value[] {
    const shapes = sizes.map((size) => x.shape.with(axis, size));
    return this.graph.applyMany("Split", [x, this.graph.integers(sizes)], shapes, { axis });
  }

  #join(parts: readonly Value[], axis: number): Value {
    const size = sum(parts.map(({ shape }) => shape[axis]));
    return this.graph.apply("Concat", parts, parts[0].shape.with(axis, size), { axis });
  }

  /** An operation that is asked for twice is done once. */
  #each(opType: string, ...operands: Value[]): Value {
    const key = [opType, ...operands.map(({ name }) => name)].join();
    const result = this.#known.get(key) ?? this.graph.apply(opType, operands, operands[0].shape);
    this.#known.set(key, result);
    return result;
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
    return this.#gradients.get(value) ?? this.graph.constant(new Float32Array(sizeOf(value)), value.shape);
  }
}

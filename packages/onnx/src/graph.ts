import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataType as DataType,
  ModelProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from "onnx-buf";

/** A float32 tensor in a graph. A size of -1 is the batch, which is free. */
export interface Value {
  readonly name: string;
  readonly shape: readonly number[];
}

export function sizeOf({ shape }: Pick<Value, "shape">): number {
  return shape.reduce((product, length) => product * length, 1);
}

/** A number is whole unless it is marked as a float. */
type Attributes = Readonly<Record<string, number | readonly number[] | { readonly float: number }>>;

const OPSET = 17n;
const IR_VERSION = 8n;

/** Collects ONNX nodes, and writes them as a model. */
export class Graph {
  readonly #inputs: Value[] = [];
  readonly #nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  readonly #constants: MessageInitShape<typeof TensorProtoSchema>[] = [];
  #names = 0;

  input(name: string, shape: readonly number[]): Value {
    this.#inputs.push({ name, shape });
    return { name, shape };
  }

  constant(values: ArrayLike<number>, shape: readonly number[]): Value {
    return this.#constant(DataType.FLOAT, Float32Array.from(values), shape);
  }

  /** A list of int64, as shapes, axes and sizes are given. */
  integers(values: readonly number[]): Value {
    return this.#constant(DataType.INT64, BigInt64Array.from(values, BigInt), [values.length]);
  }

  #constant(dataType: DataType, values: { buffer: ArrayBuffer }, shape: readonly number[]): Value {
    const name = `c${this.#names++}`;
    this.#constants.push({ name, dataType, dims: shape.map(BigInt), rawData: new Uint8Array(values.buffer) });
    return { name, shape };
  }

  /** An operator with one output. */
  apply(opType: string, inputs: readonly Value[], shape: readonly number[], attributes?: Attributes): Value {
    return this.applyMany(opType, inputs, [shape], attributes)[0];
  }

  applyMany(
    opType: string,
    inputs: readonly Value[],
    shapes: readonly (readonly number[])[],
    attributes: Attributes = {},
  ): Value[] {
    const outputs = shapes.map((shape) => ({ name: `v${this.#names++}`, shape }));
    this.#nodes.push({
      opType,
      input: inputs.map(({ name }) => name),
      output: outputs.map(({ name }) => name),
      attribute: Object.entries(attributes).map(
        ([name, value]): MessageInitShape<typeof AttributeProtoSchema> =>
          typeof value === "number"
            ? { name, type: AttributeType.INT, i: BigInt(value) }
            : "float" in value
              ? { name, type: AttributeType.FLOAT, f: value.float }
              : { name, type: AttributeType.INTS, ints: value.map(BigInt) },
      ),
    });
    return outputs;
  }

  reshape(value: Value, shape: readonly number[]): Value {
    return this.apply("Reshape", [value, this.integers(shape)], shape);
  }

  /** The bytes of an `.onnx` file with these outputs. */
  toModel(outputs: Readonly<Record<string, Value>>): Uint8Array {
    const named = Object.entries(outputs);
    const model = create(ModelProtoSchema, {
      irVersion: IR_VERSION,
      producerName: "pdmbench",
      opsetImport: [{ version: OPSET }],
      graph: {
        name: "network",
        node: [
          ...this.#nodes,
          ...named.map(([name, value]) => ({ opType: "Identity", input: [value.name], output: [name] })),
        ],
        initializer: this.#constants,
        input: this.#inputs.map(describe),
        output: named.map(([name, { shape }]) => describe({ name, shape })),
      },
    });
    return toBinary(ModelProtoSchema, model);
  }
}

function describe({ name, shape }: Value): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = shape.map((size) => ({
    value:
      size < 0 ? { case: "dimParam" as const, value: "batch" } : { case: "dimValue" as const, value: BigInt(size) },
  }));
  return { name, type: { value: { case: "tensorType", value: { elemType: DataType.FLOAT, shape: { dim } } } } };
}

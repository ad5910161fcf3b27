import { create, toBinary } from "@bufbuild/protobuf";
import type { Scaling } from "@pdmbench/core";
import {
  ModelProtoSchema,
  NodeProtoSchema,
  StringStringEntryProtoSchema,
  TensorProto_DataType,
  TensorProtoSchema,
} from "onnx-buf";
import { type Description, METADATA_KEY } from "./description.js";
import { parseModel } from "./model-proto.js";

/**
 * The model with its description in its metadata. A column that was constant in training gets a scale of 1 there,
 * and the graph itself turns it into 0, so that (value - offset) / scale is all that a user has to do.
 */
export function describedModel(
  onnx: Uint8Array,
  { input, output }: { input: string; output: Description["output"] },
  inputs: readonly string[],
  { offset, scale }: Scaling,
): Uint8Array {
  const model = parseModel(onnx, "The network");
  const { graph } = model;
  if (scale.includes(0)) {
    for (const node of graph.node) node.input = node.input.map((name) => (name === input ? "varying" : name));
    graph.node.unshift(create(NodeProtoSchema, { opType: "Mul", input: [input, "varies"], output: ["varying"] }));
    graph.initializer.push(
      create(TensorProtoSchema, {
        name: "varies",
        dataType: TensorProto_DataType.FLOAT,
        dims: [BigInt(scale.length)],
        floatData: Array.from(scale, (value) => +(value !== 0)),
      }),
    );
  }
  const description: Description = {
    inputs: [...inputs],
    offset: [...offset],
    scale: Array.from(scale, (value) => value || 1),
    output,
  };
  model.metadataProps = [
    create(StringStringEntryProtoSchema, { key: METADATA_KEY, value: JSON.stringify(description) }),
  ];
  return toBinary(ModelProtoSchema, model);
}

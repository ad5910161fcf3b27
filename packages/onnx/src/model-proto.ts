import { readFile, realpath, stat } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fromBinary, isMessage } from "@bufbuild/protobuf";
import { InputError, messageOf } from "@pdmbench/core";
import {
  type GraphProto,
  type ModelProto,
  ModelProtoSchema,
  type TensorProto,
  TensorProto_DataLocation,
  TensorProtoSchema,
} from "onnx-buf";

const MOST_BYTES = 2 ** 30;

export type WholeModel = ModelProto & { graph: GraphProto };

/** An `.onnx` file with any external weights taken in, so that the runtime never opens a path that the file names. */
export async function readModel(path: string): Promise<WholeModel> {
  let total = 0;
  const count = (bytes: number): void => {
    total += bytes;
    if (total > MOST_BYTES) throw new InputError(`${path} is over the limit of 1 GiB, with its weights.`);
  };
  const read = async (file: string): Promise<Uint8Array<ArrayBuffer>> => {
    const found = await stat(file).catch(() => undefined);
    if (!found?.isFile()) throw new InputError(`${file} ${found ? "is not a file" : "does not exist"}.`);
    count(found.size);
    return readFile(file);
  };
  const model = parseModel(await read(path), path);
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const tensor of tensorsIn(model)) {
    if (tensor.dataLocation !== TensorProto_DataLocation.EXTERNAL) continue;
    const fields = new Map(tensor.externalData.map(({ key, value }) => [key, value]));
    const file = await besideModel(path, fields.get("location") ?? "");
    const bytes = files.get(file) ?? (await read(file));
    files.set(file, bytes);
    const start = Number(fields.get("offset") ?? 0);
    const length = Number(fields.get("length") ?? bytes.length - start);
    if (!(start >= 0 && length >= 0 && start + length <= bytes.length))
      throw new InputError(`${file} is too short for the weights "${tensor.name}" of ${path}. Is it cut short?`);
    count(length);
    tensor.rawData = bytes.subarray(start, start + length);
    tensor.dataLocation = TensorProto_DataLocation.DEFAULT;
    tensor.externalData = [];
  }
  return model;
}

export function parseModel(bytes: Uint8Array, name: string): WholeModel {
  try {
    const model = fromBinary(ModelProtoSchema, bytes);
    if (!model.graph?.node.length) throw new Error("it has no graph");
    return model as WholeModel;
  } catch (error) {
    throw new InputError(`${name} is not an ONNX model (${messageOf(error)}). Is it cut short, or another file?`);
  }
}

/** Every tensor, in subgraphs, functions and attributes too. */
function* tensorsIn(part: unknown): Generator<TensorProto> {
  if (isMessage(part, TensorProtoSchema)) yield part;
  else if (Array.isArray(part) || isMessage(part)) for (const inner of Object.values(part)) yield* tensorsIn(inner);
}

async function besideModel(path: string, location: string): Promise<string> {
  const folder = await realpath(dirname(path));
  const refuseIfOutside = (file: string): string => {
    const way = relative(folder, file);
    if (!isAbsolute(location) && !isAbsolute(way) && way.split(sep)[0] !== "..") return file;
    throw new InputError(
      `${path} takes its weights from ${JSON.stringify(location)}, which is outside its folder. Export it again with the weights beside it.`,
    );
  };
  const named = refuseIfOutside(resolve(folder, location));
  // A link may lead out too.
  return refuseIfOutside(await realpath(named).catch(() => named));
}

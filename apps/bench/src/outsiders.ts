import { readTextFile } from "@pdmbench/data";
import { importOnnx } from "@pdmbench/onnx";
import { type Outsider, outsideModel, outsideScores } from "@pdmbench/study";
import { importedNetwork } from "./registry.js";

export type NamedFile = readonly [name: string, path: string];

/** The models of `--onnx` and `--predictions`. */
export async function loadOutsiders(
  onnx: readonly NamedFile[] = [],
  predictions: readonly NamedFile[] = [],
): Promise<Outsider[]> {
  const outsiders: Outsider[] = [];
  for (const [name, path] of onnx) {
    const { producer, ...network } = await importOnnx(path);
    const implementation = `ONNX model${producer && ` from ${producer}`}`;
    outsiders.push(outsideModel(name, { ...network, classifier: importedNetwork.name, implementation }));
  }
  for (const [name, path] of predictions) outsiders.push(outsideScores(name, await readTextFile(path)));
  return outsiders;
}

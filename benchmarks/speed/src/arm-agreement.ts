import { alignColumns, mean } from "@pdmbench/core";
import type { SummaryRow } from "@pdmbench/run-folder";
import Papa from "papaparse";

/** A row that `benchmarks/peers/all13.py` prints. */
export interface PeerRow {
  readonly dataset: string;
  readonly model: string;
  readonly variant: string;
  readonly seconds: number;
  readonly cv_f1: number;
  readonly f1: number;
}

export function parsePeerRows(csv: string): PeerRow[] {
  return Papa.parse<PeerRow>(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

/** How far the CV score and the test F1 may lie from Python's, in either direction. */
function tolerances({ model, variant }: PeerRow): [cv: number, test: number] {
  if (variant !== "plain" || ["gru", "lstm"].includes(model)) return [0.015, 0.04];
  return ["logistic-regression", "svm", "knn", "naive-bayes"].includes(model) ? [0.003, 0.01] : [0.01, 0.03];
}

/** Sets each of Python's arms beside ours, which is the mean over the seeds in the summary. */
export function agreement(
  peer: readonly PeerRow[],
  summary: readonly SummaryRow[],
): { table: string; outside: string[] } {
  const outside: string[] = [];
  const rows = peer.map((theirs) => {
    const { model, variant } = theirs;
    const ours = summary.filter((row) => row.model === model && row.variant === variant && row.scope === "all-cycles");
    const [cvTolerance, testTolerance] = tolerances(theirs);
    const pairs = [
      [mean(ours.map((row) => row.cv_score)), theirs.cv_f1, cvTolerance],
      [mean(ours.map((row) => row.figures.f1)), theirs.f1, testTolerance],
    ];
    const agrees = pairs.every(([own, other, tolerance]) => Math.abs(own - other) <= tolerance);
    if (!agrees) outside.push(`${model}.${variant}`);
    const cells = pairs.flatMap(([own, other, tolerance]) => [
      ...[own, other, own - other].map((value) => value.toFixed(4)),
      `±${tolerance}`,
    ]);
    return [model, variant, ...cells, agrees ? "yes" : "NO"];
  });
  const header = [
    "Model",
    "Variant",
    "CV",
    "Python",
    "Gap",
    "Allowed",
    "Test F1",
    "Python",
    "Gap",
    "Allowed",
    "Agrees",
  ];
  return { table: alignColumns([header, ...rows], "llrrrrrrrrl"), outside };
}

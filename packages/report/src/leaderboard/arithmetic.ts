import { clamp } from "@pdmbench/core";

type Range = readonly [low: number, high: number];

/** The values that round to this text. */
function rangeOf(printed: string): Range {
  const half = 0.5 * 10 ** -(printed.split(".")[1]?.length ?? 0);
  return [clamp(Number(printed) - half, 1e-9, 1), clamp(Number(printed) + half, 1e-9, 1)];
}

const percent = (share: number): string => `${(100 * Math.min(share, 1)).toFixed(1)}%`;

/**
 * Where printed figures cannot all hold, however they were rounded. `positives` is the range of the share of positive
 * rows in the data. For means over `runs`, F1 may lie below that of the mean precision and recall, but not above.
 */
export function arithmeticNotes(
  figures: Readonly<Record<string, string | undefined>>,
  positives: Range | undefined,
  runs: number,
): string[] {
  const [accuracy, precision, recall, f1] = ["accuracy", "precision", "recall", "f1"].map((name) => {
    const printed = figures[name];
    return printed === undefined ? undefined : rangeOf(printed);
  });
  if (!precision || !recall) return [];
  const notes: string[] = [];
  const [least, most] = [0, 1].map((end) => (2 * precision[end] * recall[end]) / (precision[end] + recall[end]));
  if (f1 && (f1[0] > most || (runs === 1 && f1[1] < least))) {
    notes.push(
      `Its precision and recall give an F1 of ${((least + most) / 2).toFixed(3)}, and ${figures.f1} is reported.`,
    );
  }
  if (accuracy && positives) {
    // With a share π of positives, the errors are π (1 - recall) + π recall (1 / precision - 1).
    const shares = accuracy.flatMap((a) =>
      precision.flatMap((p) => recall.map((r) => (1 - a) / (1 - r + r * (1 / p - 1) + 1e-12))),
    );
    const [low, high] = [Math.min(...shares), Math.max(...shares)];
    if (low > positives[1] || high < positives[0]) {
      const implied = [...new Set([low, high].map(percent))].join(" to ");
      notes.push(
        `Its accuracy, precision and recall imply that ${implied} of the rows are positive; in this data ${percent((positives[0] + positives[1]) / 2)} are.`,
      );
    }
  }
  return notes;
}

/** Failure is the positive class. */
export interface Confusion {
  readonly tp: number;
  readonly fp: number;
  readonly fn: number;
  readonly tn: number;
}

export type ConfusionMetric =
  | "accuracy"
  | "precision"
  | "recall"
  | "f1"
  | "macro_f1"
  | "balanced_accuracy"
  | "healthy_precision"
  | "healthy_recall"
  | "healthy_f1"
  | "weighted_f1"
  | "specificity"
  | "npv"
  | "fpr"
  | "mcc"
  | "kappa";

/**
 * scikit-learn's definitions with `zero_division=nan`: 0/0 is NaN, an average over the classes leaves out a class
 * whose figure is NaN, and the MCC of a constant prediction is 0.
 *
 * @example confusionMetrics({ tp: 3, fp: 1, fn: 1, tn: 5 }).f1 // 0.75
 */
export function confusionMetrics({ tp, fp, fn, tn }: Confusion): Record<ConfusionMetric, number> {
  const [failures, healthy, flagged, cleared] = [tp + fn, tn + fp, tp + fp, tn + fn];
  const [recall, specificity, npv] = [tp / failures, tn / healthy, tn / cleared];
  const [f1, healthyF1] = [(2 * tp) / (failures + flagged), (2 * tn) / (healthy + cleared)];
  const agreement = tp * tn - fp * fn;
  return {
    accuracy: (tp + tn) / (failures + healthy),
    precision: tp / flagged,
    recall,
    f1,
    macro_f1: average(f1, healthyF1, 1, 1),
    balanced_accuracy: average(recall, specificity, 1, 1),
    healthy_precision: npv,
    healthy_recall: specificity,
    healthy_f1: healthyF1,
    weighted_f1: average(f1, healthyF1, failures, healthy),
    specificity,
    npv,
    fpr: fp / healthy,
    mcc: agreement / Math.sqrt(failures * healthy * flagged * cleared) || 0,
    kappa: (2 * agreement) / (flagged * healthy + failures * cleared),
  };
}

function average(a: number, b: number, weightA: number, weightB: number): number {
  if (Number.isNaN(a)) return b;
  return Number.isNaN(b) ? a : (a * weightA + b * weightB) / (weightA + weightB);
}

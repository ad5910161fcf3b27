import { maxBy, sigmoid } from "@pdmbench/core";
import { alarmScores, classificationMetric } from "@pdmbench/metrics";
import { withScores } from "../scoring.js";
import type { Truth } from "../split.js";
import { alarmsOfSuite, type Suite } from "../suite.js";

// In log-odds. Finer steps would only follow the noise in the scores.
const STEPS = Array.from({ length: 57 }, (_, at) => (at - 28) / 4);

/**
 * The threshold on these out-of-fold probabilities with the best F1 or, if the suite has costs, the least cost of
 * missed failures and false alarms. Among equals, it is the nearest to what the costs would make it for one row.
 */
export function chooseThreshold(probabilities: Float64Array, truth: Truth, suite: Suite): number {
  const { costs, horizon } = suite;
  const { lead, ...rule } = alarmsOfSuite(suite);
  const natural = costs ? Math.log(costs.alarm / costs.miss) : 0;
  const tried = STEPS.toSorted((a, b) => Math.abs(a - natural) - Math.abs(b - natural)).map((logOdds) => {
    const threshold = sigmoid(logOdds);
    const part = withScores(truth, probabilities, "failure", threshold);
    if (!costs) return { threshold, loss: -classificationMetric(part, "f1") };
    const { failures, warned, falseAlarms } = alarmScores(part, rule, horizon, lead);
    return { threshold, loss: costs.miss * (failures - warned) + costs.alarm * falseAlarms };
  });
  return maxBy(tried, ({ loss }) => -loss).threshold;
}

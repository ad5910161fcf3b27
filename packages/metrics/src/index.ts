export { type AlarmRule, type AlarmScores, alarmScores, alarmsOf, type Histories } from "./alarms.js";
export { type Confusion, confusionMetrics } from "./confusion.js";
export { type CurvePoint, thresholdCurve } from "./curve.js";
export {
  classificationMetric,
  classificationMetrics,
  type MetricName,
  type Metrics,
  metricNames,
  type Scored,
  weightedMetrics,
} from "./metrics.js";
export { type RulMetrics, type RulScored, rulMetricNames, rulMetrics, weightedRulMetrics } from "./regression.js";

export { type Confusion, confusionMetrics } from "./confusion.js";
export {
  classificationMetrics,
  type MetricName,
  type Metrics,
  metricNames,
  type Scored,
  weightedMetrics,
} from "./metrics.js";

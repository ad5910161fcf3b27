export { type BootstrapDifference, drawResamples, pairedBootstrap, percentileInterval } from "./bootstrap.js";
export { type FriedmanResult, friedman } from "./friedman.js";
export { holm } from "./holm.js";
export { pairedT, type TTestResult } from "./paired-t.js";
export { effectLabel, type WilcoxonResult, wilcoxon } from "./wilcoxon.js";

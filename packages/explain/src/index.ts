export { BACKGROUND_ROWS, type ExplainOptions, type Explanation, explain } from "./explain.js";

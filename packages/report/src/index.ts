export { alignColumns } from "./columns.js";
export { describeDataset, terminalReport } from "./terminal.js";

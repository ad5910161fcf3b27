export { type PublishedStudy, readStudies } from "./leaderboard/studies.js";
export { writeLeaderboard } from "./leaderboard/write.js";
export { describeDataset } from "./run.js";
export { terminalReport } from "./terminal.js";
export { writeReport } from "./write-report.js";

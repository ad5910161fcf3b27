import { Option } from "commander";
import { names } from "./arguments.js";

/** How to read a user's file, for every command that takes one. */
export function readingOptions(): Option[] {
  return [
    new Option("--unit <column>", "the column that names the engine"),
    new Option("--cycle <column>", "the column of cycles, or of dates that order the rows"),
    new Option("--missing <rule>", "what an empty cell is (default: error)").choices(["error", "carry-forward"]),
  ];
}

/** How to label its rows, and which of its columns to learn from. */
export function labellingOptions(): Option[] {
  return [
    new Option("--rul-column <column>", "the column of remaining cycles"),
    new Option("--event <column>", "the column that is 1 on a failed engine's last row, and 0 for one still running"),
    new Option("--all-failed", "every engine fails on its last row").conflicts("event"),
    new Option("--keep <columns>", "use these although they look like leaks").argParser(names),
    new Option("--drop <columns>", "do not use these").argParser(names),
  ];
}

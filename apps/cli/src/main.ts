#!/usr/bin/env node
import { reportFailure } from "./io/failure.ts";
import { runProgram } from "./program.ts";

process.on("uncaughtException", (error) => process.exit(reportFailure(error)));

runProgram(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = reportFailure(error);
});

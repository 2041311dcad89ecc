import { delimiter } from "node:path";
import type { Layout } from "../../layout.ts";

/** A game is too short for much compiling or a parallel collector to pay. */
const QUICK_START =
  "-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=10 -XX:-UsePerfData";

/** From Java 22 to 24, `System.console()` would otherwise edit lines on a terminal of its own. */
const PLAIN_CONSOLE = "-Djdk.console=java.base";

/** On Windows, sources and output are otherwise taken to be in the system's encoding. */
const UTF_8 = "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8";

/** What Java prints on finding the variables below. */
const NOTICE = /(?:NOTE: )?Picked up (?:JAVA_TOOL|JDK_JAVAC)_OPTIONS: -X.*\r?\n/g;

/** Variables with which any Java in `command` starts sooner, and finds the submission's packages. */
export function jvmVariables(command: string, { classPath }: Layout): Record<string, string> {
  // Java refuses to start with two collectors.
  const collector = /GC\b/.test(command) ? [] : ["-XX:+UseSerialGC"];
  return {
    JAVA_TOOL_OPTIONS: [QUICK_START, ...collector, PLAIN_CONSOLE, UTF_8].join(" "),
    // Otherwise every game generates the code that joins its strings. A class whose source has left
    // its package's folder needs one made for it.
    JDK_JAVAC_OPTIONS: `-XDstringConcat=inline${classPath === undefined ? " -d ." : ""}`,
    CLASSPATH: [...new Set([".", classPath ?? "."])].join(delimiter),
  };
}

/** Some output, without what Java says about Pelman's settings. */
export function withoutNotices(output: string): string {
  return output.replace(NOTICE, "");
}

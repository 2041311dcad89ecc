import type { Reply, Runner, Session, SessionOptions } from "../session.ts";
import type { Child } from "./child.ts";
import { watch } from "./watchdog.ts";
import type { Workspace } from "./workspace.ts";

/** A session in a process of this machine. Its `stop` settles once nothing is left of the game. */
export interface ProcessSession extends Session {
  readonly child: Child;
}

/** Starts processes. After `close`, the next game starts from nothing. */
export interface ProcessRunner extends Runner {
  start(options: SessionOptions): ProcessSession;
}

/** Gives each game clean files and holds it to its limits, and removes the workspace at the end. */
export function supervise(runner: ProcessRunner, workspace: Workspace): Runner {
  /** Settles when nothing is left of the last game. Its verdict is worked out meanwhile. */
  let cleared: Promise<void> | undefined;

  async function begin(options: SessionOptions): Promise<Session> {
    await cleared;
    // A process that outlives games would still see the folders that were replaced.
    if (workspace.restore(options.files ?? [])) await runner.close();
    const session = runner.start(options);
    const unwatch = watch(session.child, workspace);
    return {
      next: (line) => session.next(line),
      stop: () => session.stop().finally(unwatch),
    };
  }

  return {
    start(options) {
      let session: Session | undefined;
      let stopped = false;
      return {
        async next(line) {
          try {
            session ??= await begin(options);
          } catch (error) {
            return unstarted(error as Error);
          }
          return session.next(line);
        },
        async stop() {
          if (session && !stopped) cleared = session.stop();
          stopped = true;
        },
      };
    },
    async close() {
      await cleared;
      await runner.close();
      workspace.remove();
    },
  };
}

function unstarted({ message }: Error): Reply {
  return { output: "", state: { kind: "crashed", crash: { error: "Could not start", message } } };
}

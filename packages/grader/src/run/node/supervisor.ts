import type { Runner, Session, SessionOptions } from "../session.ts";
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

/** A session whose program can be started before its first reply is asked for. */
export interface EarlySession extends Session {
  begin(): void;
}

/** A runner in a workspace of this machine. */
export interface SupervisedRunner extends Runner {
  start(options: SessionOptions): EarlySession;
}

/** Gives each game clean files and holds it to its limits, and removes the workspace at the end. */
export function supervise(runner: ProcessRunner, workspace: Workspace): SupervisedRunner {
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
      let session: Promise<Session> | undefined;
      let stopped = false;
      const begun = (): Promise<Session> => {
        session ??= begin(options).catch(unstarted);
        return session;
      };
      return {
        begin: () => void begun(),
        next: async (line) => (await begun()).next(line),
        async stop() {
          if (session && !stopped) cleared = session.then((started) => started.stop());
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

function unstarted({ message }: Error): Session {
  const state = { kind: "crashed", crash: { error: "Could not start", message } } as const;
  return { next: async () => ({ output: "", state }), stop: async () => {} };
}

import type { Reply, Runner, Session, SessionOptions } from "../session.ts";
import type { Workspace } from "./workspace.ts";

/** Gives each of a runner's games clean files, and removes the workspace at the end. */
export function supervise(runner: Runner, workspace: Workspace): Runner {
  /** Settles when nothing is left of the last game. Its verdict is worked out meanwhile. */
  let cleared: Promise<void> | undefined;

  async function begin(options: SessionOptions): Promise<Session> {
    await cleared;
    // A process that outlives games would still see the folders that were replaced.
    if (workspace.restore(options.files ?? [])) await runner.close();
    return runner.start(options);
  }

  return {
    start(options) {
      let session: Session | undefined;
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
          if (session) cleared = session.stop();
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

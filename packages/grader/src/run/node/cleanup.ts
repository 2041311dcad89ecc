const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const chores = new Set<() => void>();

/**
 * Sees that a chore is done even if Pelman exits or is interrupted first. The function that it
 * returns does the chore now instead. Chores are done once, the latest first.
 */
export function beforeExit(chore: () => void): () => void {
  if (chores.size === 0) listen("on");
  chores.add(chore);
  return () => {
    if (!chores.delete(chore)) return;
    chore();
    if (chores.size === 0) listen("off");
  };
}

function listen(how: "on" | "off"): void {
  process[how]("exit", doChores);
  for (const signal of SIGNALS) process[how](signal, interrupt);
}

function doChores(): void {
  for (const chore of [...chores].reverse()) chore();
  chores.clear();
  listen("off");
}

function interrupt(signal: NodeJS.Signals): void {
  doChores();
  // Listening took away the signal's default effect, which a shell expects to see.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

import { type Cell, seededRandom, shuffle } from "@pelman/core";
import {
  type BoardPattern,
  cardsIn,
  type PairsEnding,
  type PairsStep,
  Referee,
  readPairsStep,
  sketchesIn,
} from "@pelman/verifier";
import { PLAIN, type Story } from "../../plan/pairs/stories.ts";
import { type Choice, type Outlook, Tactics } from "../../plan/pairs/tactics.ts";
import type { Reply, Session } from "../../run/session.ts";
import { Conversation, type Exchange } from "../conversation.ts";
import { type Form, linesFor } from "./forms.ts";
import { isCoveredLike, linesIn } from "./openings.ts";
import { isPause, questionIn, type Role } from "./questions.ts";
import type { Roles } from "./roles.ts";

/** All that a player is told before a game. */
export interface Briefing extends Pick<Outlook, "hints"> {
  /** The lines that set it up. */
  readonly lines: readonly string[];
  readonly form: Form;
  readonly pattern: BoardPattern;
  readonly story: Story;
  /** Decides the order in which cards are tried. */
  readonly shuffleSeed: string;
  readonly roles: Roles;
}

/** A prompt in mid-game, and what it was taken for. */
export interface Asking {
  readonly prompt: string;
  readonly role: Role;
  /** The step whose output it ends. */
  readonly step: number;
}

/** A game of pairs as it went. */
export interface Played {
  readonly exchanges: readonly Exchange[];
  readonly end: Reply["state"];
  readonly referee: Referee;
  readonly askings: readonly Asking[];
  /** The program still asks, but the game is `over`; or it is `stuck`, and no answer gets it on. */
  readonly stop?: "over" | "stuck";
}

/** More asides than this in a row are a program that will not go on. */
const MOST_ASIDES = 5;
/** So many picks at one prompt with no board between were not taken for picks. */
const MOST_UNHEARD = 8;

/** A conversation that answers what a program asks between picks. */
export class Table {
  readonly talk: Conversation;
  readonly askings: Asking[] = [];
  stop: Played["stop"];
  readonly #roles: Roles;

  constructor(session: Session, roles: Roles) {
    this.talk = new Conversation(session, new Set());
    this.#roles = roles;
  }

  /** Types a pick's lines, for as long as the program asks. */
  async pick(lines: readonly string[], cards: readonly Cell[]): Promise<void> {
    for (const [index, line] of lines.entries()) {
      if (this.talk.prompt !== undefined)
        await this.talk.type(line, { cards: index === 0 ? cards : [] });
    }
  }

  /** Answers asides until a pick is asked for. Once a game is `won`, only what it has asked before. */
  async proceed(step: number, won?: { isNews(): boolean }): Promise<void> {
    for (let asides = 0; this.talk.prompt !== undefined; asides++) {
      const { prompt } = this.talk;
      const { output } = this.talk.exchanges.at(-1) as Exchange;
      const known = won ? this.#roles.known(prompt) : this.#roles.guess(prompt, output);
      const role = known ?? (isPause(questionIn(output)) ? { answer: "" } : "closing");
      if (known) this.askings.push({ prompt, role, step });
      if (role === "pick") return;
      // A menu that comes back after the last pair, with words that are new, is an ending too.
      if (role === "closing" || (role.answer !== "" && won?.isNews())) this.stop = "over";
      else if (asides >= MOST_ASIDES) this.stop = "stuck";
      else await this.#answer(prompt, role.answer);
      if (this.stop) return;
    }
  }

  /** An answer that brings the same question back, or is not even read, makes way for the next. */
  async #answer(prompt: string, answer: string): Promise<void> {
    const { talk } = this;
    await talk.type(answer);
    for (let unread = answer; talk.prompt === prompt || (talk.prompt === "" && unread === ""); ) {
      const next = this.#roles.nextAnswer(prompt);
      if (next === undefined) return;
      await talk.type(next);
      unread = next;
    }
  }
}

/** Plays a story with a running program. */
export async function playStory(session: Session, briefing: Briefing): Promise<Played> {
  const { form, pattern, story, hints } = briefing;
  const table = new Table(session, briefing.roles);
  const { talk, askings } = table;
  const referee = new Referee(pattern);
  const order = shuffle([...pattern.covers.keys()], seededRandom(briefing.shuffleSeed));
  const picks = new Tactics(referee, { order, hints, together: form.joint !== undefined }).tell(
    story,
  );
  const isOn = (): boolean => talk.prompt !== undefined && !table.stop;

  await talk.say(briefing.lines);
  await table.proceed(0);
  referee.take(readPairsStep(talk.exchanges, pattern), !isOn());
  while (isOn() && referee.course.lost === undefined) {
    const { value: choices, done } = picks.next();
    if (done) break;
    const start = talk.exchanges.length;
    const read = (): PairsStep => readPairsStep(talk.exchanges.slice(start), pattern);
    const wins = isLastPair(referee, choices);
    await table.pick(
      linesFor(form, pattern, choices),
      choices.map((choice) => (typeof choice === "number" ? choice : -1)),
    );
    await table.proceed(
      referee.steps.length,
      wins ? { isNews: () => isNews(read(), referee) } : undefined,
    );
    if (wins && isOn() && dealsAgain(talk.exchanges.slice(start), pattern) && !referee.course.upset)
      table.stop = "over";
    const step = read();
    if (isOn() && beginsAnew(askings, referee, step)) table.stop = "over";
    referee.take(step, !isOn());
    if (!isOn() || !isFruitless(story, askings, referee)) continue;
    // A program that has a fault may well refuse the picks that would have won.
    if (referee.course.upset) break;
    table.stop = "stuck";
  }
  const { exchanges } = talk;
  return {
    exchanges,
    end: (exchanges.at(-1) as Exchange).state,
    referee,
    askings,
    stop: table.stop,
  };
}

/** How a game stops, for the judge. */
export function stopOf({ stop }: Played, end: PairsEnding): PairsEnding {
  if (stop === undefined) return end;
  return { kind: stop === "over" ? "over" : "cut" };
}

function isLastPair({ course, board }: Referee, choices: readonly Choice[]): boolean {
  const { open, found } = course;
  const turn = new Set([...(open?.legal ? [open.cell] : []), ...choices]);
  const fresh = [...turn].filter((cell) => typeof cell === "number" && !found.has(cell));
  return fresh.length === 2 && found.size + 3 >= board.covers.length;
}

/** Whether a step has a word that its game has not had before, and that is no card's face. */
function isNews({ words, boards }: PairsStep, { steps }: Referee): boolean {
  const said = new Set<string | null>(steps.flatMap((step) => step.words));
  for (const { sight } of [...steps.flatMap((step) => step.boards), ...boards])
    for (const face of sight) said.add(face);
  return words.some((word) => /\p{L}{2}|\p{Lo}/u.test(word) && !said.has(word));
}

/** Whether something new was asked or said, a question was answered, and then every found card was covered. */
function beginsAnew(askings: readonly Asking[], referee: Referee, seen: PairsStep): boolean {
  const { steps, course } = referee;
  const isCovered = seen.boards.at(-1)?.sight.every((face) => face === null);
  if (course.kept.size === 0 || !isCovered) return false;
  const answered = askings
    .slice(-MOST_ASIDES - 1)
    .filter(({ role, step }) => step === steps.length && typeof role === "object" && role.answer);
  const isNew = ({ prompt, step }: Asking): boolean =>
    askings.every((other) => other.prompt !== prompt || other.step === step || other.step === 0);
  return answered.some(isNew) || (answered.length > 0 && isNews(seen, referee));
}

/** Whether some output has a fresh board, as large as this one or larger. */
function dealsAgain(exchanges: readonly Exchange[], { sketch, covers }: BoardPattern): boolean {
  return sketchesIn(linesIn(exchanges)).some(
    (other) => cardsIn(other) >= covers.length && isCoveredLike(other, sketch),
  );
}

/** Whether a game has gone on for longer than it could if its picks were being heard. */
function isFruitless(story: Story, askings: readonly Asking[], referee: Referee): boolean {
  const { steps, landed, course, board } = referee;
  const cards = board.covers.length;
  // One card with each of the others finds a pair, even if no miss is shown.
  if (story === PLAIN && landed.size === 0 && steps.length > 2 * cards + 2) return true;
  const most = course.upset ? course.upset.frame + 3 * cards : cards ** 2 + 2 * story.length + 20;
  return steps.length > most || isSwallowing(askings, referee);
}

/** Whether pick after pick has gone to one prompt that the game's first turn did not have, and drawn nothing. */
function isSwallowing(askings: readonly Asking[], { steps }: Referee): boolean {
  const latest = askings.slice(-MOST_UNHEARD);
  const prompt = latest[0]?.prompt;
  const usual = askings.some((asking) => asking.step === 0 && asking.prompt === prompt);
  return (
    !usual &&
    latest.length === MOST_UNHEARD &&
    latest.every((asking) => asking.prompt === prompt) &&
    steps.slice(1 - MOST_UNHEARD).every(({ boards }) => boards.length === 0)
  );
}

import {
  builtInSymbols,
  cellAt,
  checkSetup,
  type DealName,
  fail,
  type Header,
  ok,
  quote,
  type Result,
  refuse,
  type Setup,
  Table,
  type Transcript,
} from "@pelman/core";
import { MAX_CARDS, setNameOf } from "../play/boards.ts";

const VERSION = 1;

/** A cell, then the milliseconds since the last timed pick, both in base 36. */
const PICK = /^([0-9a-z]{1,3})(?:\.([0-9a-z]{1,8}))?$/;

/**
 * A transcript as a query string, for links and for storage. It holds only the set-up and the cells
 * picked; the engine gives the rest back. A link may bring the `cards` of its deck along, packed.
 */
export function packGame({ setup, startedAt, picks }: Transcript, cards?: string): string {
  const { deal, rows, cols, seed, symbols, groupSize, preview, players, deck } = setup;
  const fields = new URLSearchParams({ deal, rows: `${rows}`, cols: `${cols}`, seed });
  const set = setNameOf(symbols);
  fields.set(set ? "set" : "symbols", set ?? symbols.join(" "));
  if (groupSize !== 2) fields.set("group", `${groupSize}`);
  if (preview) fields.set("preview", "1");
  if (deck) {
    fields.set("deck", deck.id);
    fields.set("title", deck.name);
  }
  if (cards) fields.set("cards", cards);
  for (const { name, bot = "" } of players) {
    fields.append("player", name);
    fields.append("bot", bot);
  }
  if (startedAt !== undefined) fields.set("started", startedAt);

  let clock = 0;
  const packed = picks.map((pick) => {
    const cell = cellAt(setup, pick).toString(36);
    if (pick.t === undefined) return cell;
    const wait = Math.round(pick.t) - clock;
    clock += wait;
    return `${cell}.${wait.toString(36)}`;
  });
  if (packed.length > 0) fields.set("picks", packed.join("_"));
  return packFields(fields, VERSION);
}

/** Fields as a query. The version goes last, so that a text cut short never passes for another. */
export function packFields(fields: URLSearchParams, version: number): string {
  return `${fields}&v=${version}`;
}

/** Reads what `packFields` wrote in this version. */
export function unpackFields(text: string, version: number): Result<URLSearchParams> {
  const fields = new URLSearchParams(text);
  const given = Number(fields.get("v"));
  if (given > version) return fail("version", "It comes from a later Pelman; upgrade to open it.");
  return given === version ? ok(fields) : fail("cut", "Its end is missing or damaged.");
}

/** Reads what `packGame` wrote. The table is ready for the next pick. */
export function unpackGame(text: string): Result<Table> {
  const whole = unpackFields(text, VERSION);
  if (!whole.ok) return whole;
  const fields = whole.value;

  const setup = unpackSetup(fields);
  if (!setup.ok) return setup;
  const header = { setup: setup.value, startedAt: fields.get("started") ?? undefined };
  return playPicks(header, fields.get("picks")?.split("_") ?? []);
}

function unpackSetup(fields: URLSearchParams): Result<Setup> {
  const missing = ["deal", "rows", "cols", "seed"].find((name) => !fields.has(name));
  if (missing) return refuse("field", { missing }, `It does not give the ${missing}.`);
  const set = fields.get("set");
  const symbols = set === null ? fields.get("symbols")?.split(" ") : builtInSymbols(set);
  if (set !== null && !symbols) return fail("set", `There is no symbol set ${quote(set)}.`);

  const bots = fields.getAll("bot");
  const deck = fields.get("deck");
  const request = {
    deal: fields.get("deal") as DealName,
    rows: Number(fields.get("rows")),
    cols: Number(fields.get("cols")),
    seed: fields.get("seed") as string,
    symbols,
    groupSize: Number(fields.get("group") ?? 2),
    preview: fields.get("preview") === "1",
    players: fields.getAll("player").map((name, seat) => ({ name, bot: bots[seat] || undefined })),
    deck: deck === null ? undefined : { id: deck, name: fields.get("title") ?? "" },
  };
  return checkSetup(request, MAX_CARDS);
}

function playPicks(header: Header, picks: readonly string[]): Result<Table> {
  const table = new Table(header);
  let clock = 0;
  for (const [index, pick] of picks.entries()) {
    const [, cell, wait] = PICK.exec(pick) ?? [];
    clock += Number.parseInt(wait ?? "0", 36);
    const sound = cell !== undefined && Number.isSafeInteger(clock);
    const t = wait === undefined ? undefined : clock;
    if (!sound || table.pick(Number.parseInt(cell, 36), t).kind === "refused") {
      const number = index + 1;
      return refuse("pick", { number }, `Pick ${number} is not one that could have been made.`);
    }
    table.skip();
  }
  return ok(table);
}

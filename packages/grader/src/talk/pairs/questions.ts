import { linesOf } from "@pelman/verifier";

/**
 * What a question is for: a `pick`, something `closing` that is asked once a game is over, or an
 * aside that wants this answer. Words only say what to try first; play shows what is right.
 */
export type Role = "pick" | "closing" | { readonly answer: string };

const PAUSE =
  /\b(press|hit|push|pression|aperte|tecle|presion|puls|oprim|appu[iy]|tapez|dr[uü]ck|prem)\w*\W.{0,25}\b(enter|return|intro|entr[ée]e|invio|eingabe\w*|key|tecla|touche|taste|tasto)|\b(enter|return|intro|entrée)\W{0,3}(to|para|pour|zum|per|when) (contin|start|begin|play|go|hide|flip|clear|proceed|come[cç]|comen|empez|inici|seguir|jo[gu]|jugar|ready|you)|any key/i;
const YES_OR_NO =
  /\b(y|yes|s|s[ií]m?|o|oui|j|ja)\s*(?:[/|,]|or|ou|o)\s*(n|no|n[aã]o|non|nein)\b|\b(n|no)\s*\/\s*(y|yes|s)\b/i;
const LEAVING =
  /\b(quit|exit|stop|give up|leave|sair|salir|desist|quitter|arr[eê]ter|abandon|beenden|hint|dica|pista|save)/i;
const STARTING =
  /\b(ready|start|begin|play\b(?! (against|with|vs))|jouer|jogar|jugar|commenc|come[cç]ar|empezar|spielen)/i;
/** How to say yes to a question that does not offer the word. */
const ASSENTS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/¿|\b(desea|quiere\w*|seguir)\b/i, ["si", "s"]],
  [/\b(deseja|quer)\b/i, ["s", "sim"]],
  [/\b(voulez|veux)\b/i, ["oui", "o"]],
  [/\?/, ["y", "yes"]],
];
const EITHER = /(\p{L}+)\W+(?:or|ou|o|oder)\W+(\p{L}+)/gu;
const GOING_ON = /\b(contin|proceed|go on|keep (playing|going)|seguir|weiter)/i;
const AGAIN =
  /\b(play (again|another)|another (game|round)|new game|replay|restart|jogar (de )?nov|jugar (de nuevo|otra)|volver a jugar|otra partida|rejouer|nochmal|noch einmal)/i;
const CARD =
  /\b(row|col\w*|cards?|positions?|coord\w*|tile|cell|square|pick|guess|linha|fila|cartas?|posi[cç]\w+|casilla|ligne|cartes?|case|zeile|spalte|karte|first|second|primeir\w|primer\w?|segund\w|premi[eè]re?)\b/i;
const AMOUNT =
  /\b(how many|(number|no\.?|amount|n[uú]mero|nombre) (of|de) (\w+ )?\w+s|size|dimension\w*|rows|col(umn)?s|width|height|quant\w+|cu[aá]nt\w+|cantidad|combien|tama[nñ]\w+|taille|anzahl|linhas|filas|lignes)\b/i;
/** An option at the start of a line, or in brackets or quotes within one. */
const OPTION =
  /^[\s|*#>-]*[[(]?(\d|[a-z])(?:[.):\]]|\s+[-–:=]|-)(?=[\s\p{L}]*\p{L}{3})|[[('"](\d|\p{L}{1,8})[\])'"]|\b(\d)\s?(?:[-=)]|for|para|pour|to)\s?\p{L}{3}/gimu;

/** What to say first to a question that has one of these words. */
const USUAL: readonly (readonly [RegExp, readonly string[]])[] = [
  [/\b(name|nome|nom|pr[eé]nom|apelido|nick\w*)\b|(?<!\()\bnombre\b(?! (de \w+s|pair))/i, ["Ada"]],
  [/\b(players|jogadores|jugadores|joueurs|spieler)\b/i, ["1", "2"]],
  [
    /\b(tries|attempts|turns|moves|lives|guesses|seconds|tentativas|intentos|vidas|essais)\b/i,
    ["99"],
  ],
  [/\b(pairs|pares|parejas|paires|paare)\b/i, ["8", "6", "4"]],
  [/\b(cards|cartas|cartes|karten|tiles)\b/i, ["16", "8", "12"]],
  [/\bsolo\b/i, ["solo", "1"]],
  [/\b(easy|f[aá]cil|facile)\b/i, ["1", "easy", "facil", "facile", "e"]],
];
const ANY = ["4", "4 4", "1", "2", "8", "6", "16", "4x4", "4,4", "y", "Ada", "", "3", "0", "10"];
const NAMES = ["Ada", "Bob", "Cy", "Dee"];

/** The last line that some output has words on, with the one above if it has few. */
export function questionIn(output: string): string {
  const lines = linesOf(output.slice(-1500)).filter((line) => /\S/.test(line));
  const last = lines.at(-1) ?? "";
  return /\p{L}{3}/u.test(last) || !/\p{L}{3}/u.test(lines.at(-2) ?? "")
    ? last
    : `${lines.at(-2)} ${last}`;
}

/** The line that asks for a card, which may stand a little above the last. */
export function requestIn(output: string): string {
  const lines = linesOf(output.slice(-1500)).filter((line) => /\p{L}{3}/u.test(line));
  const question = questionIn(output);
  return CARD.test(question)
    ? question
    : (lines.slice(-3).findLast((line) => CARD.test(line)) ?? question);
}

/** Whether a question only waits for Enter, by its words. */
export function isPause(question: string): boolean {
  return (
    PAUSE.test(question) &&
    !/\b(then|and|e|y|et|puis) (press|hit|pression|aperte|presion|appu)/i.test(question)
  );
}

/** Whether a question asks for a card, by its words. */
export function asksForCard(question: string): boolean {
  return (
    CARD.test(question) && !AMOUNT.test(question) && !isPause(question) && !YES_OR_NO.test(question)
  );
}

/** The roles that a question in mid-game may have, the likeliest first. */
export function rolesFor(output: string, worded = false): Role[] {
  const question = questionIn(output);
  const [yes, no] = yesAndNo(question) ?? [];
  const agreeing = yes && no ? (LEAVING.test(question) ? [no, yes] : [yes, no]) : [];
  const options = optionsIn(output);
  const assents =
    GOING_ON.test(question) && !isPause(question)
      ? (ASSENTS.find(([words]) => words.test(question))?.[1] ?? [])
      : [];
  const asides = [...new Set([...agreeing, ...assents, "", ...options.slice(0, 3), "1", "y"])].map(
    (answer) => ({ answer }),
  );
  if (AGAIN.test(question)) return ["closing", "pick", ...asides];
  // A program that waits in silence below its board, though it has words for a pick, is pausing.
  if (
    isPause(question) ||
    (worded && /\S/.test(output) && !/\p{L}{3}/u.test(question) && !/[:>?]\s*$/.test(question))
  )
    return [{ answer: "" }, "pick", ...asides.slice(1)];
  if (agreeing.length > 0 || (GOING_ON.test(question) && !CARD.test(question)))
    return [...asides, "pick"];
  return options.length > 1 && !asksForCard(question)
    ? [{ answer: options[0] as string }, "pick", ...asides]
    : ["pick", ...asides];
}

/** Whether a question before play is, by its words, for anything but a card. */
export function isAside(output: string): boolean {
  const question = questionIn(output);
  return (
    (!asksForCard(question) || optionsIn(output).length > 1) &&
    (rolesFor(output)[0] !== "pick" ||
      optionsIn(output).length > 1 ||
      AMOUNT.test(question) ||
      USUAL.some(([words]) => words.test(question)))
  );
}

/** What to try at a question before play, the likeliest first. `typed` is what has been said so far. */
export function answersTo(output: string, typed: readonly string[]): string[] {
  const question = questionIn(output);
  const options = optionsIn(output);
  const usual = USUAL.find(([words]) => words.test(question))?.[1] ?? [];
  const [yes, no] = yesAndNo(question) ?? [];
  const answers = [
    ...(isPause(question) ? [""] : []),
    // Any other offer is of a hint, a computer or a saved game.
    ...(yes && no ? (STARTING.test(output.slice(-200)) ? [yes, no] : [no, yes]) : []),
    ...(AMOUNT.test(question) || usual[0] === "Ada" ? [...usual, "4", "4 4"] : []),
    ...(options.length > 1 ? options : []),
    ...usual,
    ...(/(?<=[(:[]\s*)\p{L}+(?:\s*[/,]\s*\p{L}+)+/u.exec(question)?.[0].split(/\s*[/,]\s*/) ?? []),
    ...Array.from(
      question.matchAll(EITHER),
      ([, before, after]) => [before, after] as string[],
    ).flat(),
    ...options,
    ...ANY,
  ];
  const name = NAMES.find((one) => !typed.includes(one)) ?? "Ada";
  return [...new Set(answers.map((answer) => (answer === "Ada" ? name : answer)))];
}

function yesAndNo(question: string): [string, string] | undefined {
  const [, yes, no, noFirst, yesSecond] = YES_OR_NO.exec(question) ?? [];
  const [agree, decline] = [yes ?? yesSecond, no ?? noFirst];
  if (!agree || !decline) return undefined;
  // In (Y/n), the capital only marks the default.
  const plain = (agree === agree.toLowerCase()) !== (decline === decline.toLowerCase());
  return plain ? [agree.toLowerCase(), decline.toLowerCase()] : [agree, decline];
}

/** The keys of a menu at the end of some output, without those that leave. */
function optionsIn(output: string): string[] {
  const text = linesOf(output.slice(-1500))
    .filter((line) => /\p{L}{3}/u.test(line))
    .slice(-9)
    .join("\n");
  const options = [...text.matchAll(OPTION)].map((match) => ({
    key: (match[1] ?? match[2] ?? match[3]) as string,
    inline: match[1] === undefined,
    leaves: LEAVING.test(text.slice(match.index, match.index + 24).split("\n")[0] as string),
  }));
  return [
    ...new Set(
      options
        .sort((a, b) => Number(a.leaves) - Number(b.leaves) || Number(a.inline) - Number(b.inline))
        .map(({ key }) => key),
    ),
  ].slice(0, 8);
}

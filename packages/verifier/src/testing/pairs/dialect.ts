import fc from "fast-check";
import stringWidth from "string-width";

/** What a program says. `{n}` is a number, `{s}` a face, `{w}` whose turn it is, and `{c}` which card. */
export const LANGUAGES = {
  english: {
    title: "*** MEMORY ***",
    menu: "1. Play\n2. Quit\nChoice: ",
    name: "What is your name? ",
    rules: "Do you want to read the rules? (y/n) ",
    players: "How many players? ",
    seed: "Seed: ",
    rows: "Number of rows: ",
    cols: "Number of columns: ",
    both: "Rows and columns: ",
    side: "Size of the board: ",
    cards: "How many cards? ",
    pairs: "How many pairs? ",
    level: "1) Easy\n2) Hard\nLevel: ",
    ordinals: ["First card", "Second card", "Two cards"],
    row: "row",
    col: "column",
    turnMenu: "1. Turn two cards\n2. Give up\nSelect: ",
    player: "Player {n}",
    is: "{c} is {s}",
    match: "It's a match!",
    miss: "No match, try again.",
    refused: "You cannot pick that card.",
    pause: "Press Enter to continue...",
    goOn: "Keep playing? (y/n) ",
    again: "Play again? (y/n) ",
    yes: "y",
    score: "Score: {n}",
    left: "{n} pairs left",
    turns: "Turn {n}",
    win: "Congratulations, you won in {n} turns!",
    loss: "Out of turns. You lose.",
  },
  portuguese: {
    title: "Jogo da Memória",
    menu: "[1] Jogar\n[2] Sair\nOpção: ",
    name: "Digite seu nome: ",
    rules: "Quer ver as regras? (s/n) ",
    players: "Quantos jogadores? ",
    seed: "Semente: ",
    rows: "Quantas linhas? ",
    cols: "Quantas colunas? ",
    both: "Linhas e colunas: ",
    side: "Tamanho do tabuleiro: ",
    cards: "Quantas cartas? ",
    pairs: "Quantos pares? ",
    level: "1 - Fácil\n2 - Difícil\nNível: ",
    ordinals: ["Carta 1", "Carta 2", "Duas cartas"],
    row: "linha",
    col: "coluna",
    turnMenu: "[1] Virar cartas\n[2] Desistir\nEscolha: ",
    player: "Jogador {n}",
    is: "{c}: {s}",
    match: "Acertou!",
    miss: "Errou!",
    refused: "Posição inválida.",
    pause: "Pressione Enter para continuar",
    goOn: "Deseja continuar? (s/n) ",
    again: "Jogar novamente? (s/n) ",
    yes: "s",
    score: "Pontos: {n}",
    left: "Faltam {n}",
    turns: "Tentativa {n}",
    win: "Parabéns, você venceu!",
    loss: "Você perdeu.",
  },
  spanish: {
    title: "MEMORAMA",
    menu: "1) Jugar\n2) Salir\n> ",
    name: "Nombre: ",
    rules: "¿Ver las instrucciones? (s/n): ",
    players: "Número de jugadores: ",
    seed: "Semilla: ",
    rows: "Filas: ",
    cols: "Columnas: ",
    both: "Filas y columnas: ",
    side: "Tamaño del tablero: ",
    cards: "Número de cartas: ",
    pairs: "Número de parejas: ",
    level: "Dificultad (1-2): ",
    ordinals: ["Elige una carta", "Elige una carta", "Elige dos cartas"],
    row: "fila",
    col: "columna",
    turnMenu: "1) Voltear\n2) Rendirse\n> ",
    player: "Jugador {n}",
    is: "Salió {s}",
    match: "¡Pareja!",
    miss: "",
    refused: "Carta no válida",
    pause: "Pulsa Enter",
    goOn: "¿Seguir jugando? (s/n): ",
    again: "¿Otra partida? (s/n): ",
    yes: "s",
    score: "Parejas encontradas = {n}",
    left: "Quedan {n} parejas",
    turns: "Intentos: {n}",
    win: "¡Ganaste! Intentos: {n}",
    loss: "Perdiste.",
  },
  french: {
    title: "Bienvenue au Memory !",
    menu: "1 : Jouer\n2 : Quitter\nVotre choix : ",
    name: "Votre prénom : ",
    rules: "Afficher les règles ? (o/n) ",
    players: "Nombre de joueurs : ",
    seed: "Graine : ",
    rows: "Nombre de lignes : ",
    cols: "Nombre de colonnes : ",
    both: "Lignes et colonnes : ",
    side: "Taille de la grille : ",
    cards: "Nombre de cartes : ",
    pairs: "Nombre de paires : ",
    level: "Niveau (1 ou 2) : ",
    ordinals: ["Première carte", "Deuxième carte", "Deux cartes"],
    row: "ligne",
    col: "colonne",
    turnMenu: "1 : Retourner\n2 : Abandonner\nAction : ",
    player: "Joueur {n}",
    is: "{c} -> {s}",
    match: "Bravo, une paire !",
    miss: "Raté.",
    refused: "",
    pause: "Appuyez sur Entrée ",
    goOn: "Continuer ? (o/n) ",
    again: "Rejouer ? (o/n) ",
    yes: "o",
    score: "{n} paire(s)",
    left: "Reste : {n}",
    turns: "Coup n°{n}",
    win: "Gagné !",
    loss: "Perdu !",
  },
};

/** The lines that pick a card, as an assignment would give them. */
const PICK_FORMS = [
  "{row} {col}",
  "{row},{col}",
  "{row}{col}",
  "{col} {row}",
  "{row}\n{col}",
  "{col}\n{row}",
  "{card}",
  "{letter}{row}",
  "{LETTER}{col}",
];

/** The faces of up to 18 pairs. */
export const FACES = {
  letters: [..."ABCDEFGHJKLMNPQRST"],
  numbers: Array.from({ length: 18 }, (_, index) => `${index + 1}`),
  emoji: [..."🍎🍇🐟🐶🌵🚗🎈🍕🐸🌙🔥🎲🐝🍄🚀🎸🐢🌈"],
  words: "cat dog emu fox owl bee ant elk pig ram yak cod eel hen bat cow ape gnu".split(" "),
};

/** A board's cards, padded to one width, with the labels of its rows and columns. */
export interface Drawn {
  grid: string[][];
  rows: string[];
  cols: string[];
  /** Each card's own number, in rows. */
  numbers: string[][];
}

const rows =
  (draw: (cells: string[]) => string) =>
  ({ grid }: Drawn) =>
    grid.map(draw);

/** How a board is drawn. */
export const LAYOUTS = {
  plain: rows((cells) => cells.join(" ")),
  tabs: rows((cells) => `${cells.map((cell) => cell.trim()).join("\t")}\t`),
  gapless: rows((cells) => cells.join("")),
  bars: rows((cells) => `|${cells.join("|")}|`),
  boxes: rows((cells) => cells.map((cell) => `[${cell}]`).join(" ")),
  lists: rows((cells) => `[${cells.map((cell) => `'${cell.trim() || " "}'`).join(", ")}]`),
  labelled: ({ grid, rows, cols }: Drawn) => [
    `   ${cols.join(" ")}`,
    `  ${"-".repeat(cols.join(" ").length + 1)}`,
    ...grid.map((cells, row) => `${rows[row]}| ${cells.join(" ")}`),
  ],
  bare: ({ grid, rows, cols }: Drawn) => [
    `  ${cols.join(" ")}`,
    ...grid.map((cells, row) => `${rows[row]} ${cells.join(" ")}`),
  ],
  bracketed: ({ grid, rows, cols }: Drawn) => [
    `    ${cols.map((label) => `[${label}]`).join(" ")}`,
    ...grid.map((cells, row) => `[${rows[row]}]  ${cells.join("   ")}`),
  ],
  ruled: ({ grid, rows, cols }: Drawn) => {
    const rule = `  +${cols.map((label) => "-".repeat(label.length + 2)).join("+")}+`;
    const body = grid.flatMap((cells, row) => [`${rows[row]} | ${cells.join(" | ")} |`, rule]);
    return [`    ${cols.join("   ")}`, rule, ...body];
  },
  below: ({ grid, numbers }: Drawn) =>
    grid.flatMap((cells, row) => [cells.join("   "), numbers[row].join("   ")]),
};

/** How one program differs from another that is just as right. */
export interface PairsDialect {
  language: keyof typeof LANGUAGES;
  /** The questions before its size. */
  questions: readonly ("menu" | "name" | "rules" | "players" | "seed")[];
  /** How it learns its size. With `fixed`, and for its first `level`, that is `size`. */
  sizing: "fixed" | "apart" | "both" | "side" | "cards" | "pairs" | "level" | "argument";
  size: { rows: number; cols: number };
  pick: string;
  /** Whether each card has its own lines, both share one, or a menu comes before them. */
  turn: "apart" | "together" | "menu";
  base: number;
  /** `own` is each card's own number. */
  cover: string;
  faces: keyof typeof FACES;
  layout: keyof typeof LAYOUTS;
  /** What ends a prompt. */
  colon: string;
  showsFirst: boolean;
  /** Where the cards of a turn are shown. */
  shows: "board" | "lines";
  /** What stands in place of a found card, unless its face is `kept`. */
  found: string;
  /** Whether each turn begins with the board. Otherwise a miss is the last board until the next pick. */
  redraws: boolean;
  preview: boolean;
  pause: "none" | "enter" | "clear" | "goOn";
  players: number;
  counter: "none" | "score" | "left" | "turns";
  ending: "exits" | "silent" | "menu" | "again";
  /** Turns for each card, after which the game is lost. */
  turnLimit?: number;
  /** A refused pick is asked for `again`, or the turn `restarts`, or it is `spent` once both are typed. */
  refusal: "again" | "restarts" | "spent";
}

/** The plainest of dialects, for tests to vary. */
export const PLAIN: PairsDialect = {
  language: "english",
  questions: [],
  sizing: "fixed",
  size: { rows: 2, cols: 4 },
  pick: "{row} {col}",
  turn: "apart",
  base: 0,
  cover: "*",
  faces: "letters",
  layout: "plain",
  colon: ": ",
  showsFirst: true,
  shows: "board",
  found: "kept",
  redraws: true,
  preview: false,
  pause: "none",
  players: 1,
  counter: "none",
  ending: "exits",
  refusal: "again",
};

/** The first value is the one that a failure shrinks to, and a value given twice is twice as likely. */
const oneOf = <const T>(...values: T[]) => fc.constantFrom(...values);
const keyOf = <T extends object>(table: T) => oneOf(...(Object.keys(table) as (keyof T)[]));
const seldom = oneOf(false, false, false, false, true);

/** Dialects that keep every rule, and differ in all else. */
export const pairsDialects: fc.Arbitrary<PairsDialect> = fc
  .record({
    language: oneOf("english", "english", "english", "portuguese", "spanish", "french"),
    questions: fc.oneof(
      fc.constant([]),
      fc.subarray(["menu", "name", "rules", "players", "seed"] as const),
    ),
    sizing: fc.oneof(
      oneOf("fixed"),
      oneOf("apart", "both", "side", "cards", "pairs", "level", "argument"),
    ),
    size: oneOf([2, 4], [4, 4], [4, 4], [3, 4], [4, 3], [2, 3], [4, 5], [1, 8], [6, 6]).map(
      ([rows, cols]) => ({ rows, cols }),
    ),
    pick: oneOf(...PICK_FORMS),
    turn: oneOf("apart", "apart", "apart", "apart", "together", "menu"),
    base: oneOf(0, 1),
    cover: oneOf("*", "*", "?", "X", "■", "⬜", "-", "$", "#", "❓", " ", "own"),
    faces: keyOf(FACES),
    layout: keyOf(LAYOUTS),
    colon: oneOf(": ", ": ", "? ", ":", ":\n", " > "),
    showsFirst: fc.boolean(),
    shows: oneOf("board", "board", "board", "board", "board", "lines"),
    found: oneOf("kept", "kept", "kept", "kept", "kept", " ", "."),
    redraws: oneOf(true, true, true, false),
    preview: seldom,
    pause: oneOf("none", "none", "enter", "clear", "goOn"),
    players: oneOf(1, 1, 1, 2),
    counter: oneOf("none", "score", "left", "turns"),
    ending: oneOf("exits", "exits", "exits", "silent", "menu", "again"),
    turnLimit: oneOf(undefined, undefined, undefined, undefined, undefined, 3),
    refusal: oneOf("again", "restarts", "spent"),
  })
  .map(playable);

/** A dialect without the combinations that no person could play. */
function playable(dialect: PairsDialect): PairsDialect {
  const mended = { ...dialect };
  const isLine =
    ["cards", "pairs"].includes(dialect.sizing) || (dialect.size.rows === 1 && isFixed(dialect));
  if (isLine || dialect.cover === "own" || dialect.layout === "below") mended.pick = "{card}";
  if (mended.pick.includes("\n") && dialect.turn === "together") mended.turn = "apart";
  if (dialect.cover === "own" && dialect.faces === "numbers") mended.faces = "letters";
  const labelled = ["labelled", "bare", "bracketed", "ruled", "below"].includes(dialect.layout);
  if (dialect.cover === "own" && labelled) mended.layout = "boxes";
  const narrow = mended.faces === "letters" && stringWidth(dialect.cover) === 1;
  const wide = mended.faces === "emoji" && stringWidth(dialect.cover) === 2;
  if (dialect.layout === "gapless" && !narrow && !wide) mended.layout = "plain";
  const framed = ["bars", "boxes", "lists", "ruled"].includes(mended.layout);
  if (dialect.cover === " " && !framed) mended.layout = "ruled";
  if (dialect.cover === " " && dialect.found === " ") mended.found = ".";
  if (mended.layout === "gapless" && wide) mended.found = "kept";
  if (dialect.shows === "lines") mended.redraws = true;
  if (dialect.ending === "menu" && !dialect.questions.includes("menu")) {
    mended.questions = ["menu", ...dialect.questions];
  }
  return mended;
}

const isFixed = ({ sizing }: PairsDialect) => sizing === "fixed" || sizing === "level";

/**
 * The best play of pairs between two players who forget nothing (Zwick and Paterson, 1993).
 * A position is the pairs left, and how many cards are known; no two of those match.
 */

/** The table grows with the square of the pairs. Past this, its pattern stands in for it. */
export const TABLE_PAIRS = 300;

/** With 4 pairs and 3 known cards, passing and playing on tie. The bot then plays on. */
const ROUNDING = 1e-12;

/** `leads[pairs][known]`, filled as far as it has been needed. */
const leads: Float64Array[] = [Float64Array.of(0)];

/** By how many pairs the player to move can expect to win the rest of the game. */
export function expectedLead(pairs: number, known: number): number {
  while (leads.length <= pairs) addRow(leads.length);
  return leads[pairs]?.[known] as number;
}

/** Whether it is best to give the turn away, by turning two known cards. */
export function shouldPass(pairs: number, known: number): boolean {
  if (pairs > TABLE_PAIRS) return (pairs + known) % 2 === 1 && 3 * known >= 2 * (pairs + 1);
  return known >= 2 && leadByOpening(pairs, known) < -ROUNDING;
}

/** Whether a new card that matches none of the `known` ones is best followed by one of them. */
export function shouldPlaySafe(pairs: number, known: number): boolean {
  if (known === 0) return false;
  if (pairs > TABLE_PAIRS) return (pairs + known) % 2 === 0;
  return leadByPlayingSafe(pairs, known) > leadByGuessing(pairs, known);
}

function addRow(pairs: number): void {
  const row = new Float64Array(pairs + 1);
  leads.push(row);
  for (let known = pairs; known >= 0; known--) {
    const lead = leadByOpening(pairs, known);
    row[known] = known >= 2 ? Math.max(0, lead) : lead;
  }
}

/** The lead from turning a new card, and then the best second card. */
function leadByOpening(pairs: number, known: number): number {
  // With one card of every pair known, each new card has its partner.
  if (known === pairs) return pairs;
  if (known === 0) return leadByGuessing(pairs, known);
  const matches = known / (2 * pairs - known);
  const otherwise = Math.max(leadByPlayingSafe(pairs, known), leadByGuessing(pairs, known));
  return matches * (1 + expectedLead(pairs - 1, known - 1)) + (1 - matches) * otherwise;
}

function leadByPlayingSafe(pairs: number, known: number): number {
  return -expectedLead(pairs, known + 1);
}

/** A second new card wins the pair, hands the opponent a known one's pair, or is one more single. */
function leadByGuessing(pairs: number, known: number): number {
  const singles = 2 * (pairs - known - 1);
  const pairWon = 1 + expectedLead(pairs - 1, known);
  const afterSingle = singles === 0 ? 0 : expectedLead(pairs, known + 2);
  return (pairWon - known * pairWon - singles * afterSingle) / (1 + known + singles);
}

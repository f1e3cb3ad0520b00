// gzip finds a repeat only within the last 32 KB, so a module is smaller with like functions close
// together. Each next function is the one that has the most in common with those just before it.

/** A phrase is a run of so many bytes. */
const phraseLength = 5;
/** A phrase that is in more functions than this is within reach in any order. */
const mostHolders = 100;
/** How many bytes back count as just before. */
const reach = 28_000;

interface Piece {
  index: number;
  size: number;
  /** Those that other pieces have too. */
  phrases: Phrase[];
  worth: number;
  worthInReach: number;
}

interface Phrase {
  holders: Piece[];
  holdersInReach: number;
}

/** A rare phrase has few other chances to be repeated. */
function worthOf(phrase: Phrase): number {
  return 1 / Math.sqrt(phrase.holders.length);
}

function piecesOf(bodies: Buffer[]): Piece[] {
  const phrases = new Map<number, Phrase>();
  const pieces = bodies.map((body, index) => {
    const piece: Piece = { index, size: body.length, phrases: [], worth: 0, worthInReach: 0 };
    for (let at = 0; at + phraseLength <= body.length; at++) {
      const key = body.readUIntLE(at, phraseLength);
      const phrase = phrases.get(key) ?? { holders: [], holdersInReach: 0 };
      phrases.set(key, phrase);
      if (phrase.holders.at(-1) !== piece) phrase.holders.push(piece);
    }
    return piece;
  });
  for (const phrase of phrases.values()) {
    if (phrase.holders.length === 1 || phrase.holders.length > mostHolders) continue;
    for (const holder of phrase.holders) {
      holder.phrases.push(phrase);
      holder.worth += worthOf(phrase);
    }
  }
  return pieces;
}

/** `change` is 1 as the piece comes within reach, and -1 as it leaves. */
function countInReach(piece: Piece, change: 1 | -1): void {
  for (const phrase of piece.phrases) {
    const wasInReach = phrase.holdersInReach > 0;
    phrase.holdersInReach += change;
    const isInReach = phrase.holdersInReach > 0;
    if (isInReach === wasInReach) continue;
    for (const holder of phrase.holders) holder.worthInReach += change * worthOf(phrase);
  }
}

/** The share of its phrases that are within reach. Of two equal shares, the larger piece's wins. */
function likeness({ worth, worthInReach }: Piece): number {
  return worthInReach / (worth + 1) ** 0.8;
}

function mostAlike(pieces: Set<Piece>): Piece {
  return [...pieces].reduce((best, piece) => (likeness(piece) > likeness(best) ? piece : best));
}

/** The indices of `bodies`, in an order that compresses well. */
export function orderForGzip(bodies: Buffer[]): number[] {
  const waiting = new Set(piecesOf(bodies));
  const order: number[] = [];
  const recent = new Set<Piece>();
  let recentSize = 0;
  while (waiting.size > 0) {
    const next = mostAlike(waiting);
    waiting.delete(next);
    order.push(next.index);
    recent.add(next);
    recentSize += next.size;
    countInReach(next, 1);
    for (const oldest of recent) {
      if (recentSize <= reach || oldest === next) break;
      recent.delete(oldest);
      recentSize -= oldest.size;
      countInReach(oldest, -1);
    }
  }
  return order;
}

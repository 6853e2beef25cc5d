// What the search on pattern databases and its kernel add to `../batched/layout.ts`, and how a table is read.
import { LARGEST_BATCH, MOVES, OWN_TABLES, VECTOR } from '../batched/layout';

export const MOST_TILES = 6;
export const ORDERS = 720;
/** A row of this many words has room for a zone's moves, or for a bit for each of its orders. */
export const ROW = 24;

/** A move is the zone that it leads to, and in this many bits the shift of the slots: where `orders` says what it does. */
export const SHIFT_BITS = 6;

/** In `orders`, after the shifts: at `8 * order + tile`, that tile's slot. */
export const SLOTS = MOST_TILES * MOST_TILES * ORDERS;

// The bits of an entry: a pattern's zone, ten for its order, and two for its distance modulo 4.
export const ZONE = 12;
export const ORDER = 2;
/** An entry names its zone by its row, with every bit that is left, the sign bit too. */
export const MOST_ROWS = 1 << (32 - ZONE);

// The bits of a slide, which is what a move means to one partition: how many rows after its moves the pattern's bits
// are, four for the pattern's place among the entries, three for which of its tiles moves, and two for the direction as
// the pattern sees it.
export const BITS_ROW = 9;
export const ENTRY = 5;
export const TILE = 2;

// The bytes of a node, after its path.
/** One for each cell. */
export const TILES = 64;
/** One for each pattern of each partition, up to sixteen. */
export const ENTRIES = 96;
export const NODE_BYTES = 160;

// The search's own tables.
/** By set of lanes, the order of a vector's bytes that has those lanes first. */
export const PACKINGS = OWN_TABLES;
/** At `4 * tile + direction`, a slide for each partition. */
export const SLIDES = PACKINGS + 16 * VECTOR;

// The kernel's lists, each with a word for every move that is still hopeful, and room for one vector more.
export const LIST_BYTES = 4 * 4 * LARGEST_BATCH + VECTOR;
export const ORIGINS = MOVES;
/** The spare detours after the move. */
export const SPARES = ORIGINS + LIST_BYTES;
/** Where the move's slides are, and the one for the partition in hand. */
export const ITS_SLIDES = SPARES + LIST_BYTES;
export const ITS_SLIDE = ITS_SLIDES + LIST_BYTES;
/** An address in the table, and then what is there. */
export const FETCHED = ITS_SLIDE + LIST_BYTES;
/** A list for each partition: the entry of the tile's pattern after the move. */
export const MOVED = FETCHED + LIST_BYTES;
